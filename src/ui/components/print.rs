//! A clean page of the puzzle, which takes the place of everything else on paper.

use leptos::prelude::*;

use super::{
    board::Drawing,
    buttons::{Button, Toggle},
    dialog::{self, Dialog},
    rules::Rules,
    text,
};
use crate::{model::analysis::LiveAnalysis, sudoku::TitledPuzzle};

/// Must be a child of `<main>`.
#[component]
pub fn Paper(
    titled: Memo<TitledPuzzle>,
    analysis: Memo<LiveAnalysis>,
    with_solution: RwSignal<bool>,
) -> impl IntoView {
    let solved = move || {
        let picture = with_solution.get().then(|| analysis.read().picture_of_answer())??;
        Some(
            view! { <figure><figcaption>"Solution"</figcaption><Drawing picture /></figure> }
                .into_any(),
        )
    };
    view! {
        <div class="paper">
            <h2 dir="auto">{text::changing(move || titled.read().title_or("Sudoku").into())}</h2>
            <p>{text::changing(move || titled.read().credit.clone())}</p>
            <Drawing picture=Signal::derive(move || analysis.read().picture()) />
            <Rules titled analysis />
            {solved}
        </div>
    }
    .into_any()
}

#[component]
pub fn PrintDialog(with_solution: RwSignal<bool>, closed: Callback<()>) -> impl IntoView {
    let print = move || {
        _ = window().print();
        dialog::close();
    };
    view! {
        <Dialog heading="Print the puzzle" closed>
            <Toggle label="With its solution" on=with_solution set=move |on| with_solution.set(on) />
            <div class="buttons"><p><a href="/print">"Make a booklet of several"</a></p><Button label="Print" class="primary" press=print /></div>
        </Dialog>
    }
    .into_any()
}
