//! One moment of a run.

use serde::{Deserialize, Serialize};

use super::{Counts, DeadEnd, Move, Placement, Reason};
use crate::sudoku::{Candidates, Cell, Cells, Digit, Grid, Unit};

/// The board after some number of moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Frame {
    /// The search's digits, in the order that they were placed.
    pub trail: Vec<Placement>,
    /// The moves up to here.
    pub counts: Counts,
    /// The move that led here.
    pub last: Option<Move>,
    /// What stops the search from going on from this board.
    pub dead_end: Option<DeadEnd>,
    /// For each cell, the digits that it has been given after its first.
    pub rewrites: Vec<u32>,
    /// If the last move was a backtrack, the guess and then the digits that went with it.
    #[serde(default)]
    pub(crate) undone: Vec<Placement>,
}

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
