//! The five buttons that are one click away in every state, and the menu of the rest.

use leptos::prelude::*;

use super::{controller::Controller, export::ExportDialog, recent::RecentDialog};
use crate::{
    model::{
        desk::{Action, State},
        errand::Errand,
        link::Link,
    },
    sudoku::engine::Verdict,
    ui::{
        browser,
        components::{
            board,
            buttons::Button,
            menu::{self, Menu},
            print::PrintDialog,
        },
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Opened {
    Export,
    Print,
    Recent,
}

#[component]
pub fn Actions(page: Controller, with_solution: RwSignal<bool>) -> impl IntoView {
    let Controller { desk, state, .. } = page;
    let primary_in =
        move |own| Signal::derive(move || if state.get() == own { "primary" } else { "" });
    let clear = move || {
        page.act(Action::Clear);
        board::focus();
    };
    let compare = desk.pick(|desk| match desk.state() {
        State::Empty => "/compare".into(),
        State::Puzzle | State::Watching => Link::from(desk.clues()).to("/compare"),
    });
    let opened = RwSignal::new(None);
    let closed = Callback::new(move |()| {
        opened.set(None);
        menu::focus();
    });
    let dialog = move || {
        opened.get().map(|opened| match opened {
            Opened::Export => view! { <ExportDialog page closed /> }.into_any(),
            Opened::Recent => view! { <RecentDialog page closed /> }.into_any(),
            Opened::Print => view! { <PrintDialog with_solution closed /> }.into_any(),
        })
    };
    view! {
        <div class="actions">
            <Button label="Load" class=primary_in(State::Empty) busy=page.is_busy_with(Errand::Load) press=move || page.load() />
            <Button
                label="Solve"
                class=primary_in(State::Puzzle)
                enabled=desk.pick(|desk| desk.answer().verdict != Verdict::Clash)
                press=move || page.solve()
            />
            <Button
                label="Show answer"
                class="wide"
                enabled=desk.pick(|desk| desk.answer().solution.is_some())
                press=page.acting(|| Action::ShowAnswer)
            />
            <Button
                label="Save"
                name="Save".into()
                class="save"
                busy=desk.pick(|desk| desk.wanted_save().is_some())
                press=page.acting(|| Action::Save)
                attr:title="Others on this server will see what you save"
            />
            <Button label="Clear" press=clear />
            <Menu>
                <Button label="Copy link" press=move || page.copy_link() />
                <Button label="Export…" press=move || opened.set(Some(Opened::Export)) />
                <Button label="Print…" press=move || opened.set(Some(Opened::Print)) />
                <Button label="Recent boards…" press=move || opened.set(Some(Opened::Recent)) />
                <a class="button" href=compare>"Compare strategies"</a>
            </Menu>
        </div>
        {dialog}
    }
    .into_any()
}

pub fn focus_save() {
    browser::focus(".actions .save");
}
