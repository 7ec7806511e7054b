//! The board during a search, with each empty cell's candidates.

use std::sync::Arc;

use super::{CellId, Placement, Variant};
use crate::sudoku::variant::{
    Digits, Puzzle, Size, Unit,
    conditions::{Condition, Source, Test},
};

#[derive(Clone)]
pub struct Board {
    pub(super) constraints: Arc<Constraints>,
    /// These three are indexed by cell. An empty cell has the digit 0.
    pub(super) digits: Vec<u8>,
    pub(super) candidates: Vec<Digits>,
    /// The last unit or rule to eliminate a candidate.
    pub(super) causes: Vec<Source>,
    /// The placements in order, each with the length that `undo` had before it.
    trail: Vec<(Placement<Variant>, usize)>,
    /// A cell, with its candidates and its cause, from before each time that it lost candidates.
    undo: Vec<(usize, Digits, Source)>,
}

/// The part of the board that never changes, which its copies share.
pub struct Constraints {
    pub size: Size,
    /// The units come first.
    pub conditions: Vec<Condition>,
    /// For each cell, the conditions that it is in.
    watchers: Vec<Vec<usize>>,
}

impl Constraints {
    /// The conditions that a cell is in.
    pub fn on(&self, cell: usize) -> impl Iterator<Item = &Condition> {
        self.watchers[cell].iter().map(|&number| &self.conditions[number])
    }
    pub fn units(&self) -> impl Iterator<Item = (Unit, &[usize])> {
        self.conditions.iter().map_while(|condition| match condition.source {
            Source::Unit(unit) => Some((unit, &condition.cells[..])),
            Source::Rule(_) => None,
        })
    }
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (size, conditions) = (puzzle.size, puzzle.conditions());
        let mut watchers = vec![Vec::new(); size.area()];
        for (number, condition) in conditions.iter().enumerate() {
            condition.cells.iter().for_each(|&cell| watchers[cell].push(number));
        }
        let constraints = Arc::new(Constraints { size, conditions, watchers });
        let unused = Source::Unit(Unit::Row(0));
        let mut board = Self {
            constraints: constraints.clone(),
            digits: puzzle.clues().to_vec(),
            candidates: vec![size.digits(); size.area()],
            causes: vec![unused; size.area()],
            trail: Vec::new(),
            undo: Vec::new(),
        };
        constraints.conditions.iter().for_each(|condition| board.apply(condition, size));
        board.undo.clear();
        board
    }

    pub fn trail(&self) -> impl Iterator<Item = Placement<Variant>> {
        self.trail.iter().map(|&(placement, _)| placement)
    }

    pub fn empty(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.digits.len()).filter(|&cell| self.digits[cell] == 0)
    }

    /// How many other empty cells share a unit or a rule with this one.
    pub fn degree(&self, cell: usize) -> usize {
        let mut is_linked = vec![false; self.digits.len()];
        for &number in &self.constraints.watchers[cell] {
            self.constraints.conditions[number].cells.iter().for_each(|&own| is_linked[own] = true);
        }
        self.empty().filter(|&other| other != cell && is_linked[other]).count()
    }

    pub fn place(&mut self, placement: Placement<Variant>) {
        let (constraints, cell) = (self.constraints.clone(), usize::from(placement.cell));
        self.trail.push((placement, self.undo.len()));
        self.digits[cell] = placement.digit;
        for &number in &constraints.watchers[cell] {
            self.apply(&constraints.conditions[number], constraints.size);
        }
    }

    /// Removes the latest guess and every digit placed since, and returns the guess.
    pub fn take_back_guess(&mut self) -> Option<(CellId, u8)> {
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

    /// Eliminates from a condition's empty cells the digits that it doesn't allow.
    fn apply(&mut self, condition: &Condition, size: Size) {
        let is_alike_for_all = matches!(condition.test, Test::Distinct | Test::OneOf(_));
        let mut known = None;
        for (at, &cell) in
            condition.cells.iter().enumerate().filter(|&(_, &cell)| self.digits[cell] == 0)
        {
            let allowed = known.unwrap_or_else(|| condition.allows(at, &self.digits, size));
            known = is_alike_for_all.then_some(allowed);
            if !allowed.covers(self.candidates[cell]) {
                self.undo.push((cell, self.candidates[cell], self.causes[cell]));
                self.candidates[cell] &= allowed;
                self.causes[cell] = condition.source;
            }
        }
    }
}
