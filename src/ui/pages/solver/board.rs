//! The solver's board and its legend, for the page, for Present and for the embedded player.

use leptos::prelude::*;

use super::controller::Controller;
use crate::{
    model::{
        playback::Playback,
        solver::{Action, SolverState, State},
    },
    picture::{Picture, legend},
    ui::components::{board::Board, legend::Legend},
};

#[component]
pub fn SolverBoard(page: Controller, picture: Memo<Picture>) -> impl IntoView {
    let solver = page.solver;
    let may_zoom = solver.pick(|solver| solver.state() != State::Watching);
    view! {
        <div
            class="desk"
            class:moving=solver.pick(|solver| solver.playback().is_some_and(Playback::is_readable))
            class:watched=solver.pick(|solver| solver.watch().is_some() && solver.prompt().is_none())
        >
            <Board
                picture
                selection=solver.pick(SolverState::selection)
                cursor=solver.pick(|solver| solver.editor.cursor())
                pick=move |cell, pick| page.act(Action::Pick(cell, pick))
                is_drawing=solver.pick(|solver| solver.editor.sketch.is_drawing() && solver.watch().is_none())
                is_zoomed=Signal::derive(move || page.panels.is_zoomed.get() && may_zoom.get())
            />
        </div>
    }
    .into_any()
}

/// Fixed, forced and guessed.
#[component]
pub fn DigitsLegend() -> impl IntoView {
    view! { <Legend class="digits-legend" symbols=legend::DIGITS.to_vec() /> }.into_any()
}

/// All else that the board shows.
#[component]
pub fn OtherSymbols(page: Controller, picture: Memo<Picture>) -> impl IntoView {
    let symbols = Memo::new(move |_| {
        let picture = picture.read();
        page.solver.peek(|solver| solver.other_symbols(&picture))
    });
    view! { <Legend class="other-symbols" label="Other symbols" symbols /> }.into_any()
}
