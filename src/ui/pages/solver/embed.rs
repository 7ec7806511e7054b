//! `/embed`: a run in a player for another site. It uses no storage and no server function.

use leptos::prelude::*;

use super::{
    board::{DigitsLegend, OtherSymbols, SolverBoard},
    controller::{Controller, Role},
    watch::{Controls, Jumps, Sentence},
};
use crate::{
    model::solver::{SolverState, State},
    sudoku::TitledPuzzle,
    ui::components::{
        status::{Messages, StatusLines},
        text,
        until_live::UntilLive,
    },
};

#[component]
pub fn EmbedPage() -> impl IntoView {
    let page = Controller::new(SolverState::new(TitledPuzzle::default(), None), Role::Embedded);
    let Controller { solver, state, .. } = page;
    let (picture, name) = (solver.pick(SolverState::picture), solver.pick(SolverState::name));
    let is_watching = Memo::new(move |_| state.get() == State::Watching);
    view! {
        <UntilLive>
            <div class="stage embed">
                <SolverBoard page picture />
                <div class="beside-board">
                    <header>
                        <h1 dir="auto">{text::changing(move || name.get())}</h1>
                        <a href=solver.pick(|solver| solver.link().to("/")) target="_blank">"Open in Ninefold"</a>
                    </header>
                    <p class="loading">"Loading the player…"</p>
                    <Messages>
                        <StatusLines status=solver.pick(SolverState::status) />
                        {move || is_watching.get().then(|| view! { <Sentence page /> })}
                    </Messages>
                    {move || is_watching.get().then(|| view! { <Controls page /><Jumps page /> })}
                    <DigitsLegend />
                    <OtherSymbols page picture />
                </div>
            </div>
        </UntilLive>
    }
    .into_any()
}
