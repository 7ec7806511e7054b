//! Getting a puzzle for the board: from the library, the generator, a paste, a file or a photo.

use leptos::prelude::*;

use crate::{
    api,
    model::{
        loading::{LoadFrom, Loaded},
        solver::{Action, SolverState},
    },
    ui::{
        browser, calls,
        components::photo::Picked,
        failure::Failure,
        intake::{self, ReadScope, Source},
        store::Store,
        tasks::{Task, Ticketed},
    },
};

#[derive(Clone, Copy)]
pub struct Loader {
    solver: Store<SolverState>,
    task: Ticketed<Task>,
    pub photo: Picked,
}

impl Loader {
    pub fn new(solver: Store<SolverState>) -> Self {
        let task = Ticketed::new(solver.pick(|solver| solver.supply.pending.ticket()));
        Self { solver, task, photo: Picked::new(None) }
    }

    /// From now on it takes whatever is pasted or dropped on the page.
    pub fn listen(self) {
        intake::listen_for_one(move |source| match source {
            Ok(source) => self.read(source),
            Err(refusal) => self.solver.act(Action::Notify(refusal)),
        });
    }

    pub fn is_busy_with(self, source: LoadFrom) -> Memo<bool> {
        self.solver.pick(move |solver| solver.supply.pending.source() == Some(source))
    }

    /// It avoids the puzzles that were loaded lately, if it can.
    pub fn load(self) {
        let call = self.solver.peek(|SolverState { supply, .. }| {
            let level = supply.wanted_level().map(|level| level.to_string());
            let except = supply.recent_ids.iter().map(i64::to_string).collect::<Vec<_>>().join(",");
            api::random_puzzle(
                level,
                Some(except),
                Some(supply.kind.name()),
                Some(supply.wants_starter()),
            )
        });
        self.start(LoadFrom::Library, calls::stored(call));
    }

    pub fn generate(self) {
        let (kind, level) = self.solver.peek(|solver| (solver.supply.kind, solver.supply.level));
        self.start(LoadFrom::Generator, calls::new_puzzle(kind, level));
    }

    pub fn read(self, source: Source) {
        match source.picture() {
            Some(file) => self.photo.set(Some(file.clone())),
            None => self.start(LoadFrom::Reader, source.first_puzzle(ReadScope::Clues)),
        }
    }

    /// Shows at once a puzzle that has already been read.
    pub fn show(self, loaded: Loaded) {
        self.start(LoadFrom::Reader, async { Ok(loaded) });
    }

    fn start(
        self,
        source: LoadFrom,
        work: impl Future<Output = Result<Loaded, Failure>> + 'static,
    ) {
        self.solver.act(Action::BeginLoad(source));
        self.task.start(|ticket| async move {
            self.solver.act(Action::Loaded(ticket, work.await.map(Box::new).map_err(Into::into)));
        });
        browser::scroll_to_top();
    }
}
