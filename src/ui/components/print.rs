//! A clean page of the puzzle, which takes the place of everything else on paper.

use leptos::prelude::*;

use super::{diagram::Diagram, modal::Modal, picture::Picture, toggle::Toggle};
use crate::{sudoku::engine, ui::state::editor::Entry};

/// Must be a child of `<main>`.
#[component]
pub fn Sheet(#[prop(into)] entry: Signal<Entry>, with_solution: RwSignal<bool>) -> impl IntoView {
    let content = move || {
        let Entry { clues, title, credit } = entry.get();
        let solution = with_solution.get().then(|| engine::solve(&clues).solution).flatten();
        let solved = solution.map(|solution| Picture::of_answer(&clues, &solution));
        view! {
            <h2 dir="auto">{if title.is_empty() { "Sudoku".into() } else { title }}</h2>
            <p>{credit}</p>
            <Diagram picture=Picture::of_clues(&clues) />
            {solved.map(|picture| view! { <figure><figcaption>"Solution"</figcaption><Diagram picture /></figure> })}
        }
    };
    view! { <div class="paper">{content}</div> }
}

#[component]
pub fn PrintButton(with_solution: RwSignal<bool>) -> impl IntoView {
    let open = RwSignal::new(false);
    let print = move |_| {
        _ = window().print();
        open.set(false);
    };
    view! {
        <Modal label="Print…" heading="Print the puzzle" open>
            <Toggle label="With its solution" on=with_solution />
            <div class="buttons"><button type="button" class="primary" on:click=print>"Print"</button></div>
        </Modal>
    }
    .into_any()
}
