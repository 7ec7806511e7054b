//! Recognising a daily puzzle that came from a link or a paste, and not from the calendar.

use super::{Phase, Play};
use crate::{
    model::daily::Daily,
    sudoku::{Grid, logic::Level},
};

impl Play {
    /// A finished puzzle that may be a daily, and its level. To know, the dailies must be made.
    pub fn wanted_comparison_with_dailies(&self) -> Option<(Grid, Level)> {
        let is_open_question = self.phase() == Phase::Finished
            && self.game.daily.is_none()
            && !self.game.was_made
            && self.compared_with_dailies.as_ref() != Some(self.clues());
        let clues = self.clues().classic().filter(|_| is_open_question)?;
        Some((clues, self.difficulty?.rating.level()))
    }

    pub(super) fn take_daily(&mut self, clues: Grid, daily: Option<Daily>) {
        if *self.clues() == clues {
            self.compared_with_dailies = Some(clues.into());
            self.game.daily = self.game.daily.or(daily);
        }
    }
}
