//! `/play`: solving by hand, with pencil marks, checks and hints.

mod controller;

use leptos::prelude::*;

use crate::{
    model::{
        errand::Errand,
        legend,
        link::Link,
        play::{Action, Play},
    },
    sudoku::Cells,
    ui::components::{
        board::Board,
        buttons::{Button, Toggle},
        legend::Legend,
        level::LevelChoice,
        menu::{self, Menu},
        pad::Pad,
        print::{Paper, PrintDialog},
        status::StatusLines,
        text,
        until_live::UntilLive,
    },
};
use controller::Controller;

#[component]
pub fn PlayPage() -> impl IntoView {
    let page = Controller::new();
    let play = page.play;
    let (entry, picture) = (play.pick(|play| play.game().puzzle.clone()), play.pick(Play::picture));
    let with_solution = RwSignal::new(false);
    view! {
        <UntilLive>
            <div class="solver play">
                <header class="naming">
                    <h1 dir="auto">{text::changing(move || entry.read().title_or("Play").into())}</h1>
                    <p class="credit">{text::changing(move || entry.read().credit.clone())}</p>
                </header>
                <div class="desk">
                    <Board picture selected=play.pick(Play::selected) select=move |cell| page.act(Action::Select(cell)) />
                </div>
                <Keys page />
                <Dock page with_solution />
                <Options page />
                <Legend symbols=Memo::new(move |_| legend::covering(&picture.read(), &[])) />
            </div>
        </UntilLive>
        <Paper entry with_solution />
    }
    .into_any()
}

#[component]
fn Keys(page: Controller) -> impl IntoView {
    let is_marking = page.play.pick(Play::is_marking);
    view! {
        <Pad
            send=move |input| page.act(Action::Input(input))
            can_undo=page.play.pick(|play| play.history().can_undo())
            can_redo=page.play.pick(|play| play.history().can_redo())
        >
            <button
                type="button"
                class="wide"
                aria-pressed=move || if is_marking.get() { "true" } else { "false" }
                on:click=move |_| page.act(Action::ToggleMarking)
            >
                "Mark"
            </button>
        </Pad>
    }
    .into_any()
}

#[component]
fn Dock(page: Controller, with_solution: RwSignal<bool>) -> impl IntoView {
    let play = page.play;
    let enabled = play.pick(Play::can_be_helped);
    let cancel = play.pick(|play| match play.errand() {
        Some(_) => Some("Cancel"),
        None => play.has_hint().then_some("Cancel hint"),
    });
    let is_printing = RwSignal::new(false);
    let closed = Callback::new(move |()| {
        is_printing.set(false);
        menu::focus();
    });
    view! {
        <div class="dock">
            <div class="actions">
                <Button
                    label=play.pick(|play| play.hint_label().to_owned())
                    class="primary wide"
                    enabled
                    press=move || page.act(Action::Hint)
                />
                <Button label="Check cell" enabled press=move || page.act(Action::Check(play.peek(Play::selected).into())) />
                <Button label="Check all" enabled press=move || page.act(Action::Check(Cells::ALL)) />
                <Menu>
                    <Button label="Start again" press=move || page.act(Action::StartAgain) />
                    <Button label="Print…" press=move || is_printing.set(true) />
                </Menu>
            </div>
            <div class="messages">
                <StatusLines status=play.pick(Play::status) technique=play.pick(Play::technique) />
                <div hidden=move || cancel.get().is_none()>
                    <Button
                        label=Signal::derive(move || cancel.get().unwrap_or_default().to_owned())
                        class="quiet"
                        press=move || page.act(Action::Cancel)
                    />
                </div>
            </div>
            {move || is_printing.get().then(|| view! { <PrintDialog with_solution closed /> }.into_any())}
        </div>
    }
    .into_any()
}

#[component]
fn Options(page: Controller) -> impl IntoView {
    let play = page.play;
    let is_making = play.pick(|play| matches!(play.errand(), Some((_, Errand::Generate))));
    view! {
        <div class="options">
            <div class="supply">
                <LevelChoice level=None choose=move |level| page.act(Action::ChooseLevel(level)) />
                <Button label="New puzzle" class="quiet" busy=is_making press=move || page.generate() />
                <a class="button quiet" href=play.pick(|play| Link::from(play.clues()).to("/"))>"Edit the clues"</a>
            </div>
            <Toggle
                label="Automatic pencil marks"
                on=play.pick(|play| play.game().automatic)
                set=move |on| page.act(Action::SetAutomatic(on))
            />
            <p class="note">
                "Choose a cell and type a digit. With Mark on (the M key), a digit writes or strikes out a pencil mark. "
                "A hint tells you where to look, then which " <a href="/techniques">"technique"</a>
                ", then the step. Your progress is kept in this browser."
            </p>
        </div>
    }
    .into_any()
}
