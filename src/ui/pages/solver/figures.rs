//! The run's figures, and the puzzle's grade.

use leptos::prelude::*;

use super::controller::Controller;
use crate::{
    model::{
        playback::Method,
        solver::{Figures, State},
    },
    ui::components::{step, text},
};

const DASH: &str = "–";

#[component]
pub fn FigureList(page: Controller) -> impl IntoView {
    let Controller { solver, state, .. } = page;
    let figures = solver.pick(|solver| Figures::of(solver.watch(), solver.analysis.difficulty()));
    let by_logic = solver.pick(|solver| solver.method() == Method::Logic);
    let figure = move |stat: &'static str, names: Names, value: fn(&Figures) -> &Option<String>| {
        let name = move || if by_logic.get() { names.of_logic } else { Some(names.of_search) };
        let value = move || text::escaped(value(&figures.read()).as_deref().unwrap_or(DASH));
        view! {
            <div hidden=move || name().is_none()>
                <dt inner_html=move || text::escaped(name().unwrap_or(names.of_search))></dt>
                <dd data-stat=stat inner_html=value></dd>
            </div>
        }
        .into_any()
    };
    let hardest = solver.pick(|solver| solver.analysis.difficulty()?.technique);
    let is_rated = solver.pick(|solver| solver.analysis.difficulty().is_some());
    view! {
        <div class="figures">
            <dl class="main">
                {figure("solution-time", Names::same("Solution time"), |all| &all.solution_time)}
                {figure("moves", Names::each("Moves", Some("Steps")), |all| &all.moves)}
                {figure("animation-time", Names::same("Time to animate"), |all| &all.animation_time)}
            </dl>
            <dl class="minor" hidden=move || state.get() != State::Watching>
                {figure("forced", Names::each("Forced", Some("By logic")), |all| &all.forced)}
                {figure("guesses", Names::each("Guesses", Some("By trial")), |all| &all.guesses)}
                {figure("backtracks", Names::each("Backtracks", None), |all| &all.backtracks)}
                {figure("depth", Names::each("Depth", None), |all| &all.depth)}
            </dl>
            <dl class="grade" hidden=move || state.get() != State::Puzzle || !is_rated.get()>
                {figure("level", Names::same("Level"), |all| &all.level)}
                {figure("rating", Names::same("Rating"), |all| &all.rating)}
                <div>
                    <dt>"Hardest step"</dt>
                    <dd inner_html=move || hardest.get().map_or(DASH.into(), step::link)></dd>
                </div>
            </dl>
        </div>
    }
    .into_any()
}

/// What a figure is called. Logic has no backtracks and no depth.
#[derive(Clone, Copy)]
struct Names {
    of_search: &'static str,
    of_logic: Option<&'static str>,
}

impl Names {
    fn same(name: &'static str) -> Self {
        Self::each(name, Some(name))
    }

    fn each(of_search: &'static str, of_logic: Option<&'static str>) -> Self {
        Self { of_search, of_logic }
    }
}
