//! Present: the board, the sentence and the tree on the whole screen, for a room to read.

use leptos::{ev, prelude::*};

use super::{
    board::{DigitsLegend, OtherSymbols, SolverBoard},
    controller::Controller,
    options::CodeToggle,
    tree::TreePanel,
    watch::{Controls, Sentence},
};
use crate::{
    model::solver::SolverState,
    ui::{
        browser,
        components::{
            buttons::Button,
            player,
            status::{Messages, StatusLines},
        },
    },
};

#[component]
pub fn Stage(page: Controller) -> impl IntoView {
    let (solver, is_blanked) = (page.solver, page.panels.is_blanked);
    let screen = window_event_listener_untyped("fullscreenchange", move |_| {
        if document().fullscreen_element().is_none() {
            page.panels.wants_stage.set(false);
        }
    });
    player::focus();
    on_cleanup(move || {
        screen.remove();
        is_blanked.try_set(false);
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
    let picture = solver.pick(SolverState::picture);
    view! {
        <div class="stage" class:blanked=is_blanked on:click=click>
            <SolverBoard page picture />
            <div class="beside-board">
                <Messages>
                    <StatusLines status=solver.pick(SolverState::status) />
                    <Sentence page />
                </Messages>
                <DigitsLegend />
                <OtherSymbols page picture />
                <Controls page />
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
