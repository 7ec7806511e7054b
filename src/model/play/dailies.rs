//! Recognising a daily puzzle that came from a link or a paste, and not from the calendar.

use super::{Phase, Play, daily::Daily};
use crate::sudoku::{AnyPuzzle, logic::Level};

impl Play {
    /// A finished puzzle that may be a daily, and its level. Only generating the dailies can tell.
    pub fn wanted_comparison_with_dailies(&self) -> Option<(AnyPuzzle, Level)> {
        let is_open_question = self.phase() == Phase::Finished
            && self.game.daily.is_none()
            && !self.game.was_made
            && self.compared_with_dailies.as_ref() != Some(self.puzzle());
        let level = self.analysis.difficulty().filter(|_| is_open_question)?.rating.level();
        Some((self.puzzle().clone(), level))
    }

    pub(super) fn take_daily(&mut self, puzzle: AnyPuzzle, daily: Option<Daily>) {
        if *self.puzzle() == puzzle {
            self.compared_with_dailies = Some(puzzle);
            self.game.daily = self.game.daily.or(daily);
        }
    }
}
