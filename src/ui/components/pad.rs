//! The digit pad, which stands in for a keyboard.

use leptos::prelude::*;

use super::{
    board,
    buttons::Button,
    icon::{self, IconButton},
    text,
};
use crate::{
    model::{
        editor::keys::Input,
        storage::{read, write},
    },
    ui::storage,
};

/// Holds whether this tab's board is zoomed.
const ZOOM_KEY: &str = "ninefold.zoomed";

pub const NUMERALS: [u8; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

#[component]
pub fn Pad(
    #[prop(into)] send: Callback<(Input,)>,
    side: Memo<usize>,
    /// It types a sum, and not a cell's digit.
    has_numerals: Memo<bool>,
    can_undo: Memo<bool>,
    can_redo: Memo<bool>,
    is_zoomed: RwSignal<bool>,
) -> impl IntoView {
    let digits = move || digits(side.get(), has_numerals.get());
    let key = move |digit: u8| {
        view! { <button type="button" class="digit" inner_html=text::escaped(&digit.to_string()) on:click=move |_| send.run((Input::Type(digit),))></button> }
    };
    let sending = move |input| move || send.run((input,));
    view! {
        <div class="pad" role="group" aria-label="Digit pad" on:click=board::focus_after_click data-digits=move || how_many(digits().len())>
            {move || digits().into_iter().map(key).collect_view()}
            <Button label="Skip" class="wide" press=sending(Input::Skip) />
            <IconButton icon=icon::ERASE label="Erase" class="icon erase" press=sending(Input::Erase) />
            <IconButton icon=icon::UNDO label="Undo" class="icon undo" enabled=can_undo press=sending(Input::Undo) />
            <IconButton icon=icon::REDO label="Redo" class="icon redo" enabled=can_redo press=sending(Input::Redo) />
            <ZoomButton side is_zoomed />
        </div>
    }
    .into_any()
}

/// What the keys type: the numerals of a sum, or else the values of a grid of this side.
pub fn digits(side: usize, has_numerals: bool) -> Vec<u8> {
    if has_numerals { NUMERALS.into() } else { (1..=side as u8).collect() }
}

/// The word by which the style sheets choose a pad's layout. Nine digits get the default.
pub fn how_many(digits: usize) -> Option<&'static str> {
    match digits {
        9 => None,
        ..9 => Some("few"),
        10 => Some("ten"),
        11..=17 => Some("many"),
        _ => Some("most"),
    }
}

/// Whether the board is zoomed, which a tab remembers through a reload.
pub fn remembered_zoom() -> RwSignal<bool> {
    let is_zoomed = RwSignal::new(false);
    Effect::new(move |earlier: Option<()>| {
        let kept = storage::with(|storages| read(storages.tab, ZOOM_KEY)).unwrap_or(false);
        if earlier.is_none() {
            is_zoomed.set(kept);
        }
        // An embedded player is never zoomed, and must store nothing.
        if is_zoomed.get() != kept {
            _ = storage::with(|storages| write(storages.tab, ZOOM_KEY, &!kept));
        }
    });
    is_zoomed
}

/// Shown only for a large grid.
#[component]
pub fn ZoomButton(side: Memo<usize>, is_zoomed: RwSignal<bool>) -> impl IntoView {
    let is_small = move || !board::may_zoom(side.get());
    view! {
        <IconButton
            icon=icon::ZOOM
            label="Zoom"
            press=move || is_zoomed.set(!is_zoomed.get_untracked())
            attr:hidden=is_small
            attr:aria-pressed=move || if is_zoomed.get() { "true" } else { "false" }
        />
    }
    .into_any()
}
