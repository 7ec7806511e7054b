//! The five buttons that are one click away in every state, and the menu of the rest.

use leptos::prelude::*;

use super::controller::{Controller, Opened};
use crate::{
    model::{
        link::Link,
        loading::LoadFrom,
        solver::{Action, SolverState, State},
    },
    ui::components::{board, buttons::Button, menu::Menu},
};

#[component]
pub fn Buttons(page: Controller) -> impl IntoView {
    let (Controller { solver, state, .. }, opened, later_views) =
        (page, page.panels.opened, page.panels.later_views);
    let primary_in =
        move |own| Signal::derive(move || if state.get() == own { "primary" } else { "" });
    let clear = move || {
        page.act(Action::Clear);
        board::focus();
    };
    let compare = solver.pick(|solver| match solver.state() {
        State::Empty => "/compare".into(),
        State::Puzzle | State::Watching => Link::from(solver.titled()).to("/compare"),
    });
    let is_empty = move || state.get() == State::Empty;
    let dialog = move || Some((later_views.get()?.dialog)(page, opened.get()?));
    view! {
        <div class="actions">
            <Button label="Load" class=primary_in(State::Empty) busy=page.loader.is_busy_with(LoadFrom::Library) press=move || page.loader.load() />
            <Button
                label="Solve"
                class=primary_in(State::Puzzle)
                enabled=solver.pick(SolverState::can_solve)
                press=move || page.solve()
            />
            <Button
                label="Show answer"
                class="wide"
                enabled=solver.pick(|solver| solver.analysis.solution().is_some())
                press=page.acting(|| Action::ShowAnswer)
            />
            <Button
                label="Save"
                name="Save".into()
                class="save"
                busy=solver.pick(|solver| solver.saving.wanted().is_some())
                press=page.acting(|| Action::Save)
                attr:title="Others on this server will see what you save"
            />
            <Button label="Clear" press=clear />
            <Menu>
                <Button label="Copy link" press=move || page.copy_link() />
                <Button label="Export…" press=move || opened.set(Some(Opened::Export)) />
                <Button label="Print…" press=move || opened.set(Some(Opened::Print)) />
                <Button label="Recent boards…" press=move || opened.set(Some(Opened::Recent)) />
                <Button label="Size and rules…" press=move || opened.set(Some(Opened::Rules)) />
                <Button label="Present" press=move || page.present() attr:hidden=is_empty />
                <Button label="Embed…" press=move || page.open(Opened::Embed) attr:hidden=is_empty />
                <Button label="Pictures of the run…" press=move || page.open(Opened::Film) attr:hidden=solver.pick(|solver| solver.playback().is_none()) />
                <a class="button" href=compare>"Compare strategies"</a>
            </Menu>
        </div>
        {dialog}
    }
    .into_any()
}
