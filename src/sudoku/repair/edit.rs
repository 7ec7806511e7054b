//! The single edits that can mend a puzzle.

use serde::{Deserialize, Serialize};

use crate::sudoku::AnyPuzzle;

/// A clue by its cell, or a rule by its place among the puzzle's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Clue(usize),
    Rule(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Edit {
    Change,
    Remove,
    /// Moves the clue to this empty cell, which is beside, above or below it.
    Move(usize),
    Add,
    /// Changes the sum of the rule at this place.
    Sum(usize),
}

/// One edit after which the puzzle has one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repair {
    pub edit: Edit,
    /// The clue's cell, or the one that the rule is named for.
    pub cell: usize,
    /// The digit or the sum that is put in, or else the digit that is removed or moved.
    pub digit: u16,
}

impl Part {
    /// Such as "r1c2" or "the cage of 7 at r1c1".
    pub fn name(self, puzzle: &AnyPuzzle) -> String {
        match self {
            Self::Clue(cell) => puzzle.cell_name(cell),
            Self::Rule(place) => puzzle
                .variant()
                .and_then(|variant| variant.rules.get(place))
                .map(ToString::to_string)
                .unwrap_or_default(),
        }
    }

    /// The same, but a clue is "the 5 in r1c2".
    pub fn full_name(self, puzzle: &AnyPuzzle) -> String {
        match self {
            Self::Clue(cell) => format!("the {} in {}", puzzle.clue(cell), self.name(puzzle)),
            Self::Rule(_) => self.name(puzzle),
        }
    }
}

impl Edit {
    pub fn name(self) -> &'static str {
        match self {
            Self::Change => "change",
            Self::Remove => "remove",
            Self::Move(_) => "move",
            Self::Add => "add",
            Self::Sum(_) => "sum",
        }
    }
}

impl Repair {
    /// What it changes.
    pub fn part(self) -> Part {
        if let Edit::Sum(rule) = self.edit { Part::Rule(rule) } else { Part::Clue(self.cell) }
    }

    pub fn apply(self, puzzle: impl Into<AnyPuzzle>) -> AnyPuzzle {
        let (puzzle, Self { edit, cell, digit }) = (puzzle.into(), self);
        match edit {
            Edit::Change | Edit::Add => puzzle.with(cell, digit as u8),
            Edit::Remove => puzzle.with(cell, 0),
            Edit::Move(to) => puzzle.with(cell, 0).with(to, digit as u8),
            Edit::Sum(place) => {
                let mut repaired = puzzle.to_variant();
                repaired
                    .rules
                    .get_mut(place)
                    .into_iter()
                    .for_each(|rule| rule.numbers = vec![digit]);
                repaired.into()
            }
        }
    }

    /// Such as "Change the cage of 8 at r1c3 to 9."
    pub fn sentence(self, puzzle: &AnyPuzzle) -> String {
        let (digit, cell, part) =
            (self.digit, puzzle.cell_name(self.cell), self.part().full_name(puzzle));
        match self.edit {
            Edit::Change | Edit::Sum(_) => format!("Change {part} to {digit}."),
            Edit::Remove => format!("Remove the {digit} from {cell}."),
            Edit::Move(to) => format!("Move {part} to {}.", puzzle.cell_name(to)),
            Edit::Add => format!("Put {digit} in {cell}."),
        }
    }
}
