//! What came with a puzzle and wasn't understood, though it may carry a rule.

use serde::{Deserialize, Serialize};

use crate::sudoku::words;

/// A part of the input that was left out of the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ignored {
    Shading,
    Picture,
    /// A cage, a line or a text that is only drawn.
    Drawing,
    /// Pencil marks that may be the setter's.
    Marks,
    /// Words or numbers beside the grid.
    Surroundings,
}

impl Ignored {
    pub const ALL: [Self; 5] =
        [Self::Shading, Self::Picture, Self::Drawing, Self::Marks, Self::Surroundings];

    /// Its name in the one-line form.
    pub fn name(self) -> &'static str {
        ["shading", "picture", "drawing", "marks", "surroundings"][self as usize]
    }

    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Shading => "shaded cells",
            Self::Picture => "a background picture",
            Self::Drawing => "a drawing or a text on the grid",
            Self::Marks => "pencil marks",
            Self::Surroundings => "words or numbers beside the grid",
        }
    }

    /// Whether it is too common to mention when the puzzle has one solution without it.
    pub(super) fn is_commonplace(self) -> bool {
        matches!(self, Self::Marks | Self::Surroundings)
    }
}

words::by_name!(Ignored, "kinds of ignored input");
