//! The timeline: a slider over every move, with a plot behind it.

use leptos::{ev::KeyboardEvent, prelude::*};

use crate::{
    sudoku::{search::Depths, words},
    ui::{browser, state::playback::Playback},
};

/// How many parts of a run the plot has room for.
pub const COLUMNS: usize = 400;

#[component]
pub fn Scrubber(
    playback: Playback,
    #[prop(into)] plot: Signal<Option<Vec<Depths>>>,
) -> impl IntoView {
    let size = move || {
        let plot = plot.get().unwrap_or_default();
        let top = plot.iter().map(|depths| depths.high).max().unwrap_or(0);
        format!("0 0 {} {}", plot.len().max(1), top.max(1))
    };
    let area = move |height: fn(&Depths) -> u8| {
        let steps: String =
            plot.read().iter().flatten().map(|d| format!("V{}h1", height(d))).collect();
        format!("M0 0{steps}V0z")
    };
    // While it plays, a screen reader would otherwise read out every position.
    let reading = Memo::new(move |_| match playback.is_playing() {
        true => "Playing".into(),
        false => format!(
            "{} of {}",
            words::number(playback.position()),
            words::number(playback.total.get())
        ),
    });
    view! {
        <div class="scrubber">
            <svg viewBox=size preserveAspectRatio="none" aria-hidden="true">
                <path class="high" d=move || area(|depths| depths.high) />
                <path class="low" d=move || area(|depths| depths.low) />
            </svg>
            <input
                type="range"
                id="timeline"
                aria-label="Timeline"
                aria-valuetext=reading
                autocomplete="off"
                min="0"
                max=move || playback.total.get()
                value="0"
                prop:value=move || playback.position().min(playback.total.get()) as f64
                on:input=move |event| playback.seek(event_target::<web_sys::HtmlInputElement>(&event).value_as_number() as u64)
            />
        </div>
    }
}

/// Space, the arrows, Home and End drive playback from anywhere that has no use of its own for them.
pub fn drive(playback: Playback, event: &KeyboardEvent) {
    let modified = event.ctrl_key() || event.meta_key() || event.alt_key();
    let is_taken = browser::is_within(
        event,
        "input:not(#timeline, [type=checkbox]), select, textarea, dialog",
    );
    if event.default_prevented() || modified || is_taken || playback.total.get() == 0 {
        return;
    }
    match event.key().as_str() {
        " " if !browser::is_within(event, "button, summary, [type=checkbox]") => playback.toggle(),
        "ArrowLeft" => playback.step(-1),
        "ArrowRight" => playback.step(1),
        "Home" => playback.seek(0),
        "End" => playback.seek(u64::MAX),
        _ => return,
    }
    event.prevent_default();
}
