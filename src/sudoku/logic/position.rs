//! A grid, and the candidates that haven't been eliminated from it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::sudoku::{Candidates, Cell, Cells, Digit, Grid, PlayerPosition, Unit};

/// One digit in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    /// Whether the two can't both be true.
    pub(super) fn excludes(self, other: Self) -> bool {
        match self.cell == other.cell {
            true => self.digit != other.digit,
            false => self.digit == other.digit && self.cell.peers().contains(other.cell),
        }
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} is {}", self.cell, self.digit)
    }
}

/// Every candidate of one digit in some cells.
pub(super) fn each(cells: Cells, digit: Digit) -> impl Iterator<Item = Candidate> {
    cells.map(move |cell| Candidate { cell, digit })
}

/// The candidates are held twice, by cell and by digit. A filled cell has none.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    grid: Grid,
    empty: Cells,
    by_cell: [Candidates; 81],
    by_digit: [Cells; 9],
}

impl Position {
    pub fn of(grid: &Grid) -> Self {
        let (by_cell, by_digit) = ([Candidates::ALL; 81], [Cells::ALL; 9]);
        let mut position = Self { grid: Grid::EMPTY, empty: Cells::ALL, by_cell, by_digit };
        grid.digits().for_each(|(cell, digit)| position.place(Candidate { cell, digit }));
        position
    }

    /// A player's position: their digits, and in a cell with pencil marks only those candidates.
    pub fn of_player(clues: &Grid, player: &PlayerPosition) -> Self {
        let mut position = Self::of(&clues.over(&player.classic_entries()));
        for (cell, marks) in Cell::all().zip(&player.marks).filter(|(_, marks)| !marks.is_empty()) {
            let missing = Digit::all().filter(|digit| !marks.contains(digit.get()));
            missing.for_each(|digit| position.strike(Candidate { cell, digit }));
        }
        position
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> Candidates {
        self.by_cell[cell.index()]
    }

    #[inline]
    pub(super) fn empty(&self) -> Cells {
        self.empty
    }

    #[inline]
    pub(super) fn places(&self, digit: Digit) -> Cells {
        self.by_digit[digit.index()]
    }

    #[inline]
    pub(super) fn places_in(&self, unit: Unit, digit: Digit) -> Cells {
        self.places(digit) & unit.cells()
    }

    /// The empty cells that have at most `count` candidates.
    pub(super) fn with_at_most(&self, count: usize) -> Cells {
        self.empty.filter(|&cell| self.candidates(cell).len() <= count).collect()
    }

    pub(super) fn digits_in(&self, cells: Cells) -> Candidates {
        cells.fold(Candidates::NONE, |digits, cell| digits | self.candidates(cell))
    }

    /// The remaining candidates of these digits in these cells.
    pub(super) fn among(
        &self,
        cells: Cells,
        digits: Candidates,
    ) -> impl Iterator<Item = Candidate> {
        digits.flat_map(move |digit| {
            (self.places(digit) & cells).map(move |cell| Candidate { cell, digit })
        })
    }

    #[inline]
    pub fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell.index()] -= digit.into();
        self.by_digit[digit.index()] -= cell.into();
    }

    pub(super) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid[cell] = Some(digit);
        self.empty -= cell.into();
        self.candidates(cell).for_each(|digit| self.strike(Candidate { cell, digit }));
        (self.places(digit) & cell.peers()).for_each(|cell| self.strike(Candidate { cell, digit }));
    }
}
