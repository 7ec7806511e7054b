//! The timeline: a slider over every move, with a plot behind it.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::player::Readout;
use crate::{model::playback::Transport, sudoku::words};

/// How many parts of a run the plot has room for.
pub const COLUMNS: usize = 400;

/// One column of the plot. It is solid up to `low`, and pale from there to `high`.
#[derive(Clone, Copy, PartialEq)]
pub struct Bar {
    pub low: u16,
    pub high: u16,
}

#[component]
pub fn Scrubber(
    readout: Memo<Readout>,
    plot: Memo<Vec<Bar>>,
    send: Callback<(Transport,)>,
) -> impl IntoView {
    let size = move || {
        let top = plot.read().iter().map(|bar| bar.high).max().unwrap_or(0);
        format!("0 0 {} {}", plot.read().len().max(1), top.max(1))
    };
    let area = move |height: fn(&Bar) -> u16| {
        let steps: String = plot.read().iter().map(|bar| format!("V{}h1", height(bar))).collect();
        format!("M0 0{steps}V0z")
    };
    // While it plays, a screen reader would otherwise read out every position.
    let reading = move || match readout.get() {
        Readout { is_playing: true, .. } => "Playing".into(),
        Readout { position, reach, .. } => {
            format!("{} of {}", words::number(position), words::number(reach))
        }
    };
    let dragged = move |event| {
        let at = event_target::<HtmlInputElement>(&event).value_as_number();
        send.run((Transport::Seek(at as u64),));
    };
    view! {
        <div class="scrubber">
            <svg viewBox=size preserveAspectRatio="none" aria-hidden="true">
                <path class="high" d=move || area(|bar| bar.high) />
                <path class="low" d=move || area(|bar| bar.low) />
            </svg>
            <input
                type="range"
                id="timeline"
                aria-label="Timeline"
                aria-valuetext=reading
                autocomplete="off"
                min="0"
                max=move || readout.get().reach
                prop:value=move || readout.get().position as f64
                on:input=dragged
            />
        </div>
    }
    .into_any()
}
