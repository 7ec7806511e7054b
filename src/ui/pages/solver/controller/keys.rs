//! The keys that work anywhere on the solver's page.

use leptos::{
    ev::{self, KeyboardEvent},
    prelude::*,
};

use super::{Controller, Role};
use crate::{
    model::{
        editor::keys::Click,
        playback::Transport,
        solver::{Action, SolverState, State},
    },
    ui::{
        browser,
        components::{board, player},
    },
};

pub fn listen(page: Controller, role: Role) {
    window_event_listener(ev::keydown, move |event| {
        let is_presenting = page.panels.wants_stage.get_untracked();
        if is_presenting && present(page, &event)
            || watch(page, &event)
            || role == Role::Solver && !is_presenting && edit(page, &event)
        {
            event.prevent_default();
        }
    });
}

/// This and the two below return whether the key was theirs.
fn present(page: Controller, event: &KeyboardEvent) -> bool {
    let is_blanked = page.panels.is_blanked;
    if is_blanked.get_untracked() {
        // The key that blanked the screen may still be down.
        is_blanked.set(event.repeat());
        player::focus();
        return true;
    }
    let Some(key) = board::key_for_page(event) else { return false };
    match key.click().filter(|_| !browser::is_within(event, "select")) {
        _ if key.name == "Escape" => page.panels.wants_stage.set(false),
        Some(Click::Advance { forwards }) => page.act(Action::Advance { forwards }),
        Some(Click::PlayOrPause) => page.act(Action::Transport(Transport::Toggle)),
        Some(Click::Blank) => {
            page.act(Action::Transport(Transport::Pause));
            is_blanked.set(!event.repeat());
        }
        None => return false,
    }
    true
}

fn watch(page: Controller, event: &KeyboardEvent) -> bool {
    let (state, is_steering, side) =
        page.solver.peek(|it| (it.state(), it.is_steering(), it.puzzle().side()));
    let action = match player::transport_of(event).filter(|_| state == State::Watching) {
        Some(transport) => Action::Transport(transport),
        None if is_steering && let Some(input) = board::input_of(event, side) => {
            Action::Input(input)
        }
        None => return false,
    };
    page.act(action);
    true
}

fn edit(page: Controller, event: &KeyboardEvent) -> bool {
    let is_watching = || page.solver.peek(SolverState::state) == State::Watching;
    let is_escape = board::key_for_page(event).is_some_and(|key| key.name == "Escape")
        && !browser::has_open_popover();
    let (cursor, side) =
        page.solver.peek(|solver| (solver.editor.cursor(), solver.puzzle().side()));
    page.act(match board::input_of(event, side) {
        _ if is_watching() && is_escape => Action::ShowClues,
        Some(input) => Action::Input(input),
        None if !is_watching()
            && let Some((cell, pick)) = board::move_of(event, cursor, side) =>
        {
            Action::Pick(cell, pick)
        }
        None => return false,
    });
    if !is_watching() {
        board::focus();
    }
    true
}
