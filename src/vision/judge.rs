//! Verdicts on the readings of one picture, within a limit on the work.

use std::cell::Cell;

use crate::sudoku::{
    AnyPuzzle,
    analysis::{Answer, SolveJob},
    engine::Verdict,
    variant::Puzzle,
};

/// The solver's turns, each of a few milliseconds at most, for all the readings and for any one.
const TURNS: u32 = 400;
const TURNS_FOR_ONE: u32 = 100;

pub struct Judge {
    turns_left: Cell<u32>,
}

impl Judge {
    pub fn new() -> Self {
        Self { turns_left: TURNS.into() }
    }

    /// `None` if it takes too long. A classic's verdict is so quick that it is always given.
    pub fn answer(&self, puzzle: &Puzzle) -> Option<Answer> {
        let (puzzle, last) =
            (AnyPuzzle::from(puzzle.clone()), self.turns_left.get().saturating_sub(TURNS_FOR_ONE));
        let is_over = || {
            self.turns_left.update(|turns| turns.saturating_sub(1));
            self.turns_left.get() <= last
        };
        if puzzle.variant().is_some() && is_over() {
            return None;
        }
        SolveJob::new(&puzzle).run_until(is_over)
    }

    pub fn verdict(&self, puzzle: &Puzzle) -> Option<Verdict> {
        self.answer(puzzle).map(|answer| answer.verdict)
    }

    pub fn is_unique(&self, puzzle: &Puzzle) -> bool {
        self.verdict(puzzle) == Some(Verdict::Unique)
    }
}
