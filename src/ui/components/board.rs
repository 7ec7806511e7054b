//! The live board: a drawn picture, under a grid of cells for fingers, keys and screen readers.

use leptos::{
    ev::{self, KeyboardEvent},
    prelude::*,
};

use crate::{
    model::{
        keys::{Input, Key},
        names,
    },
    sudoku::{
        Cell, Cells,
        picture::{Picture, draw},
    },
    ui::browser,
};

const SELECTED_CELL: &str = "[role=gridcell][aria-selected=true]";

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
    selected: Memo<Cell>,
    #[prop(into)] select: Callback<(Cell,)>,
) -> impl IntoView {
    let select = move |index: usize| Cell::new(index).map(|cell| select.run((cell,)));
    let choose = move |event: &web_sys::Event| {
        let cell = browser::around(event, "[role=gridcell]")?;
        select(cell.get_attribute("data-index")?.parse().ok()?)
    };
    let steer = move |event: KeyboardEvent| {
        let (from, size) =
            (selected.get_untracked().index(), picture.read_untracked().layout.size());
        if let Some(to) = browser::key_of(&event).destination(from, size) {
            event.prevent_default();
            select(to);
            focus();
        }
    };
    let lit = cells_pointed_at();
    view! {
        <div class="board">
            <Drawing picture />
            <div
                role="grid"
                aria-label="Sudoku board"
                on:keydown=steer
                on:focusin=move |event| _ = choose(&event)
                on:click=move |event| _ = choose(&event)
            >
                {move || rows(&picture.read(), selected.get().index(), lit.get())}
            </div>
        </div>
    }
    .into_any()
}

fn rows(picture: &Picture, selected: usize, lit: Cells) -> impl IntoView + use<> {
    let size = picture.layout.size();
    let cell = |index: usize| {
        let (look, (row, column)) = (picture.looks[index], picture.layout.place(index));
        let is_lit = Cell::new(index).is_some_and(|cell| lit.contains(cell));
        view! {
            <div
                role="gridcell"
                id=picture.layout.name(index)
                class=if is_lit { "lit" } else { "" }
                data-index=index
                data-kind=look.kind.name()
                data-digit=usize::from(look.value.unwrap_or(0))
                aria-label=format!("Row {}, column {}: {}", row + 1, column + 1, look.spoken())
                aria-selected=if index == selected { "true" } else { "false" }
                tabindex=if index == selected { "0" } else { "-1" }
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

/// Gives the keyboard's focus to the selected cell.
pub fn focus() {
    browser::focus(SELECTED_CELL);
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
