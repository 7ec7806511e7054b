//! Which dialogs and views are open, and fetching the code that draws them.

use leptos::prelude::*;

use crate::{
    model::solver::{Action, SolverState, State},
    ui::{
        components::pad,
        pages::solver::on_demand::{self, LaterViews},
        store::Store,
        tasks,
    },
};

/// A dialog.
#[derive(Clone, Copy, PartialEq)]
pub enum Opened {
    Embed,
    Export,
    Film,
    Kind,
    Print,
    Recent,
    Rules,
    Share,
}

#[derive(Clone, Copy)]
pub struct Panels {
    /// `None` until their code has been fetched.
    pub later_views: RwSignal<Option<LaterViews>>,
    pub opened: RwSignal<Option<Opened>>,
    /// The Present button has been pressed. This is cleared when the run is left.
    pub wants_stage: RwSignal<bool>,
    /// The presenter has blacked the screen out.
    pub is_blanked: RwSignal<bool>,
    pub prints_solution: RwSignal<bool>,
    pub is_zoomed: RwSignal<bool>,
}

impl Panels {
    pub fn new(solver: Store<SolverState>) -> Self {
        let [wants_stage, is_blanked, prints_solution] = [false; 3].map(RwSignal::new);
        let panels = Self {
            later_views: RwSignal::new(None),
            opened: RwSignal::new(None),
            wants_stage,
            is_blanked,
            prints_solution,
            is_zoomed: pad::remembered_zoom(),
        };
        let is_watching = solver.pick(|solver| solver.state() == State::Watching);
        Effect::new(move || {
            if !is_watching.get() {
                wants_stage.set(false);
            }
        });
        panels
    }

    pub fn is_presenting(self) -> bool {
        self.wants_stage.get() && self.later_views.read().is_some()
    }

    /// Fetches the views once there is a puzzle or a tool. Each run or dialog retries a failure.
    pub fn fetch_later_views(self, solver: Store<SolverState>) {
        let occasion = solver.pick(|solver| {
            let is_due = solver.state() != State::Empty || solver.has_tools();
            (is_due, solver.watch().map(|watch| watch.ticket))
        });
        let wanted = Memo::new(move |_| {
            let ((is_due, run), opened) = (occasion.get(), self.opened.get());
            let is_wanted = (is_due || opened.is_some()) && self.later_views.read().is_none();
            is_wanted.then_some((run, opened))
        });
        tasks::run_in_turn(wanted, move |occasion| async move {
            match (tasks::fetched(on_demand::later_views()).await, occasion) {
                (Ok(views), _) => self.later_views.set(Some(views)),
                (Err(_), (None, None)) => {}
                (Err(error), _) => {
                    self.opened.set(None);
                    solver.act(Action::Notify(error.into()));
                }
            }
        });
    }
}
