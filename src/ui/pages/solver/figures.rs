//! The run's figures.

use leptos::prelude::*;

use super::model::Solver;
use crate::{sudoku::words, ui::components::step::technique_link};

const DASH: &str = "–";

#[component]
pub fn Figures(solver: Solver) -> impl IntoView {
    let Solver { difficulty, playback, .. } = solver;
    let time = move || solver.finished().map(|all| words::duration(all.seconds));
    let moves = move || solver.finished().map(|all| words::number(all.counts.moves()));
    let animation = move || solver.finished().map(|_| words::duration(playback.seconds()));
    let level = move || Some(difficulty.get()?.rating.level().label().to_owned());
    let rating = move || Some(difficulty.get()?.to_string());
    let part = move |index: usize| {
        let counts = solver.finished()?.counts;
        let parts = [counts.forced, counts.guesses, counts.backtracks, counts.depth.into()];
        Some(words::number(parts[index]))
    };
    let parts = [
        ("Forced", "forced"),
        ("Guesses", "guesses"),
        ("Backtracks", "backtracks"),
        ("Depth", "depth"),
    ];
    let parts = parts
        .into_iter()
        .enumerate()
        .map(|(index, (name, stat))| figure(name, stat, Signal::derive(move || part(index))));
    view! {
        <div class="figures">
            <dl class="main">
                {figure("Solution time", "solution-time", Signal::derive(time))}
                {figure("Moves", "moves", Signal::derive(moves))}
                {figure("Time to animate", "animation-time", Signal::derive(animation))}
            </dl>
            <dl>{parts.collect_view()}</dl>
            <dl class="grade">
                {figure("Level", "level", Signal::derive(level))}
                {figure("Sukaku Explainer", "rating", Signal::derive(rating))}
                <div>
                    <dt>"Hardest step"</dt>
                    <dd>{move || difficulty.get().and_then(|hardest| hardest.technique).map_or(DASH.into_any(), technique_link)}</dd>
                </div>
            </dl>
        </div>
    }
}

fn figure(name: &'static str, stat: &'static str, value: Signal<Option<String>>) -> impl IntoView {
    let value = Signal::derive(move || value.get().unwrap_or_else(|| DASH.into()));
    view! { <div><dt>{name}</dt><dd data-stat=stat>{value}</dd></div> }.into_any()
}
