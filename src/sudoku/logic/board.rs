//! A position in the form that the finders work on: sets of cells, with the geometry at hand.

use std::{ops::Deref, sync::Arc};

use super::{
    Candidate, Position, Step,
    cells::{ByCell, ByDigit, Capacity, Cells},
    geometry::{Geometry, Unit},
};
use crate::sudoku::{Digits, variant::Cell};

/// Every candidate of one digit in some cells.
pub fn each(cells: impl Iterator<Item = Cell>, digit: u8) -> impl Iterator<Item = Candidate> {
    cells.map(move |cell| Candidate { cell, digit })
}

/// The candidates are held twice, by cell and by digit. A filled cell has none.
#[derive(Clone)]
pub struct Board<C: Capacity> {
    geometry: Arc<Geometry<C>>,
    /// Each cell's digit, or 0.
    held: ByCell<C, u8>,
    empty: Cells<C>,
    by_cell: ByCell<C, Digits>,
    by_digit: ByDigit<C, Cells<C>>,
}

impl<C: Capacity> Deref for Board<C> {
    type Target = Geometry<C>;

    #[inline]
    fn deref(&self) -> &Geometry<C> {
        &self.geometry
    }
}

impl<C: Capacity> Board<C> {
    /// `digits` has each cell's digit in reading order, or 0.
    pub fn new(geometry: Arc<Geometry<C>>, digits: &[u8]) -> Self {
        let (empty, all_digits) = (geometry.all_cells, geometry.digits());
        let (held, by_cell, by_digit) = Default::default();
        let mut board = Self { geometry, held, empty, by_cell, by_digit };
        empty.for_each(|cell| board.by_cell[cell] = all_digits);
        all_digits.for_each(|digit| board.by_digit[digit] = empty);
        for (cell, &digit) in empty.zip(digits).filter(|&(_, &digit)| digit != 0) {
            board.place(Candidate { cell, digit });
        }
        board
    }

    /// Strikes out every candidate that the position lacks.
    pub fn narrow_to(&mut self, position: &Position) {
        for cell in self.empty {
            let gone = self.candidates(cell) - position.candidates(cell);
            gone.for_each(|digit| self.strike(Candidate { cell, digit }));
        }
    }

    pub fn position(&self) -> Position {
        Position {
            rules: self.rules.clone(),
            digits: self.all_cells.map(|cell| self.held[cell]).collect(),
            candidates: self.all_cells.map(|cell| self.by_cell[cell]).collect(),
        }
    }

    /// The cell's digit, or 0.
    pub fn held(&self, cell: Cell) -> u8 {
        self.held[cell]
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> Digits {
        self.by_cell[cell]
    }

    /// Its candidates or, if it is filled, its digit.
    pub fn options(&self, cell: Cell) -> Digits {
        self.by_cell[cell] | Digits::only(self.held[cell])
    }

    pub fn options_of(&self, cells: &[Cell]) -> Vec<Digits> {
        cells.iter().map(|&cell| self.options(cell)).collect()
    }

    pub fn candidate_count(&self) -> usize {
        self.digits().map(|digit| self.places(digit).len()).sum()
    }

    #[inline]
    pub fn empty(&self) -> Cells<C> {
        self.empty
    }

    #[inline]
    pub fn places(&self, digit: u8) -> Cells<C> {
        self.by_digit[digit]
    }

    #[inline]
    pub fn places_in(&self, unit: Unit, digit: u8) -> Cells<C> {
        self.places(digit) & self.cells_of(unit)
    }

    /// The empty cells that have at most `count` candidates.
    pub fn with_at_most(&self, count: usize) -> Cells<C> {
        self.empty.filter(|&cell| self.candidates(cell).len() <= count).collect()
    }

    pub fn digits_in(&self, cells: Cells<C>) -> Digits {
        cells.fold(Digits::NONE, |digits, cell| digits | self.candidates(cell))
    }

    /// The remaining candidates of these digits in these cells.
    #[inline]
    pub fn among(&self, cells: Cells<C>, digits: Digits) -> impl Iterator<Item = Candidate> {
        (digits & self.digits()).flat_map(move |digit| each(self.places(digit) & cells, digit))
    }

    /// Whether the two can't both be true.
    pub fn are_rivals(&self, one: Candidate, other: Candidate) -> bool {
        match one.cell == other.cell {
            true => one.digit != other.digit,
            false => one.digit == other.digit && self.peers(one.cell).contains(other.cell),
        }
    }

    #[inline]
    pub fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell] -= Digits::only(digit);
        self.by_digit[digit] -= cell.into();
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.held[cell] = digit;
        self.empty -= cell.into();
        self.candidates(cell).for_each(|digit| self.by_digit[digit] -= cell.into());
        self.by_cell[cell] = Digits::NONE;
        let peers = self.places(digit) & self.peers(cell);
        peers.for_each(|peer| self.by_cell[peer] -= Digits::only(digit));
        self.by_digit[digit] -= peers;
    }

    pub fn apply(&mut self, step: &Step) {
        step.eliminate.iter().for_each(|&candidate| self.strike(candidate));
        step.place.iter().for_each(|&candidate| self.place(candidate));
    }
}
