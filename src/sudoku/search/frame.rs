//! The grid at one moment of a run, and the cells that explain its move.

use super::{DeadEnd, Frame, Reason};
use crate::sudoku::{Candidates, Cell, Cells, Digit, Grid, Unit};

impl Frame {
    pub fn grid(&self, clues: &Grid) -> Grid {
        self.trail.iter().fold(*clues, |grid, placed| grid.with(placed.cell, Some(placed.digit)))
    }

    /// The filled cells that made the last placement what it was.
    pub fn witnesses(&self, clues: &Grid) -> Cells {
        let grid = self.grid(clues);
        match self.last.map(|made| (made.cell, made.digit, made.reason)) {
            Some((cell, _, Reason::OnlyCandidate | Reason::OneOf(_))) => ruling_out(&grid, cell),
            Some((cell, digit, Reason::OnlyPlace(unit))) => {
                keeping_out(&grid.with(cell, None), digit, unit)
            }
            Some((_, _, Reason::DeadEnd(_))) | None => Cells::NONE,
        }
    }
}

impl DeadEnd {
    /// The filled cells of `grid` that make it a dead end.
    #[cfg(any(feature = "pages", test))]
    pub(crate) fn witnesses(self, grid: &Grid) -> Cells {
        match self {
            Self::NoCandidate(cell) => ruling_out(grid, cell),
            Self::NoPlace(unit, digit) => keeping_out(grid, digit, unit),
            Self::AllTried(_) => Cells::NONE,
        }
    }
}

/// One peer for each digit that `cell` can't hold.
fn ruling_out(grid: &Grid, cell: Cell) -> Cells {
    let mut unseen = Candidates::ALL;
    let is_first = |&peer: &Cell| {
        let digit = grid[peer].filter(|&digit| unseen.contains(digit));
        digit.inspect(|&digit| unseen -= digit.into()).is_some()
    };
    cell.units().into_iter().flat_map(|unit| unit.cells() - cell.into()).filter(is_first).collect()
}

/// The cells holding `digit` that see an empty cell of `unit`.
fn keeping_out(grid: &Grid, digit: Digit, unit: Unit) -> Cells {
    let empty = unit.cells() - grid.filled();
    let holders = grid.digits().filter(|&(_, held)| held == digit).map(|(cell, _)| cell);
    holders.filter(|holder| !(holder.peers() & empty).is_empty()).collect()
}
