//! The present move in words, the timeline and the player.

use leptos::prelude::*;

use super::{
    controller::Controller,
    steering::{Comparison, GuessPad},
};
use crate::{
    model::{
        playback::{Playback, watch::Watch},
        solver::{Action, SolverState},
    },
    picture::names,
    sudoku::{
        logic::Step,
        search::{Landmark, view::Depths},
    },
    ui::{
        browser, calls,
        components::{
            icon::{self, IconButton},
            player::{self, Player, Readout},
            proof::ProofStepper,
            scrubber::{self, Bar, Scrubber},
            step, text,
        },
        tasks,
    },
    worker::protocol::Plot,
};

/// A sentence of more characters than this is set smaller, to fit a phone.
const LONG_SENTENCE: usize = 130;

#[component]
pub fn Sentence(page: Controller) -> impl IntoView {
    let solver = page.solver;
    let is_playing = solver.pick(|solver| solver.playback().is_some_and(Playback::is_playing));
    view! {
        <p
            class="sentence"
            class:long=solver.pick(|solver| solver.sentence().is_some_and(|sentence| sentence.len() > LONG_SENTENCE))
            aria-live=move || if is_playing.get() { "off" } else { "polite" }
            inner_html=solver.pick(sentence)
        ></p>
        <ProofStepper
            bookmark=solver.pick(|solver| solver.watch()?.reading()?.bookmark())
            go_to=move |told| page.act(Action::ReadTo(told))
        />
        <Comparison page />
    }
    .into_any()
}

/// The timeline and the player and, for a steered run, the digits to guess with.
#[component]
pub fn Controls(page: Controller) -> impl IntoView {
    let solver = page.solver;
    // The button that started the run has gone, and the focus with it.
    Effect::new(|| {
        if !browser::is_focus_within("main") && document().has_focus().unwrap_or(false) {
            player::focus();
        }
    });
    let readout = solver.pick(|solver| Readout::of(solver.watch()));
    let send = Callback::new(move |(transport,)| page.act(Action::Transport(transport)));
    let place = solver.pick(|solver| {
        solver.watch().and_then(|watch| watch.place(watch.shown()?)).unwrap_or_default()
    });
    let steered_side = solver.pick(|solver| solver.is_steering().then(|| solver.puzzle().side()));
    view! {
        <section class="watch" aria-label="The solve">
            {move || steered_side.get().map(|_| view! { <GuessPad page /> }.into_any())}
            <div class="timeline">
                <Scrubber readout plot=plot(page) send />
                <p class="place">{text::changing(move || place.get())}</p>
            </div>
            <Player readout send />
        </section>
    }
    .into_any()
}

/// The buttons that go to the next or the previous landmark.
#[component]
pub fn Jumps(page: Controller) -> impl IntoView {
    let by_logic = page.solver.pick(|solver| solver.watch().and_then(Watch::reasoning).is_some());
    let enabled = page.solver.pick(|solver| solver.playback().is_some_and(|it| it.total() > 0));
    let jumps = move || match by_logic.get() {
        true => vec![jump_buttons(
            ["Previous hard step", "Hard step", "Next hard step"],
            enabled,
            move |forwards| {
                page.act(Action::JumpToHardStep { forwards });
            },
        )],
        false => vec![
            jump_buttons(["Previous guess", "Guess", "Next guess"], enabled, move |on| {
                page.run.jump(Landmark::Guess, on)
            }),
            jump_buttons(["Previous dead end", "Dead end", "Next dead end"], enabled, move |on| {
                page.run.jump(Landmark::DeadEnd, on)
            }),
        ],
    };
    view! { <div class="jumps">{jumps}</div> }.into_any()
}

/// The sentence for the present move or step, as HTML.
fn sentence(solver: &SolverState) -> String {
    let technique = |step: &Step| format!("{} ({}). ", step::link(step.technique), step.rating);
    let reading =
        solver.watch().and_then(Watch::reading).filter(|reading| reading.so_far().is_none());
    let technique = reading.map(|reading| technique(reading.step)).unwrap_or_default();
    technique + &names::markup(&solver.sentence().unwrap_or_default())
}

/// A search's depth from move to move, or the rating of each step of logic.
fn plot(page: Controller) -> Memo<Vec<Bar>> {
    let wanted =
        page.solver.pick(|solver| Some((solver.watch()?.recording()?, solver.watch()?.reach())));
    let (depths, bar) = (RwSignal::new(None), |Depths { low, high }| Bar { low, high });
    tasks::run_in_turn(wanted, move |((ticket, _), until)| async move {
        match calls::held(page.run.ask(ticket, Plot { columns: scrubber::COLUMNS, until }).await) {
            Ok(plot) => {
                _ = depths.try_set(Some((ticket, plot.into_iter().map(bar).collect::<Vec<_>>())))
            }
            Err(problem) => page.run.fail(ticket, problem),
        }
    });
    let ratings = page.solver.pick(|solver| {
        let height = |step: &Step| Bar { low: step.rating.0.into(), high: step.rating.0.into() };
        let (steps, reach) = (&solver.watch()?.reasoning()?.steps, solver.watch()?.reach());
        Some(steps.iter().take(reach as usize).map(height).collect())
    });
    let run = page.solver.pick(|solver| Some(solver.watch()?.ticket));
    Memo::new(move |_| {
        let depths = depths.get().filter(|(ticket, _)| Some(*ticket) == run.get());
        ratings.get().or(depths.map(|(_, plot)| plot)).unwrap_or_default()
    })
}

fn jump_buttons(
    [back, name, on]: [&'static str; 3],
    enabled: Memo<bool>,
    jump: impl Fn(bool) + Copy + Send + Sync + 'static,
) -> AnyView {
    view! {
        <div class="jump">
            <IconButton icon=icon::BACK label=back enabled press=move || jump(false) />
            <span aria-hidden="true" inner_html=text::escaped(name) on:click=move |_| jump(true)></span>
            <IconButton icon=icon::FORWARD label=on enabled press=move || jump(true) />
        </div>
    }
    .into_any()
}
