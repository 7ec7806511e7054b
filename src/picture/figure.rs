//! One rule of a variant, as it is drawn.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figure {
    /// Such as "the cage of 7 at r1c1".
    pub name: String,
    /// The cells that it touches.
    pub cells: Vec<usize>,
    /// SVG elements, to go under the grid's lines and over them.
    pub under: String,
    pub over: String,
    /// It is a cage, whose corner other small print must keep clear of.
    pub takes_a_corner: bool,
    /// It needs room round the grid.
    pub is_outside: bool,
}

/// Why a figure stands out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stress {
    /// It is the reason for a move, or is being talked of.
    Lit,
    Broken,
    /// It may be mistyped.
    Suspect,
}

impl Stress {
    pub fn name(self) -> &'static str {
        match self {
            Self::Lit => "lit",
            Self::Broken => "broken",
            Self::Suspect => "suspect",
        }
    }
}
