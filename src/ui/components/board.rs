//! The live board: a drawn picture, under a grid of cells for fingers, keys and screen readers.

use leptos::{
    ev::{self, KeyboardEvent, MouseEvent, PointerEvent},
    prelude::*,
};
use web_sys::{Element, Event};

use crate::{
    model::{
        keys::{Input, Key, Pick},
        names,
    },
    sudoku::{
        Cell, Cells,
        picture::{Picture, draw},
    },
    ui::browser,
};

/// While a dialog is open, only a board in that one.
const CURSOR: &str =
    ":is(dialog[open], body:not(:has(dialog[open]))) [role=gridcell][tabindex='0']";

/// A picture that is only to be looked at.
#[component]
pub fn Drawing(#[prop(into)] picture: Signal<Picture>) -> impl IntoView {
    view! { <div class="drawing" translate="no" inner_html=move || draw::svg(&picture.read())></div> }
        .into_any()
}

/// `picture` must be numbered, since the cells are laid over it inside that margin.
#[component]
pub fn Board(
    picture: Memo<Picture>,
    selection: Memo<Cells>,
    /// The cell that has the keyboard.
    cursor: Memo<Cell>,
    #[prop(into)] pick: Callback<(Cell, Pick)>,
    /// For a second board on a page, whose cells need ids of their own.
    #[prop(optional)]
    id_prefix: &'static str,
) -> impl IntoView {
    // A finger is over a cell before it is down on it, and that is no drag.
    let is_down = StoredValue::new(false);
    Effect::new(move || {
        window_event_listener(ev::pointerup, move |_| is_down.set_value(false));
        window_event_listener(ev::pointercancel, move |_| is_down.set_value(false));
    });
    let press = move |event: PointerEvent| {
        let Some(cell) = cell_of(&event).filter(|_| event.button() == 0) else { return };
        is_down.set_value(true);
        // A finger's events would otherwise all go to the cell where it landed.
        _ = event_target::<Element>(&event).release_pointer_capture(event.pointer_id());
        let toggles = event.ctrl_key() || event.meta_key() || event.shift_key();
        pick.run((cell, if toggles { Pick::Toggle } else { Pick::Tap }));
    };
    let arrive = move |event: &Event, how: Pick| {
        if let Some(cell) = cell_of(event).filter(|&cell| cell != cursor.get_untracked()) {
            pick.run((cell, how));
        }
    };
    let drag = move |event: PointerEvent| {
        if is_down.get_value() {
            arrive(&event, Pick::Extend);
        }
    };
    // A click that no pointer made is a screen reader's.
    let activate = move |event: MouseEvent| {
        if let Some(cell) = cell_of(&event).filter(|_| event.detail() == 0) {
            pick.run((cell, Pick::Tap));
        }
    };
    let steer = move |event: KeyboardEvent| {
        let (key, from) = (browser::key_of(&event), cursor.get_untracked());
        let to = key.destination(from.index(), picture.read_untracked().layout.size());
        let picked = match to.and_then(Cell::new) {
            Some(to) => (to, if key.shift { Pick::Extend } else { Pick::Move }),
            None if key.plain() == Some("Enter") => (from, Pick::Tap),
            None => return,
        };
        event.prevent_default();
        pick.run(picked);
        focus();
    };
    let lit = cells_pointed_at();
    view! {
        <div class="board">
            <Drawing picture />
            <div
                role="grid"
                aria-label="Sudoku board"
                aria-multiselectable=move || (selection.get().len() > 1).then_some("true")
                on:keydown=steer
                on:pointerdown=press
                on:pointerover=drag
                on:click=activate
                on:focusin=move |event| arrive(&event, Pick::Move)
            >
                {move || rows(&picture.read(), selection.get(), cursor.get(), lit.get(), id_prefix)}
            </div>
        </div>
    }
    .into_any()
}

fn cell_of(event: &Event) -> Option<Cell> {
    Cell::new(browser::around(event, "[role=gridcell]")?.get_attribute("data-index")?.parse().ok()?)
}

fn rows(
    picture: &Picture,
    selection: Cells,
    cursor: Cell,
    lit: Cells,
    id_prefix: &str,
) -> impl IntoView + use<> {
    let size = picture.layout.size();
    let cell = |index: usize| {
        let (look, (row, column)) = (picture.looks[index], picture.layout.place(index));
        let [is_lit, is_selected] =
            [lit, selection].map(|cells| Cell::new(index).is_some_and(|cell| cells.contains(cell)));
        view! {
            <div
                role="gridcell"
                id=id_prefix.to_owned() + &picture.layout.name(index)
                class=if is_lit { "lit" } else { "" }
                data-index=index
                data-kind=look.kind.name()
                data-digit=usize::from(look.value.unwrap_or(0))
                aria-label=format!("Row {}, column {}: {}", row + 1, column + 1, look.spoken())
                aria-selected=if is_selected { "true" } else { "false" }
                tabindex=if index == cursor.index() { "0" } else { "-1" }
            ></div>
        }
    };
    let row =
        |row| view! { <div role="row">{(row * size..).take(size).map(cell).collect_view()}</div> };
    (0..size).map(row).collect_view()
}

/// The cells whose name, anywhere on the page, is under the pointer or was tapped last.
fn cells_pointed_at() -> Memo<Cells> {
    let pointed_at = RwSignal::new(Cells::NONE);
    Effect::new(move || {
        window_event_listener(ev::pointerover, move |event| {
            let name = browser::around(&event, "[data-name]");
            let cells = name.and_then(|name| names::cells_named(&name.get_attribute("data-name")?));
            pointed_at.set(cells.unwrap_or(Cells::NONE));
        });
    });
    Memo::new(move |_| pointed_at.get())
}

/// Gives the keyboard's focus to the board.
pub fn focus() {
    browser::focus(CURSOR);
}

/// The key, unless a control has used it or takes text.
pub fn key_for_page(event: &KeyboardEvent) -> Option<Key> {
    (!event.default_prevented() && !browser::is_for_a_field(event)).then(|| browser::key_of(event))
}

/// What a key pressed anywhere on the page means for the board.
pub fn input_of(event: &KeyboardEvent) -> Option<Input> {
    let key = key_for_page(event)?;
    // Elsewhere, space presses a button or scrolls.
    let skips = key.plain() == Some(" ") && browser::is_within(event, ".board");
    key.input().or(skips.then_some(Input::Type(None)))
}
