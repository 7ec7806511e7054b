//! `/compare`: strategies race on one puzzle.

mod race;
mod report;
mod results;

use leptos::{ev, prelude::*};

use crate::{
    sudoku::{classics, words},
    ui::{
        components::{diagram::SmallBoard, legend::Legend, picture::Picture, toggle::Toggle},
        files,
        link::Link,
        state::method::Method,
    },
};
use race::{Lane, Race};
use results::{Chart, Table};

#[component]
pub fn ComparePage() -> impl IntoView {
    let race = Race::new();
    Effect::new(move || {
        untrack(|| race.follow_link());
        window_event_listener(ev::hashchange, move |_| race.follow_link());
    });
    Effect::watch(move || race.entered().count(), move |_, _, _| race.start(), false);

    let results = Memo::new(move |_| race.results());
    let is_running = Memo::new(move |_| results.read().is_none() && race.problem.read().is_none());
    let status = move || {
        let finished = results.read().as_deref().and_then(report::sentence);
        race.problem.get().or(finished).unwrap_or_else(|| {
            "Racing. All share one clock, which counts moves and runs ten times faster each second.".into()
        })
    };
    let name = move || {
        let classic = classics::ALL.into_iter().find(|classic| classic.clues() == race.clues.get());
        classic.map_or("Your puzzle", |classic| classic.title)
    };
    let export = move |_| {
        if let Some(results) = &*results.read() {
            files::download(
                "strategies.csv",
                &files::blob("text/csv", [report::csv(results).into()]),
            );
        }
    };
    view! {
        <div class="compare page">
            <h1>"Compare strategies" <small>{name}</small></h1>
            <p role="status" class="finding">{status}</p>
            <div class="controls">
                <button type="button" class="primary" on:click=move |_| race.start()>"Race again"</button>
                <button type="button" disabled=move || !is_running.get() on:click=move |_| race.skip()>"Skip ahead"</button>
                <button
                    type="button"
                    disabled=move || !is_running.get()
                    on:click=move |_| race.stop(Some("The race was cancelled.".into()))
                >
                    "Cancel"
                </button>
                <div class="toggles" role="group" aria-label="Strategies">
                    {race.lanes.map(|lane| view! { <Toggle label=lane.strategy.label() on=lane.entered /> })}
                </div>
            </div>
            <div class="lanes">{race.lanes.map(|lane| track(race, lane).into_any())}</div>
            {view! { <Legend /> }.into_any()}
            {view! { <Table race /> }.into_any()}
            <div class="controls">
                <button type="button" disabled=move || results.read().is_none() on:click=export>"Export CSV"</button>
                <p>"To race another puzzle, open it in " <a href="/">"the solver"</a> " and press Compare strategies."</p>
            </div>
            {view! { <Chart race /> }.into_any()}
        </div>
    }
}

fn track(race: Race, lane: Lane) -> impl IntoView {
    let picture = Memo::new(move |_| match &*lane.frame.read() {
        Some(frame) => Picture::of_frame(&race.clues.get(), frame),
        None => Picture::of_clues(&race.clues.get()),
    });
    let state = move || {
        let moves = words::count(lane.counts().moves(), "move");
        match lane.result() {
            Some(result) => format!("{}: {moves}", report::ending(&result)),
            None if race.problem.read().is_some() => "Not running".into(),
            None if race.clock.get() == u64::MAX => "Searching…".into(),
            None => format!("Running: {moves}"),
        }
    };
    let watch = move || {
        Link { clues: race.clues.get(), strategy: Some(Method::Search(lane.strategy)), at: Some(0) }
            .to("/")
    };
    view! {
        <section aria-label=lane.strategy.label() hidden=move || !lane.entered.get()>
            <h2><a href=watch title="Watch it in the solver">{lane.strategy.label()}</a></h2>
            <SmallBoard picture />
            <p class:finished=move || lane.result().is_some()>{state}</p>
        </section>
    }
}
