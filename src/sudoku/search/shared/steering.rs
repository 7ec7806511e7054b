//! A search whose guesses a person chooses. All its other moves are made as ever.

use serde::{Deserialize, Serialize};

use super::{Choice, Domain, MoveKind, Strategy};
use crate::sudoku::{CellDigit, Digits};

/// The guess that a steered search is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum AwaitedGuess {
    /// Any candidate of any empty cell.
    AnyCell,
    /// A guess in this cell has just been taken back, so the next must be one of its other digits.
    Retry { cell: usize, untried: Digits },
}

/// A guess that the search can't make at its turn. The guesses are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("guess {0} of this run isn't open at its turn")]
pub struct ImpossibleGuess(pub usize);

/// The guesses that the person has chosen so far, in order.
#[derive(Clone, Default)]
pub(super) struct Steering<K: Domain>(Vec<Guess<K>>);

#[derive(Clone, Copy)]
struct Guess<K: Domain> {
    cell: K::Cell,
    digit: K::Digit,
    /// The cell's other candidates that hadn't been tried yet.
    untried: Digits,
}

impl<K: Domain> Steering<K> {
    /// The next move of a search that has made `made` guesses, or `None` on a full board.
    pub(super) fn choose(
        &self,
        strategy: Strategy,
        board: &K::Board,
        made: usize,
        taken_back: Option<K::Cell>,
    ) -> Option<Choice<K>> {
        let awaited = match taken_back {
            Some(cell) => match self.untried(cell, made) {
                Digits::NONE => return Some(Choice::Fail(K::all_tried(cell))),
                untried => AwaitedGuess::Retry { cell: K::index(cell), untried },
            },
            None => match strategy.choose::<K>(board)? {
                Choice::Place(.., reason) if K::kind_of(reason) == MoveKind::Guess => {
                    AwaitedGuess::AnyCell
                }
                forced_or_failed => return Some(forced_or_failed),
            },
        };
        Some(self.0.get(made).map_or(Choice::Wait(awaited), |&Guess { cell, digit, .. }| {
            Choice::Place(cell, digit, K::one_of(K::candidates(board, cell)))
        }))
    }

    /// What was left to try in a cell after its latest guess, among the first `made`.
    pub(super) fn untried(&self, cell: K::Cell, made: usize) -> Digits {
        let latest = self.0[..made].iter().rfind(|guess| guess.cell == cell);
        latest.map_or(Digits::NONE, |guess| guess.untried)
    }

    /// Adds the guess that the search is waiting for. `None` if it isn't open.
    pub(super) fn add(
        &mut self,
        board: &K::Board,
        awaited: AwaitedGuess,
        guess: CellDigit,
    ) -> Option<()> {
        let cell = K::empty_cell(board, guess.cell)?;
        let open = match awaited {
            AwaitedGuess::AnyCell => K::candidates(board, cell).map(K::value).collect(),
            AwaitedGuess::Retry { cell, untried } => untried.when(cell == guess.cell),
        };
        let digit = K::candidates(board, cell).find(|&digit| K::value(digit) == guess.digit)?;
        let untried = open - Digits::only(guess.digit);
        open.contains(guess.digit).then(|| self.0.push(Guess { cell, digit, untried }))
    }
}
