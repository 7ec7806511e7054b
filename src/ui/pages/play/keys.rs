//! The digits, and the tools that say what they write.

use leptos::prelude::*;

use super::controller::Controller;
use crate::{
    model::{
        editor::keys::Input,
        play::{Action, Phase, Play, Tool},
    },
    ui::components::{
        board,
        buttons::Button,
        icon::{self, IconButton},
        pad::{self, ZoomButton},
        text,
    },
};

fn pressed(is_pressed: bool) -> &'static str {
    if is_pressed { "true" } else { "false" }
}

#[component]
pub fn Keys(page: Controller) -> impl IntoView {
    let Controller { play, phase, .. } = page;
    let (tool, is_several) = (play.pick(Play::tool), play.pick(Play::is_selecting_several));
    let side = play.pick(|play| play.puzzle().side());
    let is_copying = play.pick(Play::copies_digits);
    let choice = move |own: Tool| {
        let label = own.label();
        view! {
            <button
                type="button"
                class="tool"
                title=move || format!("{label} ({})", own.letter(side.get()).to_ascii_uppercase())
                hidden=is_copying
                aria-pressed=move || pressed(tool.get() == own)
                on:click=move |_| page.act(Action::ChooseTool(own))
            >
                {label}
            </button>
        }
        .into_any()
    };
    let sending = move |input| move || page.act(Action::Input(input));
    view! {
        <div
            class="keys"
            role="group"
            aria-label="Digit pad"
            on:click=board::focus_after_click
            hidden=move || phase.get() == Phase::Finished
            class:colouring=move || tool.get() == Tool::Colour
            class:marking=move || matches!(tool.get(), Tool::Corner | Tool::Centre)
        >
            <div class="digits" data-digits=move || pad::how_many(side.get())>
                <For each=move || 1..=side.get() as u8 key=|&digit| digit children=move |digit| key(page, digit) />
            </div>
            <div class="tools">
                {Tool::ALL.map(choice)}
                <Button label="Skip" class="skip" press=sending(Input::Skip) attr:hidden=move || !is_copying.get() />
                <IconButton
                    icon=icon::SEVERAL
                    label="Select several cells"
                    press=page.acting(|| Action::ToggleSeveral)
                    attr:hidden=is_copying
                    attr:aria-pressed=move || pressed(is_several.get())
                />
                <IconButton icon=icon::ERASE label="Erase" press=sending(Input::Erase) />
                <IconButton icon=icon::UNDO label="Undo" enabled=play.pick(|play| play.game().can_undo()) press=sending(Input::Undo) />
                <IconButton icon=icon::REDO label="Redo" enabled=play.pick(|play| play.game().can_redo()) press=sending(Input::Redo) />
                <ZoomButton side is_zoomed=page.is_zoomed />
            </div>
        </div>
    }
    .into_any()
}

fn key(page: Controller, digit: u8) -> AnyView {
    let left = page.play.pick(move |play| play.left_of(digit));
    let is_held = page
        .play
        .pick(move |play| play.settings().is_digit_first.then(|| play.held() == Some(digit)));
    view! {
        <button
            type="button"
            class=format!("colour-{digit}")
            aria-label=digit.to_string()
            aria-pressed=move || is_held.get().map(pressed)
            title=move || left.get().map(|left| format!("{left} left"))
            data-left=left
            inner_html=text::escaped(&digit.to_string())
            on:click=move |_| page.act(Action::Input(Input::Type(digit)))
        ></button>
    }
    .into_any()
}
