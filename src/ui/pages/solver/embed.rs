//! `/embed`: a run in a player for another site. It uses no storage and no server function.

use leptos::prelude::*;

use super::controller::{Controller, Role};
use crate::{
    model::{
        playback::Playback,
        solver::{SolverState, State},
    },
    sudoku::TitledPuzzle,
    ui::components::{
        board::Drawing, legend::Legend, status::StatusLines, text, until_live::UntilLive,
    },
};

#[component]
pub fn EmbedPage() -> impl IntoView {
    let page = Controller::new(SolverState::new(TitledPuzzle::default(), None), Role::Embedded);
    let (Controller { solver, state, .. }, later_views) = (page, page.panels.later_views);
    let (picture, name) = (solver.pick(SolverState::picture), solver.pick(SolverState::name));
    let symbols = Memo::new(move |_| solver.peek(|solver| solver.legend(&picture.get())));
    view! {
        <UntilLive>
            <div class="stage embed">
                <div class:moving=solver.pick(|solver| solver.playback().is_some_and(Playback::is_readable))>
                    <Drawing picture />
                </div>
                <div class="beside-board">
                    <header>
                        <h1 dir="auto">{text::changing(move || name.get())}</h1>
                        <a href=solver.pick(|solver| solver.link().to("/")) target="_blank">"Open in Ninefold"</a>
                    </header>
                    <p class="loading">"Loading the player…"</p>
                    <div hidden=solver.pick(|solver| solver.playback().is_some())><StatusLines status=solver.pick(SolverState::status) /></div>
                    {move || later_views.get().filter(|_| state.get() == State::Watching).map(|views| (views.watching)(page))}
                    <Legend symbols />
                </div>
            </div>
        </UntilLive>
    }
    .into_any()
}
