//! Ties the solver's state to the browser. Each part owns its state, and works on the store alone.

mod address;
mod analysis;
mod keys;
mod loader;
mod panels;
mod run;
mod saving;
mod storage;

use leptos::prelude::*;

use crate::{
    model::{
        playback::{Method, Transport},
        solver::{Action, SolverState, State},
    },
    ui::{
        browser,
        components::{board, player},
        store::Store,
    },
    worker::{client, protocol::Module},
};
use loader::Loader;
pub use panels::Opened;
use panels::Panels;
use run::RunJob;
use storage::BoardStorage;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Solver,
    /// It only plays the run in its address, and never touches storage or the server.
    Embedded,
}

#[derive(Clone, Copy)]
pub struct Controller {
    pub solver: Store<SolverState>,
    pub state: Memo<State>,
    pub run: RunJob,
    pub panels: Panels,
    pub loader: Loader,
    pub storage: BoardStorage,
    /// The puzzle that was last saved, or else the stored one that the page came with.
    pub stored: RwSignal<Option<crate::api::StoredPuzzle>>,
}

impl Store<SolverState> {
    fn act(self, action: Action) {
        self.change(|solver| solver.apply(action));
    }
}

impl Controller {
    pub fn new(solver: SolverState, role: Role) -> Self {
        let solver = Store::new(solver);
        let panels = Panels::new(solver);
        let page = Self {
            solver,
            state: solver.pick(SolverState::state),
            run: RunJob::new(solver),
            panels,
            loader: Loader::new(solver),
            storage: BoardStorage::new(solver),
            stored: RwSignal::new(None),
        };
        Effect::new(move || page.arrive(role));
        browser::name_tab(solver.pick(SolverState::name));
        analysis::keep_analysing(solver, role == Role::Solver);
        saving::keep_saving(solver, page.stored);
        page
    }

    fn arrive(self, role: Role) {
        let kept = (role == Role::Solver).then(BoardStorage::recall).flatten();
        self.act(Action::Arrive { kept, has_reduced_motion: browser::prefers_reduced_motion() });
        keys::listen(self, role);
        match role {
            Role::Solver => {
                self.storage.start();
                address::keep_in_step(self.solver);
                self.loader.listen();
                self.panels.fetch_later_views(self.solver);
            }
            Role::Embedded => address::follow_embedded(self.solver),
        }
        client::warm(Module::Search);
    }

    pub fn act(self, action: Action) {
        self.solver.act(action);
    }

    /// A handler for a button that always sends the same action.
    pub fn acting(self, action: fn() -> Action) -> impl Fn() + Copy + Send + Sync {
        move || self.act(action())
    }

    pub fn solve(self) {
        self.act(Action::Solve);
        browser::scroll_to_top();
        player::focus();
    }

    pub fn edit(self) {
        self.act(Action::ShowClues);
        board::focus();
    }

    pub fn begin_setting(self) {
        self.act(Action::SetSetting(true));
        board::focus();
    }

    /// During a run this starts another, which must be in view.
    pub fn choose_method(self, method: Method) {
        self.act(Action::ChooseMethod(method));
        if self.state.get_untracked() == State::Watching {
            browser::scroll_to_top();
        }
    }

    pub fn present(self) {
        if self.state.get_untracked() != State::Watching {
            self.act(Action::SolveAndWait);
        }
        if self.state.get_untracked() == State::Watching {
            self.panels.wants_stage.set(true);
            browser::enter_full_screen();
        }
    }

    /// A run stands still while a dialog about it is open.
    pub fn open(self, opened: Opened) {
        self.act(Action::Transport(Transport::Pause));
        self.panels.opened.set(Some(opened));
    }

    /// Whether the puzzle on the board is one that this visitor has saved.
    pub fn can_share(self) -> Memo<bool> {
        let puzzle = self.solver.pick(|solver| solver.puzzle().clone());
        let own = Memo::new(move |_| {
            self.stored.get().filter(|own| own.mine).map(|own| own.titled().puzzle)
        });
        Memo::new(move |_| own.read().as_ref() == Some(&*puzzle.read()))
    }

    pub fn copy_link(self) {
        address::copy_link(self.solver);
    }
}
