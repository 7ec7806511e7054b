//! The reason for a move, and the sentence that explains it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Move, MoveKind, shared::phrases};
use crate::sudoku::{Candidates, Cell, Digit, Unit};

/// Why the search can't go on from a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeadEnd {
    NoCandidate(Cell),
    NoPlace(Unit, Digit),
    /// Each of the cell's candidates was guessed and taken back.
    AllTried(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    OnlyCandidate,
    OnlyPlace(Unit),
    /// A guess among all of the cell's candidates, tried or not.
    OneOf(Candidates),
    DeadEnd(DeadEnd),
}

impl Reason {
    #[inline]
    pub fn kind(self) -> MoveKind {
        match self {
            Self::OnlyCandidate | Self::OnlyPlace(_) => MoveKind::Forced,
            Self::OneOf(_) => MoveKind::Guess,
            Self::DeadEnd(_) => MoveKind::Backtrack,
        }
    }
}

impl fmt::Display for DeadEnd {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoCandidate(cell) => write!(f, "Nothing fits {cell}"),
            Self::NoPlace(unit, digit) => f.write_str(&phrases::no_place(digit, unit)),
            Self::AllTried(cell) => f.write_str(&phrases::all_tried(cell)),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { cell, digit, depth, reason } = *self;
        match reason {
            Reason::OnlyCandidate => write!(f, "{cell} can only be {digit}"),
            Reason::OnlyPlace(unit) => f.write_str(&phrases::only_place(cell, digit, unit)),
            Reason::OneOf(options) => f.write_str(&phrases::guess(cell, digit, options, depth)),
            Reason::DeadEnd(dead_end) => f.write_str(&phrases::backtrack(dead_end, cell, digit)),
        }
    }
}
