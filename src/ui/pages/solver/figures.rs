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
    let part = move |index: usize| {
        let counts = solver.finished()?.counts;
        let parts = [counts.forced, counts.guesses, counts.backtracks, counts.depth.into()];
        Some(words::number(parts[index]))
    };
    let parts = ["Forced", "Guesses", "Backtracks", "Depth"].into_iter().enumerate();
    let parts = parts.map(|(index, name)| figure(name, &name.to_lowercase(), move || part(index)));
    view! {
        <div class="figures">
            <dl class="main">
                {figure("Solution time", "solution-time", time)}
                {figure("Moves", "moves", moves)}
                {figure("Time to animate", "animation-time", animation)}
            </dl>
            <dl>{parts.collect_view()}</dl>
            <dl class="grade">
                {figure("Level", "level", move || Some(difficulty.get()?.rating.level().label().into()))}
                {figure("Sukaku Explainer", "rating", move || Some(difficulty.get()?.to_string()))}
                <div>
                    <dt>"Hardest step"</dt>
                    <dd>{move || difficulty.get().and_then(|hardest| hardest.technique).map_or(DASH.into_any(), technique_link)}</dd>
                </div>
            </dl>
        </div>
    }
}

fn figure(
    name: &'static str,
    stat: &str,
    value: impl Fn() -> Option<String> + Send + Sync + 'static,
) -> AnyView {
    let value = Signal::derive(move || value().unwrap_or_else(|| DASH.into()));
    view! { <div><dt>{name}</dt><dd data-stat=stat.to_owned()>{value}</dd></div> }.into_any()
}
