//! The board during a search, kept so that candidates are quick to find and moves to undo.

use super::Placement;
use crate::sudoku::{Candidates, Cell, Cells, Digit, Grid, Puzzle, Unit};

#[derive(Clone)]
pub struct Board {
    clues: Grid,
    empty: Cells,
    /// For each unit, the digits that it lacks.
    missing: [Candidates; 27],
    /// For each digit, the cells, empty or not, with no peer that holds it.
    allowed: [Cells; 9],
    /// The placements in order, each with its digit's `allowed` cells from before it.
    trail: Vec<(Placement, Cells)>,
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut board = Self {
            clues: **puzzle,
            empty: Cells::ALL,
            missing: [Candidates::ALL; 27],
            allowed: [Cells::ALL; 9],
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
    pub fn missing(&self, unit: Unit) -> Candidates {
        self.missing[unit.index()]
    }

    #[inline(always)]
    pub fn candidates(&self, cell: Cell) -> Candidates {
        let [row, column, block] = cell.units();
        self.missing(row) & self.missing(column) & self.missing(block)
    }

    /// The empty cells that have `digit` as a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> Cells {
        self.allowed[digit.index()] & self.empty
    }

    /// Entry `n` is the empty cells that have more than `n` candidates.
    #[inline]
    pub fn with_more_than<const N: usize>(&self) -> [Cells; N] {
        let mut more_than = [Cells::NONE; N];
        for allowed in self.allowed {
            for n in (1..N).rev() {
                more_than[n] |= more_than[n - 1] & allowed;
            }
            more_than[0] |= allowed;
        }
        more_than.map(|cells| cells & self.empty)
    }

    #[inline(always)]
    pub fn place(&mut self, placement: Placement) {
        let Placement { cell, digit, .. } = placement;
        let allowed = &mut self.allowed[digit.index()];
        self.trail.push((placement, *allowed));
        *allowed -= cell.peers();
        self.empty -= cell.into();
        for unit in cell.units() {
            self.missing[unit.index()] -= digit.into();
        }
    }

    /// Removes the latest guess and every digit placed since, and returns the guess.
    #[inline(always)]
    pub fn take_back_guess(&mut self) -> Option<(Cell, Digit)> {
        loop {
            let (Placement { cell, digit, guessed }, allowed) = self.trail.pop()?;
            self.allowed[digit.index()] = allowed;
            self.empty |= cell.into();
            for unit in cell.units() {
                self.missing[unit.index()] |= digit.into();
            }
            if guessed {
                return Some((cell, digit));
            }
        }
    }
}
