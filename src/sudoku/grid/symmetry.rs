//! The symmetries that a pattern of clues may have.

use serde::{Deserialize, Serialize};

use super::{Cell, Grid};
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
        let (row, column) = self.reflect(cell.row(), cell.column(), 9);
        Cell::at(row, column).unwrap_or(cell)
    }

    /// The symmetries of the pattern of these clues, whatever their digits.
    pub fn all_of(clues: &Grid) -> Vec<Self> {
        let holds = |own: &Self| clues.filled().all(|cell| clues[own.image(cell)].is_some());
        Self::ALL.into_iter().filter(|own| *own != Self::None && holds(own)).collect()
    }

    /// Like [`Self::image`], on a grid of any size.
    pub(crate) fn reflect(self, row: usize, column: usize, side: usize) -> (usize, usize) {
        let last = side - 1;
        match self {
            Self::Rotational => (last - row, last - column),
            Self::Mirror => (row, last - column),
            Self::Flip => (last - row, column),
            Self::Diagonal => (column, row),
            Self::Antidiagonal => (last - column, last - row),
            Self::None => (row, column),
        }
    }

    fn name(self) -> &'static str {
        ["rotational", "mirror", "flip", "diagonal", "antidiagonal", "none"][self as usize]
    }
}

words::by_name!(Symmetry, "symmetries");
