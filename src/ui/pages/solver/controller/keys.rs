//! The keys that work anywhere on the solver's page.

use leptos::{ev, prelude::*};

use crate::{
    model::solver::{Action, SolverState, State},
    ui::{
        browser,
        components::{board, player},
        store::Store,
    },
};

pub fn listen_for_playback(solver: Store<SolverState>) {
    window_event_listener(ev::keydown, move |event| {
        if let Some(transport) = player::transport_of(&event)
            .filter(|_| solver.peek(SolverState::state) == State::Watching)
        {
            event.prevent_default();
            solver.act(Action::Transport(transport));
        }
    });
}

/// While `is_presenting`, the only key that it takes is Escape.
pub fn listen_for_editing(solver: Store<SolverState>, is_presenting: RwSignal<bool>) {
    window_event_listener(ev::keydown, move |event| {
        let is_watching = solver.peek(SolverState::state) == State::Watching;
        let is_escape = board::key_for_page(&event).is_some_and(|key| key.name == "Escape")
            && !browser::has_open_popover();
        let (cursor, side) = solver.peek(|solver| (solver.editor.cursor(), solver.puzzle().side()));
        solver.act(match board::input_of(&event, side) {
            _ if is_presenting.get_untracked() => return is_presenting.set(!is_escape),
            _ if is_watching && is_escape => Action::ShowClues,
            Some(input) => Action::Input(input),
            None if !is_watching
                && let Some((cell, pick)) = board::move_of(&event, cursor, side) =>
            {
                Action::Pick(cell, pick)
            }
            None => return,
        });
        event.prevent_default();
        if solver.peek(SolverState::state) != State::Watching {
            board::focus();
        }
    });
}
