//! Help where no technique gives a step: a cage's combinations, and revealing a cell.

use super::{Phase, Play, game::Edit};
use crate::{
    model::editor::keys::LAST_NUMERAL,
    sudoku::{CellDigit, Digits, words},
};

/// A cage with more combinations than this has them counted, and not listed.
const COMBINATIONS_LISTED: usize = 12;

impl Play {
    /// The selected cell or, if that is filled, the one with the fewest candidates.
    pub(super) fn cell_to_reveal(&self) -> Option<usize> {
        let (board, rules) = (self.game.sheet().board(), &self.analysis.rules);
        let order = |&cell: &usize| (cell != self.cursor, rules.candidates(&board, cell).len());
        self.game.sheet().empty().into_iter().min_by_key(order)
    }

    pub(super) fn reveal(&mut self, cell: Option<usize>) {
        if let Some((cell, solution)) = cell.zip(self.analysis.solution()) {
            let placed = CellDigit { cell, digit: solution[cell] };
            self.perform(Edit::Step {
                place: vec![placed],
                eliminate: Vec::new(),
                pruned: self.pruned_by([placed]),
            });
        }
    }

    /// "The cage of 7 at r1c1 holds 16, 25 or 34.", for the cage that the cursor is in.
    pub fn combinations(&self) -> Option<String> {
        self.combinations_at(self.cursor)
    }

    /// With no forced move, the cage that has the fewest combinations is the place to think.
    pub(super) fn when_stuck(&self) -> String {
        let (board, empty) = (self.game.sheet().board(), self.game.sheet().empty());
        let counted = empty.into_iter().filter_map(|cell| {
            Some((self.analysis.rules.combinations(&board, cell)?.1.len(), cell))
        });
        let cage =
            counted.min().and_then(|(_, cell)| self.combinations_at(cell)).map(|cage| cage + " ");
        format!(
            "No single rule forces a digit here. {}You can have any cell revealed.",
            cage.unwrap_or_default()
        )
    }

    fn combinations_at(&self, cell: usize) -> Option<String> {
        let (cage, sets) = self
            .analysis
            .rules
            .combinations(&self.game.sheet().board(), cell)
            .filter(|_| self.phase() == Phase::Playing)?;
        let joiner = if self.puzzle().side() > LAST_NUMERAL.into() { "+" } else { "" };
        let spelled =
            |set: &Digits| set.map(|digit| digit.to_string()).collect::<Vec<_>>().join(joiner);
        let sets = match sets.len() {
            0 => "no digits that fit".into(),
            1..=COMBINATIONS_LISTED => words::list(sets.iter().map(spelled), "or"),
            count => format!("any of {count} sets of digits"),
        };
        Some(words::sentence(&format!("{cage} holds {sets}")))
    }
}
