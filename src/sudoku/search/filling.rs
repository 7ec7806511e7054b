//! The board during a search: quick to ask, and quick to undo.

use super::Placement;
use crate::sudoku::{Candidates, Cell, Cells, Digit, Grid, Puzzle, Unit};

#[derive(Clone)]
pub struct Filling {
    clues: Grid,
    empty: Cells,
    /// For each unit, the digits that it lacks.
    lacking: [Candidates; 27],
    /// For each digit, the cells, empty or not, with no peer that holds it.
    unseen: [Cells; 9],
    /// The placements in order, each with its digit's `unseen` from before it.
    trail: Vec<(Placement, Cells)>,
}

impl Filling {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut board = Self {
            clues: **puzzle,
            empty: Cells::ALL,
            lacking: [Candidates::ALL; 27],
            unseen: [Cells::ALL; 9],
            trail: Vec::with_capacity(81),
        };
        for (cell, digit) in puzzle.digits() {
            board.place(Placement { cell, digit, guessed: false });
        }
        board.trail.clear();
        board
    }

    pub fn grid(&self) -> Grid {
        self.trail().fold(self.clues, |grid, placed| grid.with(placed.cell, Some(placed.digit)))
    }

    pub fn trail(&self) -> impl Iterator<Item = Placement> {
        self.trail.iter().map(|&(placement, _)| placement)
    }

    #[inline]
    pub fn empty(&self) -> Cells {
        self.empty
    }

    #[inline]
    pub fn lacking(&self, unit: Unit) -> Candidates {
        self.lacking[unit.index()]
    }

    #[inline(always)]
    pub fn candidates(&self, cell: Cell) -> Candidates {
        let [row, column, block] = cell.units();
        self.lacking(row) & self.lacking(column) & self.lacking(block)
    }

    /// The empty cells that have `digit` as a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> Cells {
        self.unseen[digit.index()] & self.empty
    }

    /// Entry `n` is the empty cells that have more than `n` candidates.
    #[inline]
    pub fn with_more_than<const N: usize>(&self) -> [Cells; N] {
        let mut more_than = [Cells::NONE; N];
        for unseen in self.unseen {
            for n in (1..N).rev() {
                more_than[n] |= more_than[n - 1] & unseen;
            }
            more_than[0] |= unseen;
        }
        more_than.map(|cells| cells & self.empty)
    }

    #[inline(always)]
    pub fn place(&mut self, placement: Placement) {
        let Placement { cell, digit, .. } = placement;
        let unseen = &mut self.unseen[digit.index()];
        self.trail.push((placement, *unseen));
        *unseen -= cell.peers();
        self.empty -= cell.into();
        for unit in cell.units() {
            self.lacking[unit.index()] -= digit.into();
        }
    }

    /// Removes the latest guess and every digit placed since, and returns the guess.
    #[inline(always)]
    pub fn take_back_guess(&mut self) -> Option<(Cell, Digit)> {
        loop {
            let (Placement { cell, digit, guessed }, unseen) = self.trail.pop()?;
            self.unseen[digit.index()] = unseen;
            self.empty |= cell.into();
            for unit in cell.units() {
                self.lacking[unit.index()] |= digit.into();
            }
            if guessed {
                return Some((cell, digit));
            }
        }
    }
}
