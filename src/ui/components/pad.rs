//! The digit pad, which stands in for a keyboard.

use leptos::prelude::*;

use super::{
    buttons::Button,
    icon::{self, IconButton},
};
use crate::{model::keys::Input, sudoku::Digit};

#[component]
pub fn Pad(
    #[prop(into)] send: Callback<(Input,)>,
    can_undo: Memo<bool>,
    can_redo: Memo<bool>,
) -> impl IntoView {
    let key = move |digit: Digit| {
        view! {
            <button type="button" class="digit" on:click=move |_| send.run((Input::Type(Some(digit)),))>
                {digit.to_string()}
            </button>
        }
    };
    let sending = move |input| move || send.run((input,));
    view! {
        <div class="pad" role="group" aria-label="Digit pad">
            {Digit::all().map(key).collect_view()}
            <Button label="Skip" class="wide" press=sending(Input::Type(None)) />
            <IconButton icon=icon::ERASE label="Erase" press=sending(Input::Erase) />
            <IconButton icon=icon::UNDO label="Undo" class="icon undo" enabled=can_undo press=sending(Input::Undo) />
            <IconButton icon=icon::REDO label="Redo" class="icon redo" enabled=can_redo press=sending(Input::Redo) />
        </div>
    }
    .into_any()
}
