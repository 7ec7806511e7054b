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

/// The three figures of a run, or else the grade of a puzzle.
#[component]
pub fn MainFigures(page: Controller) -> impl IntoView {
    let (Controller { solver, state, .. }, figure) = (page, figure_of(page));
    let hardest = solver.pick(|solver| solver.analysis.difficulty()?.technique);
    let is_rated = solver.pick(|solver| solver.analysis.difficulty().is_some());
    view! {
        <dl class="figures main" hidden=move || state.get() != State::Watching>
            {figure("solution-time", Names::same("Solution time"), |all| &all.solution_time)}
            {figure("moves", Names::each("Moves", Some("Steps")), |all| &all.moves)}
            {figure("animation-time", Names::same("Time to animate"), |all| &all.animation_time)}
        </dl>
        <dl class="figures grade" class:unrated=move || !is_rated.get() hidden=move || state.get() != State::Puzzle>
            {figure("level", Names::same("Level"), |all| &all.level)}
            {figure("rating", Names::same("Rating"), |all| &all.rating)}
            <div>
                <dt>"Hardest step"</dt>
                <dd inner_html=move || hardest.get().map_or(DASH.into(), step::link)></dd>
            </div>
        </dl>
    }
    .into_any()
}

#[component]
pub fn MinorFigures(page: Controller) -> impl IntoView {
    let figure = figure_of(page);
    view! {
        <dl class="figures" hidden=move || page.state.get() != State::Watching>
            {figure("forced", Names::each("Forced", Some("By logic")), |all| &all.forced)}
            {figure("guesses", Names::each("Guesses", Some("By trial")), |all| &all.guesses)}
            {figure("backtracks", Names::each("Backtracks", None), |all| &all.backtracks)}
            {figure("depth", Names::each("Depth", None), |all| &all.depth)}
        </dl>
    }
    .into_any()
}

type Field = fn(&Figures) -> &Option<String>;

/// Gives a function that draws one figure, given its page hook, its names and its field.
fn figure_of(page: Controller) -> impl Fn(&'static str, Names, Field) -> AnyView {
    let figures =
        page.solver.pick(|solver| Figures::of(solver.watch(), solver.analysis.difficulty()));
    let by_logic = page.solver.pick(|solver| solver.method() == Method::Logic);
    move |stat, names, value| {
        let name = move || if by_logic.get() { names.of_logic } else { Some(names.of_search) };
        let value = move || text::escaped(value(&figures.read()).as_deref().unwrap_or(DASH));
        view! {
            <div hidden=move || name().is_none()>
                <dt inner_html=move || text::escaped(name().unwrap_or(names.of_search))></dt>
                <dd data-stat=stat inner_html=value></dd>
            </div>
        }
        .into_any()
    }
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
