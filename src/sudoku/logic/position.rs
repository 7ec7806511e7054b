//! A grid, and the candidates that haven't been eliminated from it.

use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Step, Technique};
use crate::sudoku::{
    AnyPuzzle, CellDigit, CompiledRules, Digits, PlayerPosition,
    variant::{Cell, Size},
};

/// One digit in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: u8,
}

impl Candidate {
    /// With its cell as a place in reading order.
    pub(crate) fn indexed(self, size: Size) -> CellDigit {
        CellDigit { cell: size.index(self.cell), digit: self.digit }
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} is {}", self.cell, self.digit)
    }
}

/// What a step is taken from. A digit on the grid eliminates only its repeats, in the cells that
/// see it. Any other effect of a rule, such as a cage's sum, takes a step.
#[derive(Clone)]
pub struct Position {
    pub(super) rules: Arc<CompiledRules>,
    /// Both of these are in reading order. A filled cell has no candidates.
    pub(super) digits: Vec<u8>,
    pub(super) candidates: Vec<Digits>,
}

impl Position {
    pub fn of(puzzle: impl Into<AnyPuzzle>) -> Self {
        let puzzle = puzzle.into();
        Self::with_digits(Arc::new(CompiledRules::of(&puzzle)), &puzzle.clues())
    }

    pub(crate) fn with_digits(rules: Arc<CompiledRules>, digits: &[u8]) -> Self {
        let size = rules.puzzle.size;
        let candidates = vec![size.digits(); size.area()];
        let mut position = Self { rules, digits: vec![0; size.area()], candidates };
        for (cell, &digit) in size.cells().zip(digits).filter(|&(_, &digit)| digit != 0) {
            position.place(Candidate { cell, digit });
        }
        position
    }

    /// A player's position: their digits, and in a cell with pencil marks only those candidates.
    pub fn of_player(puzzle: impl Into<AnyPuzzle>, player: &PlayerPosition) -> Self {
        let puzzle = puzzle.into();
        let mut position = Self::of(puzzle.with_clues(puzzle.clues_over(&player.entries)));
        for (candidates, &marks) in position.candidates.iter_mut().zip(&player.marks) {
            *candidates &= if marks.is_empty() { Digits::ANY } else { marks };
        }
        position
    }

    pub(crate) fn size(&self) -> Size {
        self.rules.puzzle.size
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.size().cells()
    }

    /// For each cell in reading order, its digit or 0.
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    pub fn candidates(&self, cell: Cell) -> Digits {
        self.candidates[self.size().index(cell)]
    }

    pub fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        let index = self.size().index(cell);
        self.candidates[index] -= Digits::only(digit);
    }

    pub fn apply(&mut self, step: &Step) {
        step.eliminate.iter().for_each(|&candidate| self.strike(candidate));
        step.place.iter().for_each(|&candidate| self.place(candidate));
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let index = self.size().index(cell);
        (self.digits[index], self.candidates[index]) = (digit, Digits::NONE);
        self.rules.peers(index).for_each(|peer| self.candidates[peer] -= Digits::only(digit));
    }

    /// The cells whose candidates a reader must see to check a step. A single needs none, unless it
    /// rests on an elimination that no digit on the board explains.
    pub fn cells_to_read_for(&self, step: &Step) -> Vec<usize> {
        let size = self.size();
        let own = step.cells.iter().chain(step.eliminate.iter().map(|one| &one.cell));
        let own: Vec<usize> = own.map(|&cell| size.index(cell)).collect();
        let is_unexplained = |&cell: &usize, digit: u8| {
            self.digits[cell] == 0
                && !self.candidates(size.cell(cell)).contains(digit)
                && self.rules.peers(cell).all(|peer| self.digits[peer] != digit)
        };
        let is_needed = match step.technique {
            Technique::HiddenSingle => {
                own.iter().any(|cell| is_unexplained(cell, step.place[0].digit))
            }
            Technique::NakedSingle => size.digits().any(|digit| is_unexplained(&own[0], digit)),
            _ if step.pattern.is_empty() => false,
            Technique::CageCombinations | Technique::OneRule => true,
            technique if technique.adds_up_an_area() => true,
            _ => return (0..self.digits.len()).collect(),
        };
        if is_needed { own } else { Vec::new() }
    }

    /// The cells that give a step its reason, in reading order. For a single, those are the digits
    /// that rule out all else.
    pub fn causes_of(&self, step: &Step) -> Vec<usize> {
        let size = self.size();
        let cells = step.cells.iter().map(|&cell| size.index(cell));
        let holder = |cell, digit| self.rules.peers(cell).find(|&peer| self.digits[peer] == digit);
        match (step.technique, step.place.first().map(|placed| placed.indexed(size))) {
            (Technique::HiddenSingle, Some(placed)) => {
                let empty = cells.filter(|&cell| self.digits[cell] == 0);
                let peers = empty.flat_map(|cell| self.rules.peers(cell));
                peers.filter(|&peer| self.digits[peer] == placed.digit).collect()
            }
            (Technique::NakedSingle, Some(placed)) => {
                size.digits().filter_map(|digit| holder(placed.cell, digit)).collect()
            }
            _ => cells.collect(),
        }
    }
}
