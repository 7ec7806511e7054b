//! What a board shows, as data, and the one piece of code that draws it.
//!
//! The live board, thumbnails, the legend, exports and printed pages are all a [`Picture`] passed
//! to [`draw`]. Only `classic` knows of the 9×9 grid: elsewhere a cell is its place in reading
//! order, and a value is any number from 1 to the size.

mod arrow;
mod classic;
pub mod draw;
mod layout;
mod look;
mod marks;

pub use layout::Layout;
pub use look::{COLOURS, HOTTEST, Kind, Look, Mark, Shade, TURNS, Values};

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub layout: Layout,
    /// One for each cell, in reading order.
    pub looks: Vec<Look>,
    pub decorations: Vec<Decoration>,
    /// Whether the rows and columns are numbered, as they must be when text names a cell.
    pub is_numbered: bool,
    /// A value whose pencil marks stand out.
    pub highlighted: Option<u8>,
}

/// The place of one candidate within one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub cell: usize,
    pub value: u8,
}

/// Something drawn over the cells.
#[derive(Clone, Debug, PartialEq)]
pub enum Decoration {
    /// A candidate that is part of a pattern.
    Ring(Spot),
    /// A candidate that is struck out.
    Strike(Spot),
    /// A candidate that a proof has, in one case, found true or false.
    Claim { spot: Spot, is_true: bool },
    /// One link of a chain.
    Arrow { from: Spot, to: Spot, is_strong: bool },
    /// Small print at the foot of a cell.
    Caption { cell: usize, text: String },
    /// The name of the set that a cell is in, large and faint behind its candidates.
    Letter { cell: usize, text: String },
}

impl Picture {
    pub fn blank(layout: Layout) -> Self {
        let looks = vec![Look::default(); layout.cells()];
        Self { layout, looks, decorations: Vec::new(), is_numbered: false, highlighted: None }
    }

    #[must_use]
    pub fn numbered(self) -> Self {
        Self { is_numbered: true, ..self }
    }
}
