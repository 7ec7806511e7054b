//! A move, its reason, and the sentence that tells it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::sudoku::{Candidates, Cell, Digit, Unit, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MoveKind {
    Forced,
    Guess,
    Backtrack,
}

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

/// A digit placed or, for a backtrack, the guess taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub cell: Cell,
    pub digit: Digit,
    /// The guesses standing after this move.
    pub depth: u8,
    pub reason: Reason,
}

impl Move {
    #[inline]
    pub fn kind(self) -> MoveKind {
        self.reason.kind()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub forced: u64,
    pub guesses: u64,
    pub backtracks: u64,
    /// The most guesses that stood at one time.
    pub depth: u8,
}

impl Counts {
    #[inline]
    pub fn moves(self) -> u64 {
        self.forced + self.guesses + self.backtracks
    }
}

impl fmt::Display for DeadEnd {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoCandidate(cell) => write!(f, "Nothing fits {cell}"),
            Self::NoPlace(unit, digit) => write!(f, "No place is left for {digit} in {unit}"),
            Self::AllTried(cell) => write!(f, "Every candidate of {cell} has failed"),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { cell, digit, depth, reason } = *self;
        match reason {
            Reason::OnlyCandidate => write!(f, "{cell} can only be {digit}"),
            Reason::OnlyPlace(unit) => write!(f, "{cell} is the only place for {digit} in {unit}"),
            Reason::OneOf(options) if options.len() == 1 => {
                write!(f, "Guess {digit} in {cell}, its only candidate (depth {depth})")
            }
            Reason::OneOf(options) => {
                let options = words::list(options, "and");
                write!(f, "Guess {digit} in {cell}, one of {options} (depth {depth})")
            }
            Reason::DeadEnd(dead_end) => write!(f, "{dead_end}: take back the {digit} in {cell}"),
        }
    }
}
