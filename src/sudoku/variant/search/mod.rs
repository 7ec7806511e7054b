//! The strategies on any puzzle, with the classic search's moves, timeline and tree.
//!
//! `docs/strategies.md` says exactly what a candidate is here.

mod board;
mod choose;
mod moment;
mod reasons;

use serde::{Deserialize, Serialize};

use super::{Digits, Puzzle, Unit, conditions::Source};
use crate::sudoku::search::{
    CellOrder, MoveKind, Propagation, Strategy,
    shared::{self, Choice, Domain, Placement, phrases},
};
use board::Board;

/// The moves after which the page, and by default `ninefold trace`, stops a search. It is lower
/// than a classic's budget because the moves are slower.
pub const BUDGET: u64 = 20_000_000;

pub type Search = shared::Search<Variant>;
pub type Timeline = shared::Timeline<Variant>;
pub type Tree = shared::Tree<Variant>;
pub type Move = shared::Move<Variant>;
pub type Counts = shared::Counts<Variant>;

/// A cell's index in reading order.
type CellId = u16;

/// Marks a search, a timeline or a tree as one of a variant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeadEnd {
    /// With the last unit or rule to eliminate a candidate.
    NoCandidate(CellId, Source),
    NoPlace(Unit, u8),
    AllTried(CellId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// With the last unit or rule to eliminate a candidate.
    OnlyCandidate(Source),
    OnlyPlace(Unit),
    OneOf(Digits),
    DeadEnd(DeadEnd),
}

impl Domain for Variant {
    type Cell = CellId;
    type Digit = u8;
    type Digits = Digits;
    type Depth = u16;
    type Reason = Reason;
    type DeadEnd = DeadEnd;
    type Board = Board;

    const DEEPEST: u16 = u16::MAX;

    fn cells(board: &Board) -> usize {
        board.digits.len()
    }

    fn index(cell: CellId) -> usize {
        cell.into()
    }

    fn value(digit: u8) -> u8 {
        digit
    }

    fn above(digits: Digits, digit: u8) -> Digits {
        digits - Digits::only(digit).and_all_below()
    }

    fn empty_cell(board: &Board, index: usize) -> Option<CellId> {
        (board.digits.get(index) == Some(&0)).then_some(index as CellId)
    }

    fn candidates(board: &Board, cell: CellId) -> Digits {
        board.candidates[usize::from(cell)]
    }

    fn eliminations(board: &Board, cell: CellId, digit: u8) -> usize {
        let mut after = board.clone();
        after.place(Placement { cell, digit, guessed: true });
        after.empty().map(|other| (board.candidates[other] - after.candidates[other]).len()).sum()
    }

    fn propagate(propagation: Propagation, board: &Board) -> Option<Choice<Self>> {
        choose::propagate(propagation, board)
    }

    fn cell_to_guess(order: CellOrder, board: &Board) -> Option<CellId> {
        choose::cell_to_guess(order, board).map(|cell| cell as CellId)
    }

    fn place(board: &mut Board, placement: Placement<Self>) {
        board.place(placement);
    }

    fn take_back_guess(board: &mut Board) -> Option<(CellId, u8)> {
        board.take_back_guess()
    }

    fn trail(board: &Board) -> impl Iterator<Item = Placement<Self>> {
        board.trail()
    }

    fn kind_of(reason: Reason) -> MoveKind {
        match reason {
            Reason::OnlyCandidate(_) | Reason::OnlyPlace(_) => MoveKind::Forced,
            Reason::OneOf(_) => MoveKind::Guess,
            Reason::DeadEnd(_) => MoveKind::Backtrack,
        }
    }

    fn backtrack(dead_end: DeadEnd) -> Reason {
        Reason::DeadEnd(dead_end)
    }

    fn one_of(candidates: Digits) -> Reason {
        Reason::OneOf(candidates)
    }

    fn no_candidate(board: &Board, cell: CellId) -> DeadEnd {
        DeadEnd::NoCandidate(cell, board.causes[usize::from(cell)])
    }

    fn all_tried(cell: CellId) -> DeadEnd {
        DeadEnd::AllTried(cell)
    }

    fn is_all_tried(dead_end: DeadEnd) -> bool {
        matches!(dead_end, DeadEnd::AllTried(_))
    }
}

/// The name of a rule or a unit that the clues already go against.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("the clues break {0}")]
pub struct BrokenRule(pub String);

impl Search {
    pub fn new(puzzle: &Puzzle, strategy: Strategy) -> Result<Self, BrokenRule> {
        match puzzle.broken_rules().into_iter().next() {
            Some(rule) => Err(BrokenRule(rule)),
            None => Ok(Self::on(Board::new(puzzle), strategy)),
        }
    }

    /// Makes the next move, and puts it in words.
    pub fn next_sentence(&mut self, puzzle: &Puzzle) -> Option<String> {
        let failed = (self.next_kind()? == MoveKind::Backtrack).then(|| self.board().clone());
        let made = self.next()?;
        Some(made.sentence(puzzle, failed.as_ref().unwrap_or(self.board())))
    }

    /// For each cell, its digit or 0.
    pub fn digits(&self) -> &[u8] {
        &self.board().digits
    }

    /// The candidates of an empty cell.
    pub fn candidates(&self, cell: usize) -> impl Iterator<Item = u8> + use<> {
        self.board().candidates[cell]
    }
}

impl Move {
    pub fn cell_name(self, puzzle: &Puzzle) -> String {
        name(self.cell, puzzle)
    }

    /// The name of the rule or the unit that forced it, or that ended its branch.
    pub fn rule(self, puzzle: &Puzzle) -> Option<String> {
        match self.reason {
            Reason::OnlyCandidate(cause) | Reason::DeadEnd(DeadEnd::NoCandidate(_, cause)) => {
                Some(puzzle.name_of(cause))
            }
            Reason::OnlyPlace(unit) | Reason::DeadEnd(DeadEnd::NoPlace(unit, _)) => {
                Some(unit.to_string())
            }
            Reason::OneOf(_) | Reason::DeadEnd(DeadEnd::AllTried(_)) => None,
        }
    }

    /// `board` is the one after the move or, for a backtrack, the one that failed.
    fn sentence(self, puzzle: &Puzzle, board: &Board) -> String {
        let (Self { digit, depth, .. }, cell) = (self, self.cell_name(puzzle));
        match self.reason {
            Reason::OnlyCandidate(cause) => {
                format!(
                    "{cell} can only be {digit}, as {}",
                    board.account(puzzle, self.cell.into(), cause)
                )
            }
            Reason::OnlyPlace(unit) => {
                phrases::only_place(cell, digit, unit) + &board.keeping_out(puzzle, unit, digit)
            }
            Reason::OneOf(options) => phrases::guess(cell, digit, options, depth),
            Reason::DeadEnd(dead_end) => {
                phrases::backtrack(dead_end.clause(puzzle, board), cell, digit)
            }
        }
    }
}

impl DeadEnd {
    fn clause(self, puzzle: &Puzzle, board: &Board) -> String {
        match self {
            Self::NoCandidate(cell, cause) => {
                format!(
                    "Nothing fits {}, as {}",
                    name(cell, puzzle),
                    board.account(puzzle, cell.into(), cause)
                )
            }
            Self::NoPlace(unit, digit) => {
                phrases::no_place(digit, unit) + &board.keeping_out(puzzle, unit, digit)
            }
            Self::AllTried(cell) => phrases::all_tried(name(cell, puzzle)),
        }
    }
}

fn name(cell: CellId, puzzle: &Puzzle) -> String {
    puzzle.size.cell(cell.into()).to_string()
}
