//! The boards that have been replaced, in this tab or another.

use leptos::prelude::*;

use super::controller::Controller;
use crate::{
    model::solver::history_storage,
    sudoku::TitledPuzzle,
    ui::{
        components::{
            dialog::{self, Dialog},
            thumbnail::Thumbnail,
        },
        storage,
    },
};

#[component]
pub fn RecentDialog(page: Controller, closed: Callback<()>) -> impl IntoView {
    let boards = storage::with(|storages| {
        page.solver.peek(|solver| history_storage::others(solver.puzzle(), storages.shared))
    });
    let note = boards
        .is_empty()
        .then_some("There is none yet. A board comes here when another takes its place.");
    let row = |titled: TitledPuzzle| {
        let name = titled.title_or("Your puzzle").to_owned();
        let contents = titled.puzzle.summary();
        let puzzle = (titled.puzzle.clone(), Vec::new());
        let open = move |_| {
            page.loader.show(titled.clone().into());
            dialog::close();
        };
        view! {
            <li>
                <button type="button" class="listed" on:click=open>
                    <Thumbnail puzzle />
                    <b dir="auto">{name}</b>
                    <span>{contents}</span>
                </button>
            </li>
        }
        .into_any()
    };
    let rows = boards.into_iter().map(row).collect_view();
    view! {
        <Dialog heading="Recent boards" closed>
            <p class="note">{note}</p>
            <ul class="listing unhurried">{rows}</ul>
        </Dialog>
    }
    .into_any()
}
