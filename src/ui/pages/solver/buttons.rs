//! The buttons that each state has in view, and the menu of the rest.

use leptos::prelude::*;

use super::{
    controller::{Controller, Opened},
    options::Options,
};
use crate::{
    model::{
        link::Link,
        loading::LoadFrom,
        solver::{Action, SolverState, State},
    },
    ui::{
        RANDOM_PUZZLE,
        components::{
            board,
            buttons::Button,
            menu::Menu,
            until_live,
            ways::{PhotoButton, TextButtons},
        },
        intake::ReadScope,
    },
};

#[component]
pub fn Actions(page: Controller) -> impl IntoView {
    let Controller { solver, state, .. } = page;
    let (opened, later_views) = (page.panels.opened, page.panels.later_views);
    let is_empty = Memo::new(move |_| state.get() == State::Empty);
    let own_buttons = move || match state.get() {
        State::Empty => view! { <Ways page /> }.into_any(),
        State::Puzzle => {
            let play = solver.pick(|solver| Link::from(solver.titled().untitled()).to("/play"));
            view! {
                {solve(page, "primary")}
                <a class="button" href=play aria-label="Play, with hints" on:click=move |_| page.storage.hand_over_to_play()>
                    "Play"<span class="spare">", with hints"</span>
                </a>
                {save(page)}
            }
            .into_any()
        }
        State::Watching => edit_clues(page, "wide"),
    };
    view! {
        <div class="actions">
            <Load page is_primary=is_empty />
            {own_buttons}
            {move || (!is_empty.get()).then(|| view! { <Options page /> }.into_any())}
            <More page />
        </div>
        {move || Some((later_views.get()?.dialog)(page, opened.get()?))}
    }
    .into_any()
}

/// Until the page is live this is a link, which `public/early-load.js` follows.
#[component]
fn Load(page: Controller, is_primary: Memo<bool>) -> impl IntoView {
    let (is_live, busy) = (until_live::is_live(), page.loader.is_busy_with(LoadFrom::Library));
    let class = Signal::derive(move || if is_primary.get() { "primary" } else { "" });
    let button = move || {
        view! { <Button label="Load" class busy press=move || page.loader.load() attr:id="load" /> }
    };
    let link = move || {
        view! { <a id="load" class=format!("button {}", class.get()) href=RANDOM_PUZZLE>"Load"</a> }
    };
    move || if is_live.get() { button().into_any() } else { link().into_any() }
}

/// The ways to another puzzle, other than Load.
#[component]
pub fn Ways(page: Controller) -> impl IntoView {
    let read = move |source| page.loader.read(source);
    let label =
        page.solver.pick(|solver| solver.supply.choice().unwrap_or("Kind and level".into()) + "…");
    view! {
        <PhotoButton read />
        <TextButtons scope=ReadScope::Clues read bring=move |loaded| page.loader.show(loaded) />
        <Button
            label
            name="Kind and level…".into()
            class="quiet kind"
            busy=page.loader.is_busy_with(LoadFrom::Generator)
            press=move || page.panels.opened.set(Some(Opened::Kind))
        />
    }
    .into_any()
}

#[component]
fn More(page: Controller) -> impl IntoView {
    let (Controller { solver, state, .. }, opened) = (page, page.panels.opened);
    let compare = solver.pick(|solver| match solver.state() {
        State::Empty => "/compare".into(),
        State::Puzzle | State::Watching => {
            let method =
                Some(solver.method()).filter(|it| it.strategy().is_some_and(|it| it.is_custom()));
            Link { method, ..solver.titled().into() }.to("/compare")
        }
    });
    let is_empty = move || state.get() == State::Empty;
    let can_share = page.can_share();
    let are_out_of_view = Memo::new(move |_| state.get() != State::Puzzle);
    let main_buttons =
        move || (solve(page, ""), show_answer(page, ""), save(page), clear(page, ""));
    view! {
        <Menu>
            {move || are_out_of_view.get().then(|| main_buttons().into_any())}
            <Button label="Copy link" press=move || page.copy_link() attr:hidden=is_empty />
            <Button label="Share or publish…" press=move || opened.set(Some(Opened::Share)) attr:hidden=move || !can_share.get() />
            <Button label="Export…" press=move || opened.set(Some(Opened::Export)) attr:hidden=is_empty />
            <Button label="Print…" press=move || opened.set(Some(Opened::Print)) />
            <Button label="Recent boards…" press=move || opened.set(Some(Opened::Recent)) />
            <Button label="Size and rules…" press=move || opened.set(Some(Opened::Rules)) />
            <Button label="Set a puzzle" press=move || page.begin_setting() attr:hidden=solver.pick(|solver| solver.is_setting) />
            <Button label="Present" press=move || page.present() attr:hidden=is_empty />
            <Button label="Embed…" press=move || page.open(Opened::Embed) attr:hidden=is_empty />
            <Button label="Pictures of the run…" press=move || page.open(Opened::Film) attr:hidden=solver.pick(|solver| solver.playback().is_none()) />
            <a class="button" href=compare>"Compare strategies"</a>
        </Menu>
    }
    .into_any()
}

fn solve(page: Controller, class: &'static str) -> AnyView {
    let enabled = page.solver.pick(SolverState::can_solve);
    view! { <Button label="Solve" class enabled press=move || page.solve() /> }.into_any()
}

fn save(page: Controller) -> AnyView {
    view! {
        <Button
            label="Save"
            name="Save".into()
            busy=page.solver.pick(|solver| solver.saving.wanted().is_some())
            press=page.acting(|| Action::Save)
            attr:title="Keeps it under Mine. Nobody else sees it unless you share it"
        />
    }
    .into_any()
}

pub fn show_answer(page: Controller, class: &'static str) -> AnyView {
    let enabled = page.solver.pick(|solver| solver.analysis.solution().is_some());
    view! { <Button label="Show answer" class enabled press=page.acting(|| Action::ShowAnswer) /> }
        .into_any()
}

pub fn clear(page: Controller, class: &'static str) -> AnyView {
    let press = move || {
        page.act(Action::Clear);
        board::focus();
    };
    view! { <Button label="Clear" class press /> }.into_any()
}

pub fn edit_clues(page: Controller, class: &'static str) -> AnyView {
    view! { <Button label="Edit clues" class press=move || page.edit() /> }.into_any()
}
