//! Recognising a daily puzzle that came from a link or a paste, and not from the calendar.

use super::{Phase, Play, daily::Daily};
use crate::sudoku::{AnyPuzzle, PuzzleKind, logic::Level};

impl Play {
    /// A finished puzzle that may be a daily, with its kind and level. Only generating the dailies can tell.
    pub fn wanted_comparison_with_dailies(&self) -> Option<(AnyPuzzle, PuzzleKind, Level)> {
        let is_open_question = self.phase() == Phase::Finished
            && self.game.daily.is_none()
            && !self.game.was_made
            && self.compared_with_dailies.as_ref() != Some(self.puzzle());
        let level = self.analysis.difficulty().filter(|_| is_open_question)?.rating.level();
        let mut kinds = [PuzzleKind::Classic, PuzzleKind::Killer].into_iter();
        Some((self.puzzle().clone(), kinds.find(|kind| kind.describes(self.puzzle()))?, level))
    }

    pub(super) fn take_daily(&mut self, puzzle: AnyPuzzle, daily: Option<Daily>) {
        if *self.puzzle() == puzzle {
            self.compared_with_dailies = Some(puzzle);
            self.game.daily = self.game.daily.or(daily);
        }
    }
}
