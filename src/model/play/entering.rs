//! Entering a game's clues and rules, with the solver's editor.

use super::{
    Environment, Phase, Play,
    game::{Edit, Game},
    settings,
};
use crate::{
    model::{
        editor::{Change, Gesture, keys::Input},
        status::Notice,
        storage,
    },
    sudoku::{PuzzleKind, words},
};

impl Play {
    /// A board with nothing on it becomes one of that kind.
    pub(super) fn choose_kind(&mut self, kind: PuzzleKind, environment: Environment) {
        let is_untouched = self.phase() == Phase::Blank || *self.puzzle() == self.kind.blank();
        (self.kind, self.settings.kind) = (kind, kind);
        // If storage is failing, the warning about the game already says so.
        _ = storage::write(environment.storages.shared, settings::KEY, &self.settings);
        if is_untouched {
            self.start_blank(environment);
        }
    }

    pub(super) fn start_blank(&mut self, environment: Environment) {
        self.switch_to(Game::new(self.kind.blank().into()), environment);
    }

    /// Whether the tools for drawing rules are on offer. A classic has no need of them.
    pub fn has_drawing_tools(&self) -> bool {
        let is_meant = self.kind != PuzzleKind::Classic || self.sketch.is_drawing();
        self.phase().takes_clues() && (is_meant || self.puzzle().classic().is_none())
    }

    pub(super) fn enter(&mut self, gesture: Gesture, environment: Environment) {
        let before = self.puzzle().clone();
        self.help = None;
        match (gesture, self.sketch.make(gesture, &before)) {
            (Gesture::Input(input @ (Input::Undo | Input::Redo)), _) => {
                self.change(if input == Input::Undo { Game::undo } else { Game::redo });
                self.sketch.select_change(&before, self.game.puzzle());
            }
            (_, Ok(Some(change))) => self.keep_change(change, environment),
            (_, Ok(None)) => {}
            (_, Err(refusal)) => self.remark(Notice::from(refusal)),
        }
        if !self.puzzle().has_rules_of(&before) {
            self.kind = self.kind.while_entering(self.puzzle());
        }
    }

    /// A game keeps to one size, so another size starts a new one.
    fn keep_change(&mut self, Change { puzzle, is_same_step }: Change, environment: Environment) {
        if puzzle.side() != self.puzzle().side() {
            return self.switch_to(Game::new(puzzle.into()), environment);
        }
        if is_same_step {
            self.change(Game::undo);
        }
        let typed = (0..puzzle.area()).find(|&cell| puzzle.clue(cell) != self.puzzle().clue(cell));
        self.perform(match typed {
            Some(cell) => Edit::Clue(cell, puzzle.clue(cell)),
            None => Edit::Clues(puzzle),
        });
    }

    /// What is wrong with the rules so far, or what to do with the tool in hand.
    pub(super) fn remark_on_entry(&self) -> Option<String> {
        let (rules, prompt) = (&self.analysis.rules, self.sketch.prompt().map(String::from));
        let fault = || Some(words::sentence(&rules.fault.as_ref()?.to_string()));
        let gap = || Some(rules.gaps.first()?.text.clone());
        let help = || self.sketch.is_drawing().then(|| self.sketch.tool().help.into());
        match self.sketch.is_mid_sum() {
            true => prompt,
            false => fault()
                .or_else(|| self.analysis.impossible_rules())
                .or(prompt)
                .or_else(gap)
                .or_else(|| help().filter(|_| self.phase() == Phase::Blank)),
        }
    }
}
