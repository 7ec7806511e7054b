//! Present: the board, the sentence and the tree on the whole screen, for a room to read.

use leptos::{ev, prelude::*};

use super::{controller::Controller, method::CodeToggle, tree::TreePanel, watch::Watching};
use crate::{
    model::{
        editor::keys::Click,
        playback::Playback,
        solver::{Action, SolverState},
    },
    ui::{
        browser,
        components::{
            board::{self, Drawing},
            buttons::Button,
            player,
            status::StatusLines,
        },
    },
};

#[component]
pub fn Stage(page: Controller) -> impl IntoView {
    let (solver, is_blanked) = (page.solver, RwSignal::new(false));
    let keys = window_event_listener(ev::keydown, move |event| {
        let click = board::key_for_page(&event)
            .filter(|_| !browser::is_within(&event, "select"))
            .and_then(|key| key.click());
        match click {
            Some(Click::Blank) => is_blanked.set(!is_blanked.get_untracked()),
            Some(Click::Transport(_)) if is_blanked.get_untracked() => is_blanked.set(false),
            Some(Click::Transport(transport)) => page.act(Action::Transport(transport)),
            None => return,
        }
        event.prevent_default();
    });
    let screen = window_event_listener_untyped("fullscreenchange", move |_| {
        if document().fullscreen_element().is_none() {
            page.panels.wants_stage.set(false);
        }
    });
    player::focus();
    on_cleanup(move || {
        keys.remove();
        screen.remove();
        browser::set_theme("");
        browser::leave_full_screen();
        player::focus();
    });
    let choose_theme = move |event| {
        browser::set_theme(&event_target_value(&event));
        // The clicker's keys must not go on to choose among the themes.
        player::focus();
    };
    let click = move |event: ev::MouseEvent| {
        is_blanked.set(false);
        // Nor must they go on to work a control that the mouse has touched.
        if event.detail() > 0 && !browser::is_within(&event, "select") {
            player::focus();
        }
    };
    let search = solver.pick(|solver| {
        solver.watch().filter(|watch| watch.search().is_some()).map(|watch| watch.ticket)
    });
    view! {
        <div class="stage" class:blanked=is_blanked on:click=click>
            <div class:moving=solver.pick(|solver| solver.playback().is_some_and(Playback::is_readable))>
                <Drawing picture=solver.pick(SolverState::picture) />
            </div>
            <div class="beside-board">
                <div hidden=solver.pick(|solver| solver.playback().is_some())><StatusLines status=solver.pick(SolverState::status) /></div>
                <Watching page />
                {move || search.get().map(|ticket| view! { <TreePanel page ticket /> }.into_any())}
                <div class="controls">
                    <div hidden=move || search.get().is_none()><CodeToggle page /></div>
                    <select aria-label="Theme" on:change=choose_theme>
                        <option value="">"This device's theme"</option>
                        <option value="light">"Light"</option>
                        <option value="dark">"Dark"</option>
                    </select>
                    <Button label="Stop presenting" class="quiet" press=move || page.panels.wants_stage.set(false) />
                </div>
            </div>
        </div>
    }
    .into_any()
}
