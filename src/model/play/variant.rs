//! Help with a variant: a wrong digit first, then a forced move, and failing that a cell revealed.

use super::{Help, Phase, Play, help};
use crate::{
    model::{game::Deed, keys::LAST_NUMERAL},
    sudoku::{
        Clues,
        picture::{Spot, Values},
        search::shown::Moment,
        words,
    },
};

/// A cage with more combinations than this has them counted, and not listed.
const COMBINATIONS_LISTED: usize = 12;

impl Play {
    /// The board on which a forced move is wanted.
    pub fn wanted_forced_move(&self) -> Option<Clues> {
        (self.help == Some(Help::Seeking)).then(|| self.game.sheet().board())
    }

    pub(super) fn seek_forced_move(&mut self) {
        let wrong = self.wrong_among(&self.game.sheet().cells().collect::<Vec<_>>());
        self.game.hints = self.game.hints.saturating_add((!wrong.is_empty()).into());
        self.help = Some(match wrong.is_empty() {
            true => Help::Seeking,
            false => help::remark_on(self.wrong_digits(&wrong), wrong),
        });
    }

    pub(super) fn take_forced_move(&mut self, board: &Clues, found: Option<Box<Moment>>) {
        if self.wanted_forced_move().as_ref() == Some(board) {
            self.game.hints = self.game.hints.saturating_add(found.is_some().into());
            self.help =
                Some(found.map_or(Help::Stuck, |moment| Help::Forced { moment, is_told: false }));
        }
    }

    /// The selected cell or, if that is filled, the one with the fewest candidates.
    pub(super) fn cell_to_reveal(&self) -> Option<usize> {
        let sheet = self.game.sheet();
        let tightness = |&cell: &usize| {
            (cell != self.cursor, sheet.candidates(cell, &self.facts.plan).iter().count())
        };
        sheet.empty().into_iter().min_by_key(tightness)
    }

    pub(super) fn reveal(&mut self, cell: Option<usize>) {
        if let Some((cell, solution)) = cell.zip(self.facts.solution()) {
            let spot = Spot { cell, value: solution[cell] };
            self.perform(Deed::Step {
                place: vec![spot],
                eliminate: Vec::new(),
                pruned: self.pruned_by([spot]),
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
            Some((self.facts.plan.combinations(board.digits(), cell)?.1.len(), cell))
        });
        let lead =
            counted.min().and_then(|(_, cell)| self.combinations_at(cell)).map(|cage| cage + " ");
        format!(
            "No single rule forces a digit here. {}You can have any cell revealed.",
            lead.unwrap_or_default()
        )
    }

    fn combinations_at(&self, cell: usize) -> Option<String> {
        let (plan, board) = (&self.facts.plan, self.game.sheet().board());
        let (cage, sets) =
            plan.combinations(board.digits(), cell).filter(|_| self.phase() == Phase::Playing)?;
        let joiner = if board.side() > LAST_NUMERAL.into() { "+" } else { "" };
        let spelled = |set: &Values| {
            set.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(joiner)
        };
        let sets = match sets.len() {
            0 => "no digits that fit".into(),
            1..=COMBINATIONS_LISTED => words::list(sets.iter().map(spelled), "or"),
            count => format!("any of {count} sets of digits"),
        };
        Some(words::sentence(&format!("{} holds {sets}", plan.layout.figures[cage].name)))
    }
}
