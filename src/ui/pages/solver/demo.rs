//! A small search at work, beside the empty board. A small screen has no room for it.

use leptos::prelude::*;

use crate::{
    model::solver::demo::Demo,
    ui::{
        browser,
        components::{
            board::Drawing,
            icon::{self, IconButton},
            text,
        },
        store::Store,
        tasks,
    },
};

const BEAT_MS: u32 = 550;

#[component]
pub fn DemoFigure() -> impl IntoView {
    let (demo, is_playing) = (Store::new(Demo::new()), RwSignal::new(false));
    Effect::new(move || is_playing.set(!browser::prefers_reduced_motion()));
    tasks::keep_time(
        Memo::new(move |_| is_playing.get()),
        || BEAT_MS,
        move |_| {
            if browser::is_in_view(".demo") {
                demo.change(Demo::beat);
            }
        },
    );
    let while_playing = move |playing, paused| {
        Signal::derive(move || if is_playing.get() { playing } else { paused })
    };
    let sentence = demo.pick(Demo::sentence);
    view! {
        <figure class="demo" class:moving=is_playing>
            <Drawing picture=demo.pick(Demo::picture) />
            <IconButton
                icon=while_playing(icon::PAUSE, icon::PLAY)
                label=while_playing("Stop the example", "Start the example")
                press=move || is_playing.update(|is_playing| *is_playing = !*is_playing)
            />
            <figcaption>
                <b>"A search at work"</b>
                <p>"It fills the cells that are forced, guesses when none is, and takes a guess back when it fails."</p>
                <p class="told" aria-hidden="true">{text::changing(move || sentence.get())}</p>
            </figcaption>
        </figure>
    }
    .into_any()
}
