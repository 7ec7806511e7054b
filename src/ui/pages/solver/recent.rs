//! The boards that have been replaced, in this tab or another.

use leptos::prelude::*;

use super::controller::Controller;
use crate::{
    model::{boards, entry::Entry},
    sudoku::words,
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
        page.desk.peek(|desk| boards::others(desk.clues(), storages.shared))
    });
    let note = boards
        .is_empty()
        .then_some("There is none yet. A board comes here when another takes its place.");
    let row = |entry: Entry| {
        let name = entry.title_or("Your puzzle").to_owned();
        let facts = match entry.clues.side() {
            _ if entry.clues.is_classic() => words::count(entry.clues.count() as u64, "clue"),
            side => format!("A {side}×{side} variant"),
        };
        let puzzle = (entry.clues.clone(), Vec::new());
        let open = move |_| {
            page.bring(entry.clone().into());
            dialog::close();
        };
        view! {
            <li>
                <button type="button" class="listed" on:click=open>
                    <Thumbnail puzzle />
                    <b dir="auto">{name}</b>
                    <span>{facts}</span>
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
