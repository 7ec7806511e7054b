//! The present move in words, the timeline and the player.

use leptos::prelude::*;

use super::controller::Controller;
use crate::{
    model::{
        playback::watch::Watch,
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
const LONG_SENTENCE: usize = 200;

#[component]
pub fn Watching(page: Controller) -> impl IntoView {
    let solver = page.solver;
    // On a slow network the player comes after Solve has tried to hand it the focus.
    Effect::new(|| {
        if browser::is_focus_within(".actions") {
            player::focus();
        }
    });
    let by_logic = solver.pick(|solver| solver.watch().and_then(Watch::reasoning).is_some());
    let readout = solver.pick(|solver| solver.playback().map(Readout::from).unwrap_or_default());
    let send = Callback::new(move |(transport,)| page.act(Action::Transport(transport)));
    let place = solver.pick(|solver| {
        solver.watch().and_then(|watch| watch.place(watch.shown()?)).unwrap_or_default()
    });
    let enabled = Memo::new(move |_| readout.get().total > 0);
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
    view! {
        <section class="watch" class:logic=by_logic aria-label="The solve">
            <ProofStepper bookmark=solver.pick(|solver| solver.watch()?.reading()?.bookmark()) go_to=move |told| page.act(Action::ReadTo(told)) />
            <p
                class="sentence"
                class:long=solver.pick(|solver| solver.sentence().is_some_and(|sentence| sentence.len() > LONG_SENTENCE))
                aria-live=move || if readout.get().is_playing { "off" } else { "polite" }
                inner_html=solver.pick(sentence)
            ></p>
            <Scrubber readout plot=plot(page) send />
            <Player readout send />
            <div class="jumps">{jumps}<p class="place">{text::changing(move || place.get())}</p></div>
        </section>
    }
    .into_any()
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
    let recorded_search =
        page.solver.pick(|solver| solver.watch()?.wanted_frame().and(Some(solver.watch()?.ticket)));
    let (depths, bar) = (RwSignal::new(None), |Depths { low, high }| Bar { low, high });
    tasks::run_latest(recorded_search, move |ticket| async move {
        match calls::held(page.run.ask(ticket, Plot { columns: scrubber::COLUMNS }).await) {
            Ok(plot) => depths.set(Some((ticket, plot.into_iter().map(bar).collect::<Vec<_>>()))),
            Err(problem) => page.run.fail(ticket, problem),
        }
    });
    let ratings = page.solver.pick(|solver| {
        let height = |step: &Step| Bar { low: step.rating.0.into(), high: step.rating.0.into() };
        Some(solver.watch()?.reasoning()?.steps.iter().map(height).collect())
    });
    Memo::new(move |_| {
        let depths = depths.get().filter(|(ticket, _)| Some(*ticket) == recorded_search.get());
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
