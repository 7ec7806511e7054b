//! The ways to fill the cage that the cursor is in.

use super::{Phase, Play};
use crate::sudoku::words;

/// A cage with more combinations than this has them counted, and not listed.
const COMBINATIONS_LISTED: usize = 12;

impl Play {
    /// Whether the page has a button that shows them.
    pub fn offers_combinations(&self) -> bool {
        let has_cages = self.analysis.rules.puzzle.rules.iter().any(|rule| rule.is_cage());
        has_cages && self.phase() == Phase::Playing && self.offer().is_none() && !self.has_hint()
    }

    /// Such as "The cage of 7 at r1c1 holds 1+6, 2+5 or 3+4."
    pub(super) fn combinations(&self) -> Option<String> {
        let board = self.shows_combinations.then(|| self.game.sheet().board())?;
        let (cage, sets) = self.analysis.rules.combinations(&board, self.cursor)?;
        let sets = match sets.len() {
            0 => "no digits that fit".into(),
            1..=COMBINATIONS_LISTED => {
                words::list(sets.iter().map(|&set| words::joined(set, "+")), "or")
            }
            count => format!("any of {count} sets of digits"),
        };
        Some(words::sentence(&format!("{cage} holds {sets}")))
    }
}
