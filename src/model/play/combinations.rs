//! The ways to fill the cage that the cursor is in.

use super::{Phase, Play};
use crate::sudoku::words;

/// A cage with more combinations than this has them counted, and not listed.
const COMBINATIONS_LISTED: usize = 12;

impl Play {
    /// Such as "The cage of 7 at r1c1 holds 1+6, 2+5 or 3+4."
    pub fn combinations(&self) -> Option<String> {
        let board = Some(self.game.sheet().board()).filter(|_| self.phase() == Phase::Playing)?;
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
