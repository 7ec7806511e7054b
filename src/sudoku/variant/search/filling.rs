//! The board during a search, with each empty cell's candidates.

use std::sync::Arc;

use super::{Cause, Place, Placement, Varied};
use crate::sudoku::variant::{
    Digits, Puzzle, Size, Unit,
    conditions::{Condition, Source, Test},
};

#[derive(Clone)]
pub struct Filling {
    pub(super) setting: Arc<Setting>,
    /// These three are for each cell. An empty one has the digit 0.
    pub(super) digits: Vec<u8>,
    pub(super) candidates: Vec<Digits>,
    pub(super) causes: Vec<Cause>,
    /// The placements in order, each with the length that `undo` had before it.
    trail: Vec<(Placement<Varied>, usize)>,
    /// What cells had before each time that they lost candidates.
    undo: Vec<(usize, Digits, Cause)>,
}

/// What never changes.
pub struct Setting {
    pub size: Size,
    /// The units come first.
    pub conditions: Vec<Condition>,
    /// For each cell, the conditions that it is in.
    concerning: Vec<Vec<usize>>,
}

impl Setting {
    pub fn units(&self) -> impl Iterator<Item = (Unit, &[usize])> {
        self.conditions.iter().map_while(|condition| match condition.source {
            Source::Unit(unit) => Some((unit, &condition.cells[..])),
            Source::Rule(_) => None,
        })
    }
}

impl Filling {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (size, conditions) = (puzzle.0.size, puzzle.conditions());
        let mut concerning = vec![Vec::new(); size.area()];
        for (number, condition) in conditions.iter().enumerate() {
            condition.cells.iter().for_each(|&cell| concerning[cell].push(number));
        }
        let setting = Arc::new(Setting { size, conditions, concerning });
        let mut board = Self {
            setting: setting.clone(),
            digits: puzzle.clues().to_vec(),
            candidates: vec![size.digits(); size.area()],
            causes: vec![
                Cause { source: Source::Unit(Unit::Row(0)), leaves: size.digits() };
                size.area()
            ],
            trail: Vec::new(),
            undo: Vec::new(),
        };
        setting.conditions.iter().for_each(|condition| board.apply(condition, size));
        board.undo.clear();
        board
    }

    pub fn trail(&self) -> impl Iterator<Item = Placement<Varied>> {
        self.trail.iter().map(|&(placement, _)| placement)
    }

    pub fn empty(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.digits.len()).filter(|&cell| self.digits[cell] == 0)
    }

    pub fn place(&mut self, placement: Placement<Varied>) {
        let (setting, cell) = (self.setting.clone(), usize::from(placement.cell));
        self.trail.push((placement, self.undo.len()));
        self.digits[cell] = placement.digit;
        for &number in &setting.concerning[cell] {
            self.apply(&setting.conditions[number], setting.size);
        }
    }

    /// Removes the latest guess and every digit placed since, and returns the guess.
    pub fn take_back_guess(&mut self) -> Option<(Place, u8)> {
        loop {
            let (Placement { cell, digit, guessed }, kept) = self.trail.pop()?;
            self.digits[usize::from(cell)] = 0;
            for (cell, candidates, cause) in self.undo.drain(kept..).rev() {
                (self.candidates[cell], self.causes[cell]) = (candidates, cause);
            }
            if guessed {
                return Some((cell, digit));
            }
        }
    }

    /// Strikes out of its empty cells what it doesn't allow.
    fn apply(&mut self, condition: &Condition, size: Size) {
        let is_alike_for_all = matches!(condition.test, Test::Distinct | Test::OneOf(_));
        let mut known = None;
        for (place, &cell) in
            condition.cells.iter().enumerate().filter(|&(_, &cell)| self.digits[cell] == 0)
        {
            let leaves = known.unwrap_or_else(|| condition.allows(place, &self.digits, size));
            known = is_alike_for_all.then_some(leaves);
            if !leaves.covers(self.candidates[cell]) {
                self.undo.push((cell, self.candidates[cell], self.causes[cell]));
                self.candidates[cell] &= leaves;
                self.causes[cell] = Cause { source: condition.source, leaves };
            }
        }
    }
}
