//! The symmetries that a pattern of clues may have.

use serde::{Deserialize, Serialize};

use super::Cell;
use crate::sudoku::words;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Symmetry {
    /// A half turn.
    #[default]
    Rotational,
    /// Left and right change places.
    Mirror,
    /// Top and bottom change places.
    Flip,
    Diagonal,
    Antidiagonal,
    None,
}

impl Symmetry {
    pub const ALL: [Self; 6] = [
        Self::Rotational,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::Antidiagonal,
        Self::None,
    ];

    /// The cell that must hold a clue if `cell` does.
    pub fn image(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        let (row, column) = match self {
            Self::Rotational => (8 - row, 8 - column),
            Self::Mirror => (row, 8 - column),
            Self::Flip => (8 - row, column),
            Self::Diagonal => (column, row),
            Self::Antidiagonal => (8 - column, 8 - row),
            Self::None => (row, column),
        };
        Cell::at(row, column).unwrap_or(cell)
    }

    fn name(self) -> &'static str {
        ["rotational", "mirror", "flip", "diagonal", "antidiagonal", "none"][self as usize]
    }
}

words::by_name!(Symmetry, "symmetries");
