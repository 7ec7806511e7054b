//! The browser's storage: the board with its history, exact ratings, and this tab's choices.

use leptos::prelude::*;

use crate::{
    model::{
        editor::history::History,
        playback::scenes::Aids,
        solver::{Action, SolverState, exact_rating, history_storage},
        storage::{Fault, read, write},
    },
    sudoku::TitledPuzzle,
    ui::{storage, store::Store},
};

#[derive(Clone, Copy)]
pub struct BoardStorage {
    solver: Store<SolverState>,
    /// Why the board isn't being stored, if it isn't.
    pub fault: RwSignal<Option<Fault>>,
}

impl BoardStorage {
    pub fn new(solver: Store<SolverState>) -> Self {
        Self { solver, fault: RwSignal::new(None) }
    }

    pub fn recall() -> Option<History<TitledPuzzle>> {
        storage::with(history_storage::recall)
    }

    /// From now on it stores every change, and follows another tab that edits the same board.
    pub fn start(self) {
        let changes = self.solver.pick(|solver| solver.editor.history.changes());
        Effect::new(move || {
            // Writing back a history that was only just read could undo another tab's changes.
            if changes.get() > 0 {
                let stored = self.solver.peek(|solver| {
                    storage::with(|storages| {
                        history_storage::keep(&solver.editor.history, storages)
                    })
                });
                self.fault.set(stored.err());
            }
        });
        storage::on_change(move || self.catch_up());
        self.keep_choices();
        self.keep_setting();
        self.keep_ratings();
    }

    /// If this puzzle mends a game's, Play will correct that game without asking again.
    pub fn hand_over_to_play(self) {
        let puzzle = self.solver.peek(|solver| solver.puzzle().clone());
        _ = storage::with(|storages| write(storages.tab, history_storage::HANDOVER_KEY, &puzzle));
    }

    fn catch_up(self) {
        let theirs = self.solver.peek(|solver| {
            storage::with(|storages| history_storage::catch_up(&solver.editor.history, storages))
        });
        theirs.into_iter().for_each(|history| self.solver.act(Action::CatchUp(history)));
    }

    fn keep_ratings(self) {
        self.solver
            .act(Action::RecallRatings(storage::with(|all| exact_rating::recall(all.shared))));
        let latest = self.solver.pick(|solver| solver.exact_ratings.first().cloned());
        Effect::new(move || {
            if let Some((puzzle, difficulty)) = latest.get() {
                storage::with(|storages| exact_rating::keep(storages.shared, &puzzle, difficulty));
            }
        });
    }

    fn keep_setting(self) {
        let key = history_storage::SETTING_KEY;
        // A page that was rendered with a stored puzzle has replaced the one that was being set.
        let is_own = self.solver.peek(|solver| solver.supply.recent_ids.is_empty());
        if is_own && storage::with(|storages| read(storages.tab, key)) == Some(true) {
            self.solver.act(Action::SetSetting(true));
        }
        let is_setting = self.solver.pick(|solver| solver.is_setting);
        Effect::new(move || {
            _ = storage::with(|storages| write(storages.tab, key, &is_setting.get()))
        });
    }

    fn keep_choices(self) {
        if let Some((kind, tool, code)) =
            storage::with(|storages| read(storages.tab, history_storage::CHOICES_KEY))
        {
            self.solver.act(Action::ResumeChoices(kind, tool));
            self.solver.act(Action::ChooseAids(Aids { code, ..Aids::default() }));
        }
        let choices = self.solver.pick(|solver| {
            (solver.supply.kind, solver.editor.sketch.tool_number(), solver.viewer.aids.code)
        });
        Effect::new(move || {
            _ = storage::with(|storages| {
                write(storages.tab, history_storage::CHOICES_KEY, &choices.get())
            })
        });
    }
}
