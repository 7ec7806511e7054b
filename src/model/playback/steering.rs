//! "You choose the guess": the guesses that a person has made, and how their run compares.

use crate::{
    model::compare::standings::Finish,
    sudoku::{
        AnyPuzzle, CellDigit, Digits,
        search::{
            AwaitedGuess, Outcome, Strategy,
            view::{Moment, Progress},
        },
        words,
    },
};

#[derive(Clone, Default)]
pub struct Steering {
    pub guesses: Vec<CellDigit>,
    /// How far each named strategy has got on the same puzzle. They start when the person is done.
    rivals: Vec<Finish>,
}

/// The cell that the next guess would go in, and the digits that it may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prompt {
    pub cell: usize,
    /// Empty if the cell is filled.
    pub digits: Digits,
    /// A guess here has just failed, so no other cell can be chosen.
    pub is_retry: bool,
}

impl Steering {
    pub fn new(guesses: Vec<CellDigit>) -> Self {
        Self { guesses, rivals: Vec::new() }
    }

    /// The next strategy to run, and the moves that it has made so far. The quickest go first.
    pub fn wanted_rival(&self) -> Option<(Strategy, u64)> {
        match self.rivals.last() {
            Some(&(strategy, Progress { counts, outcome: None, .. })) => {
                Some((strategy, counts.moves()))
            }
            _ => Some((Strategy::ALL.into_iter().rev().nth(self.rivals.len())?, 0)),
        }
    }

    pub fn take_rival(&mut self, strategy: Strategy, progress: Progress) {
        self.rivals.retain(|(other, _)| *other != strategy);
        self.rivals.push((strategy, progress));
    }

    /// The person's moves, and then each strategy's. `None` for one that is still being counted.
    pub fn comparison(&self, own_moves: u64) -> Vec<(&'static str, Option<String>)> {
        let moves_of = |strategy| {
            let (_, progress) = self.rivals.iter().find(|(own, _)| *own == strategy)?;
            let over = if progress.outcome? == Outcome::OverBudget { "over " } else { "" };
            Some(format!("{over}{}", words::number(progress.counts.moves())))
        };
        let rivals = Strategy::ALL.into_iter().rev().map(|one| (one.label(), moves_of(one)));
        [("You", Some(words::number(own_moves)))].into_iter().chain(rivals).collect()
    }
}

impl Prompt {
    /// `None` unless the search is waiting at this moment.
    pub fn at(moment: &Moment, cursor: usize) -> Option<Self> {
        Some(match moment.awaited? {
            AwaitedGuess::AnyCell => {
                Self { cell: cursor, digits: Digits(moment.candidates[cursor]), is_retry: false }
            }
            AwaitedGuess::Retry { cell, untried } => Self { cell, digits: untried, is_retry: true },
        })
    }

    pub fn request(self, puzzle: &AnyPuzzle) -> String {
        let (cell, digits) = (puzzle.cell_name(self.cell), words::list(self.digits, "or"));
        match self.digits {
            Digits::NONE => "Your guess: choose an empty cell, and then a digit.".into(),
            _ if self.is_retry => format!("Guess again in {cell}: {digits}."),
            _ => format!("Your guess: {digits} in {cell}, or choose another cell."),
        }
    }

    /// Why this digit can't be guessed.
    pub fn refusal(self, digit: u8, puzzle: &AnyPuzzle) -> Option<String> {
        let (cell, digits) = (puzzle.cell_name(self.cell), words::list(self.digits, "or"));
        match self.digits {
            Digits::NONE => Some(format!("{cell} is filled. Choose an empty cell.")),
            open if open.contains(digit) => None,
            _ => Some(format!("{cell} can't be {digit} now. Choose {digits}.")),
        }
    }
}
