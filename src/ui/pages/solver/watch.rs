//! The controls for watching a search: strategy, the present move, and playback.

use leptos::prelude::*;

use super::model::Solver;
use crate::{
    sudoku::{
        logic::Step,
        search::{Depths, Landmark},
        words,
    },
    ui::{
        components::{
            icon::{self, IconButton},
            player::Player,
            scrubber::{self, Scrubber},
            step::technique_link,
            toggle::Toggle,
        },
        state::method::Method,
    },
    worker::protocol::Plot,
};

#[component]
pub fn Watch(solver: Solver) -> impl IntoView {
    let Solver { run, playback, frame, .. } = solver;
    let by_logic = Memo::new(move |_| solver.method.get() == Method::Logic);
    let place = move || {
        let [at, total] = [solver.shown()?, playback.total.get()].map(words::number);
        Some(format!("{} {at} of {total}", if by_logic.get() { "Step" } else { "Move" }))
    };
    let step = move || {
        match solver.reasoning.step(playback.position()) {
        Some(step) => view! { <span>{technique_link(step.technique)} {format!(" ({}). {}", step.rating, step.text)}</span> }.into_any(),
        None => "Each step is told here, with its technique.".into_any(),
    }
    };
    let sentence = move || match &*frame.read() {
        None => "Each move is told here as it is made.".into(),
        Some(frame) => match (frame.last, frame.dead_end) {
            (Some(last), _) => last.to_string(),
            (None, Some(dead_end)) => dead_end.to_string(),
            (None, None) => "The clues, before any move".into(),
        },
    };
    let plot = run.follow(move || run.finished().map(|_| Plot { columns: scrubber::COLUMNS }));
    let ratings = move || {
        let height = |step: &Step| Depths { low: step.rating.0, high: step.rating.0 };
        solver.reasoning.steps.read().iter().map(height).collect()
    };
    let plot = Signal::derive(move || if by_logic.get() { Some(ratings()) } else { plot.get() });
    let is_idle =
        Memo::new(move |_| solver.progress.get().is_none() || solver.finished().is_some());
    view! {
        <section class="watch" aria-label="The search">
            <div class="watch-head">
                <StrategyChoice solver />
                <span class="place">{place}</span>
                <button type="button" class="cancel" hidden=is_idle on:click=move |_| solver.cancel()>"Cancel"</button>
            </div>
            <p
                class="sentence"
                class:waiting=move || solver.shown().is_none()
                class:long=by_logic
                tabindex=move || by_logic.get().then_some("0")
                aria-live=move || if playback.is_playing() { "off" } else { "polite" }
            >
                {move || if by_logic.get() { step() } else { String::into_any(sentence()) }}
            </p>
            {view! { <Scrubber playback plot /> }.into_any()}
            {view! { <Player playback /> }.into_any()}
            <div class="jumps">
                {move || match by_logic.get() {
                    true => vec![jumps(solver, ["Previous hard step", "Beyond singles", "Next hard step"], move |on| to_hard_step(solver, on))],
                    false => vec![
                        jumps(solver, ["Previous guess", "Guess", "Next guess"], move |on| solver.jump(Landmark::Guess, on)),
                        jumps(solver, ["Previous dead end", "Dead end", "Next dead end"], move |on| solver.jump(Landmark::DeadEnd, on)),
                    ],
                }}
                <div class="toggles">
                    <Toggle label="Candidates" on=solver.show_candidates />
                    <div hidden=by_logic><Toggle label="Heat map" on=solver.show_heat /></div>
                </div>
            </div>
        </section>
    }
}

fn to_hard_step(solver: Solver, forwards: bool) {
    let (at, steps) = (solver.playback.position(), solver.reasoning.steps.get());
    let mut hard =
        (1..).zip(steps).filter(|(_, step)| !step.pattern.is_empty()).map(|(number, _)| number);
    let found = if forwards {
        hard.find(|&number| number > at)
    } else {
        hard.filter(|&number| number < at).last()
    };
    match found {
        Some(number) => solver.playback.seek(number),
        None => solver.tell(format!(
            "Only singles come {} this step.",
            if forwards { "after" } else { "before" }
        )),
    }
}

fn jumps(
    solver: Solver,
    [back, name, on]: [&'static str; 3],
    jump: impl Fn(bool) + Copy + Send + Sync + 'static,
) -> AnyView {
    let enabled = Signal::derive(move || solver.playback.total.get() > 0);
    view! {
        <div class="jump">
            <IconButton icon=icon::BACK label=back enabled press=move || jump(false) />
            <span aria-hidden="true">{name}</span>
            <IconButton icon=icon::FORWARD label=on enabled press=move || jump(true) />
        </div>
    }
    .into_any()
}

#[component]
fn StrategyChoice(solver: Solver) -> impl IntoView {
    let option = |method: Method| {
        view! { <option value=method.to_string() selected=method == Method::default()>{method.label()}</option> }
    };
    view! {
        <label>
            "Strategy"
            <select
                autocomplete="off"
                prop:value=move || solver.method.get().to_string()
                on:change=move |event| solver.choose_method(event_target_value(&event).parse().unwrap_or_default())
            >
                {Method::ALL.into_iter().map(option).collect_view()}
            </select>
        </label>
    }
}
