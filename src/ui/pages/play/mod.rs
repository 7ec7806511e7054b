//! `/play`: solving by hand, with pencil marks, checks and hints.

mod model;
mod status;

use leptos::{ev, prelude::*};

use crate::{
    sudoku::{Cells, Grid},
    ui::{
        browser,
        components::{
            board::{self, Board},
            level::NewPuzzle,
            pad::Pad,
            print::{PrintButton, Sheet},
        },
        intake,
        link::Link,
        state::editor::Entry,
    },
    worker::client::WorkerError,
};
use model::{Help, Play, Stage};
use status::Status;

#[component]
pub fn PlayPage() -> impl IntoView {
    let play = Play::new();
    let (game, history) = (play.games.game, play.games.history);
    Effect::new(move || {
        untrack(|| play.arrive());
        listen(play);
    });
    let entry = Memo::new(move |_| game.read().puzzle.clone());
    let title =
        move || Some(entry.get().title).filter(|title| !title.is_empty()).unwrap_or("Play".into());
    let with_solution = RwSignal::new(false);
    view! {
        <div class="solver play">
            <div class="intro">
                <div class="naming">
                    <h1 dir="auto">{title}</h1>
                    <p class="credit">{move || entry.get().credit}</p>
                </div>
                {view! { <Status play /> }.into_any()}
            </div>
            <div class="desk">
                {view! { <Board picture=Memo::new(move |_| play.picture()) selected=play.selected /> }.into_any()}
                {view! {
                    <Pad
                        send=move |input| play.input(input)
                        can_undo=Signal::derive(move || history.read().can_undo())
                        can_redo=Signal::derive(move || history.read().can_redo())
                        marking=play.marking
                    />
                }.into_any()}
            </div>
            {view! { <Actions play /> }.into_any()}
            {view! { <Options play /> }.into_any()}
            {view! { <Tools play with_solution /> }.into_any()}
        </div>
        {view! { <Sheet entry with_solution /> }.into_any()}
    }
}

#[component]
fn Actions(play: Play) -> impl IntoView {
    let is_off =
        Memo::new(move |_| play.clues() == Grid::EMPTY || play.answer.get().solution.is_none());
    let label = move || match play.help() {
        Some(Help::Hint(_, Stage::Where)) => "Hint: technique",
        Some(Help::Hint(_, Stage::Technique)) => "Hint: the step",
        Some(Help::Hint(_, Stage::Step)) => "Take the step",
        _ => "Hint",
    };
    let made = move |made: Result<Entry, WorkerError>| match made {
        Ok(entry) => play.open(entry),
        Err(error) => play.remark(error.to_string()),
    };
    view! {
        <div class="actions">
            <button type="button" class="primary" disabled=is_off on:click=move |_| play.hint()>{label}</button>
            <button type="button" disabled=is_off on:click=move |_| play.check(play.selected.get().into())>"Check cell"</button>
            <button type="button" disabled=is_off on:click=move |_| play.check(Cells::ALL)>"Check all"</button>
            <div class="supply">
                <NewPuzzle level=RwSignal::new(None) made />
                <button
                    type="button"
                    class="quiet"
                    disabled=move || !matches!(play.help(), Some(Help::Thinking | Help::Hint(..)))
                    on:click=move |_| play.dismiss()
                >
                    "Cancel hint"
                </button>
            </div>
        </div>
    }
}

#[component]
fn Options(play: Play) -> impl IntoView {
    view! {
        <div class="panel">
            <label class="toggle">
                <input
                    type="checkbox"
                    autocomplete="off"
                    prop:checked=move || play.games.game.read().automatic
                    on:change=move |event| play.games.change(|game| game.automatic = event_target_checked(&event))
                />
                "Automatic pencil marks"
            </label>
            <p class="note">
                "Choose a cell and type a digit. With Mark on (the M key), a digit writes or strikes out a pencil mark. "
                "A hint tells you where to look, then which " <a href="/techniques">"technique"</a>
                ", then the step. Your progress is kept in this browser."
            </p>
        </div>
    }
}

#[component]
fn Tools(play: Play, with_solution: RwSignal<bool>) -> impl IntoView {
    view! {
        <div class="tools">
            <a class="button quiet" href=move || Link::from(play.clues()).to("/")>"Edit the clues"</a>
            <button type="button" class="quiet" on:click=move |_| play.games.change(|game| *game = game.puzzle.clone().into())>
                "Start again"
            </button>
            <PrintButton with_solution />
        </div>
    }
}

fn listen(play: Play) {
    intake::listen(move |source| play.take(source));
    window_event_listener(ev::hashchange, move |_| play.follow_link());
    window_event_listener(ev::keydown, move |event| {
        if let Some(input) = board::input_of(&event) {
            event.prevent_default();
            play.input(input);
            board::focus_cell(play.selected.get());
        } else if matches!(event.key().as_str(), "m" | "M") && browser::is_within(&event, ".board")
        {
            play.marking.set(!play.marking.get());
        }
    });
}
