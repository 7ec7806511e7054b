//! The playback buttons and the speed dial.

use leptos::prelude::*;

use super::icon::{self, IconButton};
use crate::{
    sudoku::words,
    ui::state::playback::{Playback, TOP_OF_DIAL},
};

#[component]
pub fn Player(playback: Playback) -> impl IntoView {
    let has_moves = Signal::derive(move || playback.total.get() > 0);
    let can_go_back = Memo::new(move |_| playback.position() > 0);
    let can_go_on = Memo::new(move |_| playback.position() < playback.total.get());
    let while_playing = move |playing, paused| {
        Signal::derive(move || if playback.is_playing() { playing } else { paused })
    };
    let speed = move || match playback.dial() {
        TOP_OF_DIAL => "flat out".into(),
        _ => format!("{}/s", words::rounded(playback.speed()).trim_end_matches(".0")),
    };
    view! {
        <div class="player">
            <div class="transport" role="group" aria-label="Playback">
                <IconButton icon=icon::START label="Jump to start" enabled=can_go_back press=move || playback.seek(0) />
                <IconButton icon=icon::BACK label="Step back" enabled=can_go_back press=move || playback.step(-1) />
                <IconButton
                    icon=while_playing(icon::PAUSE, icon::PLAY)
                    label=while_playing("Pause", "Play")
                    enabled=has_moves
                    press=move || playback.toggle()
                />
                <IconButton icon=icon::FORWARD label="Step forward" enabled=can_go_on press=move || playback.step(1) />
                <IconButton icon=icon::END label="Jump to end" enabled=can_go_on press=move || playback.seek(u64::MAX) />
            </div>
            <label class="speed">
                <span>"Speed"</span>
                <span class="reading" aria-hidden="true">{speed}</span>
                <input
                    type="range"
                    min="0"
                    max=TOP_OF_DIAL
                    value=untrack(|| playback.dial())
                    prop:value=move || playback.dial()
                    aria-valuetext=speed
                    on:input=move |event| playback.set_dial(event_target_value(&event).parse().unwrap_or(0))
                />
            </label>
        </div>
    }
}
