//! The controls for watching a search: strategy, the present move, and playback.

use leptos::prelude::*;

use super::model::Solver;
use crate::{
    sudoku::{
        search::{Landmark, Strategy},
        words,
    },
    ui::components::{
        icon::{self, IconButton},
        player::Player,
        scrubber::{self, Scrubber},
        toggle::Toggle,
    },
    worker::protocol::Plot,
};

#[component]
pub fn Watch(solver: Solver) -> impl IntoView {
    let Solver { run, playback, frame, .. } = solver;
    let place = move || {
        let at = words::number(frame.read().as_ref()?.counts.moves());
        Some(format!("Move {at} of {}", words::number(playback.total.get())))
    };
    let sentence = move || match &*frame.read() {
        None => "Each move is told here as it is made.".into(),
        Some(frame) => match (frame.last, frame.dead_end) {
            (Some(last), _) => last.to_string(),
            (None, Some(dead_end)) => dead_end.to_string(),
            (None, None) => "The clues, before any move".into(),
        },
    };
    let plot = run.follow(
        move |id| run.finished().map(|_| Plot { run: id, columns: scrubber::COLUMNS }),
        |plot| plot.run,
    );
    let is_recording = Memo::new(move |_| run.is_recording());
    view! {
        <section class="watch" aria-label="The search">
            <div class="watch-head">
                <StrategyChoice solver />
                <span class="place">{place}</span>
                <Show when=move || is_recording.get()>
                    <button type="button" class="cancel" on:click=move |_| solver.cancel()>"Cancel"</button>
                </Show>
            </div>
            <p
                class="sentence"
                class:waiting=move || frame.read().is_none()
                aria-live=move || if playback.is_playing() { "off" } else { "polite" }
            >
                {sentence}
            </p>
            <Scrubber playback plot />
            <Player playback />
            <div class="jumps">
                {jumps(solver, Landmark::Guess, ["Previous guess", "Guess", "Next guess"])}
                {jumps(solver, Landmark::DeadEnd, ["Previous dead end", "Dead end", "Next dead end"])}
                <div class="toggles">
                    <Toggle label="Candidates" on=solver.show_candidates />
                    <Toggle label="Heat map" on=solver.show_heat />
                </div>
            </div>
        </section>
    }
}

fn jumps(solver: Solver, landmark: Landmark, [back, name, on]: [&'static str; 3]) -> AnyView {
    let enabled = Signal::derive(move || solver.playback.total.get() > 0);
    view! {
        <div class="jump">
            <IconButton icon=icon::BACK label=back enabled press=move || solver.jump(landmark, false) />
            <span aria-hidden="true">{name}</span>
            <IconButton icon=icon::FORWARD label=on enabled press=move || solver.jump(landmark, true) />
        </div>
    }
    .into_any()
}

#[component]
fn StrategyChoice(solver: Solver) -> impl IntoView {
    let option = |strategy: Strategy| {
        let is_default = strategy == Strategy::default();
        view! { <option value=strategy.name() selected=is_default>{strategy.label()}</option> }
    };
    view! {
        <label>
            "Strategy"
            <select
                autocomplete="off"
                prop:value=move || solver.strategy.get().name()
                on:change=move |event| solver.choose_strategy(event_target_value(&event).parse().unwrap_or_default())
            >
                {Strategy::ALL.map(option)}
            </select>
        </label>
    }
}
