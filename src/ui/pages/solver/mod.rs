//! `/` and `/puzzles/{id}`: enter or load a puzzle, and watch it being solved.

mod bring;
mod export;
mod figures;
mod mend;
mod model;
mod save;
mod status;
mod tree;
mod watch;

use leptos::{ev, prelude::*};

use crate::{
    api::StoredPuzzle,
    sudoku::{Grid, engine::Verdict},
    ui::{
        browser,
        components::{
            board::{self, Board},
            file_button::FileButton,
            legend::Legend,
            level::NewPuzzle,
            pad::Pad,
            print::{PrintButton, Sheet},
            scrubber,
        },
        intake::{self, Source},
        link::Link,
        state::{editor::Entry, method::Method},
    },
    worker::client::WorkerError,
};
use bring::PasteBox;
use export::Export;
use figures::Figures;
use mend::Mend;
use model::Solver;
use save::SaveForm;
use status::Status;
use tree::TreeSection;
use watch::Watch;

#[component]
pub fn SolverPage(stored: Option<StoredPuzzle>) -> impl IntoView {
    let solver = Solver::new(stored.as_ref());
    let editor = solver.editor;
    Effect::new(move || {
        untrack(|| solver.arrive(stored.clone()));
        listen(solver);
    });
    let picture = Memo::new(move |_| solver.picture());
    let with_solution = RwSignal::new(false);
    let title = move || match &*editor.entry.read() {
        entry if !entry.title.is_empty() => entry.title.clone(),
        entry if entry.clues == Grid::EMPTY => "Sudoku solver".into(),
        _ => "Your puzzle".into(),
    };
    view! {
        <div class="solver">
            <div class="intro">
                <div class="naming">
                    <h1 dir="auto" title=title>{title}</h1>
                    <p class="credit">{move || editor.entry.read().credit.clone()}</p>
                </div>
                {view! { <Status solver /> }.into_any()}
            </div>
            <div class="desk">
                {view! { <Board picture selected=editor.selected /> }.into_any()}
                {view! {
                    <Pad
                        send=move |input| solver.input(input)
                        can_undo=Signal::derive(move || editor.can_undo())
                        can_redo=Signal::derive(move || editor.can_redo())
                    />
                }.into_any()}
            </div>
            {view! { <Actions solver /> }.into_any()}
            <div class="panel">
                {view! { <Mend solver /> }.into_any()}
                {view! { <Watch solver /> }.into_any()}
                {view! { <Legend /> }.into_any()}
                {view! { <Figures solver /> }.into_any()}
                {view! { <SaveForm solver /> }.into_any()}
            </div>
            {view! { <Tools solver with_solution /> }.into_any()}
        </div>
        <div hidden=move || solver.method.get() == Method::Logic>
            {view! { <TreeSection solver picture /> }.into_any()}
        </div>
        {view! { <Sheet entry=editor.entry with_solution /> }.into_any()}
    }
}

#[component]
fn Actions(solver: Solver) -> impl IntoView {
    let answer = solver.answer;
    let made = move |made: Result<Entry, WorkerError>| match made {
        Ok(entry) => solver.open(entry),
        Err(error) => solver.complain(error.to_string()),
    };
    let clear = move |_| {
        solver.open(Grid::EMPTY.into());
        board::focus_cell(solver.editor.selected.get());
    };
    view! {
        <div class="actions">
            <button type="button" on:click=move |_| solver.load()>"Load"</button>
            <button
                type="button"
                class="primary"
                disabled=move || answer.get().verdict == Verdict::Clash
                on:click=move |_| {
                    solver.solve(None);
                    // So that space now pauses, where it would have pressed Solve again.
                    browser::focus_in_place("#timeline");
                }
            >
                "Solve"
            </button>
            <button
                type="button"
                disabled=move || answer.get().solution.is_none()
                on:click=move |_| solver.show_answer()
            >
                "Show answer"
            </button>
            <button type="button" on:click=clear>"Clear"</button>
            <div class="supply">
                <NewPuzzle level=solver.level made />
                <a class="button quiet" href=move || Link::from(solver.editor.clues()).to("/play")>"Play, with hints"</a>
            </div>
        </div>
    }
}

#[component]
fn Tools(solver: Solver, with_solution: RwSignal<bool>) -> impl IntoView {
    view! {
        <div class="tools">
            {view! { <PasteBox solver /> }.into_any()}
            <FileButton label="Open file…" class="quiet" take=move |file| bring::take(solver, Source::File(file)) />
            {view! { <Export solver /> }.into_any()}
            <PrintButton with_solution />
            <button type="button" class="quiet" on:click=move |_| solver.copy_link()>"Copy link"</button>
            <a class="button quiet" href=move || Link::from(solver.editor.clues()).to("/compare")>"Compare strategies"</a>
        </div>
    }
}

/// Typing and pasting work anywhere on the page, for as long as it is open.
fn listen(solver: Solver) {
    window_event_listener(ev::hashchange, move |_| solver.follow_link());
    intake::listen(move |source| bring::take(solver, source));
    window_event_listener(ev::keydown, move |event| {
        if let Some(input) = board::input_of(&event) {
            event.prevent_default();
            solver.input(input);
            board::focus_cell(solver.editor.selected.get());
        }
        scrubber::drive(solver.playback, &event);
    });
}
