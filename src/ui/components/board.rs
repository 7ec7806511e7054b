//! The board: 81 cells that show a [`Picture`], one of them selected.

use leptos::{ev::KeyboardEvent, prelude::*};

use super::{overlay::Overlay, picture::Picture};
use crate::{
    sudoku::{Cell, Digit, Unit},
    ui::{browser, state::editor::Input},
};

#[component]
pub fn Board(picture: Memo<Picture>, selected: RwSignal<Cell>) -> impl IntoView {
    let row = |row: Unit| {
        let cells =
            move || row.cells().map(|cell| board_cell(cell, picture, selected)).collect_view();
        view! { <div role="row">{cells()}</div> }.into_any()
    };
    let steer = move |event: KeyboardEvent| {
        if let Some(cell) = destination(selected.get(), &event) {
            event.prevent_default();
            selected.set(cell);
            focus_cell(cell);
        }
    };
    view! {
        <div class="board" role="grid" aria-label="Sudoku board" on:keydown=steer>
            {Unit::rows().map(row).collect_view()}
            <Overlay picture />
        </div>
    }
}

fn board_cell(cell: Cell, picture: Memo<Picture>, selected: RwSignal<Cell>) -> impl IntoView {
    let look = Memo::new(move |_| picture.read()[cell]);
    let is_selected = move || selected.get() == cell;
    view! {
        <div
            role="gridcell"
            id=cell.to_string()
            class=move || look.get().class()
            data-kind=move || look.get().kind.name()
            data-digit=move || look.get().digit.map_or(0, Digit::get)
            data-note=move || look.get().note()
            aria-label=move || look.get().label(cell)
            aria-selected=move || if is_selected() { "true" } else { "false" }
            tabindex=move || if is_selected() { "0" } else { "-1" }
            on:focus=move |_| selected.set(cell)
        >
            {move || look.get().face()}
        </div>
    }
    .into_any()
}

pub fn focus_cell(cell: Cell) {
    browser::focus(&format!("#{cell}"));
}

/// Where a key moves the selection. At an edge it stays.
fn destination(from: Cell, event: &KeyboardEvent) -> Option<Cell> {
    let to = match event.key().as_str() {
        _ if event.alt_key() || event.meta_key() => return None,
        "ArrowUp" => from.offset(-1, 0),
        "ArrowDown" => from.offset(1, 0),
        "ArrowLeft" => from.offset(0, -1),
        "ArrowRight" => from.offset(0, 1),
        "Home" => Cell::at(from.row(), 0),
        "End" => Cell::at(from.row(), 8),
        _ => return None,
    };
    Some(to.unwrap_or(from))
}

/// What a key pressed anywhere on the page means for the board.
pub fn input_of(event: &KeyboardEvent) -> Option<Input> {
    if event.default_prevented() || event.alt_key() || is_for_a_field(event) {
        return None;
    }
    let command = event.ctrl_key() || event.meta_key();
    Some(match event.key().as_str() {
        "z" | "Z" if command && !event.shift_key() => Input::Undo,
        "z" | "Z" | "y" | "Y" if command => Input::Redo,
        _ if command => return None,
        // Elsewhere, space presses a button or scrolls.
        " " if browser::is_within(event, ".board") => Input::Type(None),
        "0" | "." => Input::Type(None),
        "Backspace" => Input::Backspace,
        "Delete" => Input::Delete,
        key => Input::Type(Some(Digit::new(key.parse().ok()?)?)),
    })
}

/// Whether a key or a paste is meant for a control that takes text.
pub fn is_for_a_field(event: &web_sys::Event) -> bool {
    browser::is_within(event, "input[type=text], textarea, dialog")
}
