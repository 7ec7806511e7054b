//! Nested chains, which the visitor asks for because they take seconds.

use super::{Desk, State};
use crate::sudoku::{
    Grid,
    logic::{Difficulty, Sounding},
};

/// Always about the clues on the board.
#[derive(Clone, Copy, Default)]
pub struct Deep {
    /// How far an exact rating has got, while one is under way.
    pub sounding: Option<Sounding>,
    /// Whether "Like a person" goes on into nested chains.
    pub is_on: bool,
    /// Whether they have been tried for the rating, which may still be a lower bound.
    is_exhausted: bool,
}

impl Desk {
    pub fn is_deep(&self) -> bool {
        self.deep.is_on
    }

    /// The label of the button that asks for nested chains, when they would tell more.
    pub fn deep_offer(&self) -> Option<&'static str> {
        let reasoning = self.playback().and(self.watch()).and_then(|watch| watch.reasoning());
        let is_bound = self.difficulty.is_some_and(Difficulty::is_lower_bound);
        match self.state() {
            _ if self.can_cancel() || !self.facts.is_unique() => None,
            State::Puzzle if is_bound && !self.deep.is_exhausted => Some("Rate exactly"),
            State::Watching if reasoning?.trials() > 0 && !self.deep.is_on => {
                Some("Use nested chains")
            }
            _ => None,
        }
    }

    pub fn wanted_deep_rating(&self) -> Option<Grid> {
        self.deep.sounding.and(self.clues().classic())
    }

    pub(super) fn go_deep(&mut self) {
        match self.state() {
            _ if self.deep_offer().is_none() => {}
            State::Watching => {
                self.deep.is_on = true;
                self.solve(None);
            }
            _ => (self.deep.sounding, self.notice) = (Some(Sounding::default()), None),
        }
    }

    pub(super) fn take_sounding(&mut self, sounding: Sounding) {
        match self.deep.sounding {
            Some(_) if sounding.is_over() => {
                self.difficulty = Some(sounding.hardest);
                self.deep = Deep { sounding: None, is_on: true, is_exhausted: true };
            }
            Some(_) => self.deep.sounding = Some(sounding),
            None => {}
        }
    }

    /// "At least 11.2 so far, with 214 candidates left."
    pub(super) fn deep_tally(&self) -> Option<String> {
        let Sounding { hardest, candidates } = self.deep.sounding.filter(|one| !one.is_over())?;
        let rating = hardest.rating.max(self.difficulty?.rating);
        Some(format!("At least {rating}, with {candidates} candidates left."))
    }
}
