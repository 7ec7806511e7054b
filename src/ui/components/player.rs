//! The playback buttons and the speed dial.

use leptos::{ev::KeyboardEvent, prelude::*};

use super::{
    board,
    icon::{self, IconButton},
    text,
};
use crate::{
    model::playback::{TOP_OF_DIAL, Transport, watch::Watch},
    sudoku::words,
    ui::browser,
};

/// What the player and the timeline show of a playback.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Readout {
    pub position: u64,
    pub total: u64,
    /// The last move of the timeline.
    pub reach: u64,
    pub is_playing: bool,
    dial: u8,
    speed: f64,
}

impl Readout {
    pub fn of(watch: Option<&Watch>) -> Self {
        let Some((watch, playback)) = watch.zip(watch.and_then(Watch::playback)) else {
            return Self::default();
        };
        Self {
            reach: watch.reach(),
            position: playback.position(),
            total: playback.total(),
            is_playing: playback.is_playing(),
            dial: playback.dial(),
            speed: playback.speed(),
        }
    }
}

#[component]
pub fn Player(readout: Memo<Readout>, send: Callback<(Transport,)>) -> impl IntoView {
    let when = move |test: fn(Readout) -> bool| Memo::new(move |_| test(readout.get()));
    let (can_go_back, can_go_on) =
        (when(|now| now.position > 0), when(|now| now.position < now.total));
    let has_no_moves = when(|now| now.total == 0);
    let is_playing = when(|now| now.is_playing);
    let while_playing = move |playing, paused| {
        Signal::derive(move || if is_playing.get() { playing } else { paused })
    };
    let sending = move |transport| move || send.run((transport,));
    let dial = Memo::new(move |_| readout.get().dial);
    let speed = Memo::new(move |_| match readout.get() {
        Readout { total: 0, .. } => String::new(),
        Readout { dial: TOP_OF_DIAL, .. } => "flat out".into(),
        Readout { speed, .. } => format!("{}/s", without_zeros(&words::rounded(speed))),
    });
    view! {
        <div class="player">
            <div class="transport" role="group" aria-label="Playback">
                <IconButton icon=icon::START label="Jump to start" enabled=can_go_back press=sending(Transport::Seek(0)) />
                <IconButton icon=icon::BACK label="Step back" enabled=can_go_back press=sending(Transport::Step(-1)) />
                <IconButton
                    icon=while_playing(icon::PAUSE, icon::PLAY)
                    label=while_playing("Pause", "Play")
                    class="icon primary"
                    enabled=when(|now| now.total > 0)
                    press=sending(Transport::Toggle)
                />
                <IconButton icon=icon::FORWARD label="Step forward" enabled=can_go_on press=sending(Transport::Step(1)) />
                <IconButton icon=icon::END label="Jump to end" enabled=can_go_on press=sending(Transport::Seek(u64::MAX)) />
            </div>
            <label class="speed">
                <span>"Speed"</span>
                <span class="reading" aria-hidden="true">{text::changing(move || speed.get())}</span>
                <input
                    type="range"
                    min="0"
                    max=TOP_OF_DIAL
                    disabled=has_no_moves
                    prop:value=dial
                    aria-valuetext=speed
                    on:input=move |event| send.run((Transport::Dial(event_target_value(&event).parse().unwrap_or(0)),))
                />
            </label>
        </div>
    }
    .into_any()
}

/// "0.5" for "0.50", and "5" for "5.0".
fn without_zeros(number: &str) -> &str {
    if number.contains('.') { number.trim_end_matches('0').trim_end_matches('.') } else { number }
}

/// So that space pauses, and doesn't press again the button that started the run.
pub fn focus() {
    browser::focus(".transport .primary");
}

/// Space, the arrows, Home and End drive playback, unless the focused control uses them.
pub fn transport_of(event: &KeyboardEvent) -> Option<Transport> {
    let transport = board::key_for_page(event)?.transport()?;
    let has_own_use = match transport {
        Transport::Toggle => "a, button, select, [type=checkbox]",
        _ => ".speed input, select, [role=tab]",
    };
    (!browser::is_within(event, has_own_use)).then_some(transport)
}
