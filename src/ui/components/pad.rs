//! The digit pad, which stands in for a keyboard.

use leptos::prelude::*;

use super::icon::{self, IconButton};
use crate::{sudoku::Digit, ui::state::editor::Input};

#[component]
pub fn Pad(
    #[prop(into)] send: Callback<(Input,)>,
    can_undo: Signal<bool>,
    can_redo: Signal<bool>,
    /// Whether digits are pencil marks. If given, its key takes the place of Skip.
    #[prop(optional)]
    marking: Option<RwSignal<bool>>,
) -> impl IntoView {
    let key = move |digit: Option<Digit>| {
        let face = digit.map_or("Skip".into(), |digit| digit.to_string());
        view! {
            <button type="button" class=if digit.is_some() { "digit" } else { "skip" } on:click=move |_| send.run((Input::Type(digit),))>
                {face}
            </button>
        }
    };
    let sending = move |input| move || send.run((input,));
    view! {
        <div class="pad" role="group" aria-label="Digit pad">
            {Digit::all().map(Some).chain(marking.is_none().then_some(None)).map(key).collect_view()}
            {marking.map(|marking| view! {
                <button type="button" class="skip" aria-pressed=move || marking.get().to_string() on:click=move |_| marking.set(!marking.get())>
                    "Mark"
                </button>
            })}
            <IconButton icon=icon::ERASE label="Erase" press=sending(Input::Backspace) />
            <IconButton icon=icon::UNDO label="Undo" enabled=can_undo press=sending(Input::Undo) />
            <IconButton icon=icon::REDO label="Redo" enabled=can_redo press=sending(Input::Redo) />
        </div>
    }
}
