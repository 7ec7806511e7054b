//! `/embed`: a run in a player for another site's page. It stores nothing, and calls no server function.

use leptos::prelude::*;

use super::controller::{Controller, Role};
use crate::{
    model::{
        desk::{Desk, State},
        entry::Entry,
        playback::Playback,
    },
    ui::components::{
        board::Drawing, legend::Legend, status::StatusLines, text, until_live::UntilLive,
    },
};

#[component]
pub fn EmbedPage() -> impl IntoView {
    let page = Controller::new(Desk::new(Entry::default(), None, None), Role::Embedded);
    let Controller { desk, state, later_views, .. } = page;
    let (picture, name) = (desk.pick(Desk::picture), desk.pick(Desk::name));
    let symbols = Memo::new(move |_| desk.peek(|desk| desk.legend(&picture.get())));
    view! {
        <UntilLive>
            <div class="stage embed">
                <div class:moving=desk.pick(|desk| desk.playback().is_some_and(Playback::is_readable))>
                    <Drawing picture />
                </div>
                <div class="beside-board">
                    <header>
                        <h1 dir="auto">{text::changing(move || name.get())}</h1>
                        <a href=desk.pick(|desk| desk.link().to("/")) target="_blank">"Open in Ninefold"</a>
                    </header>
                    <p class="loading">"Loading the player…"</p>
                    <div hidden=desk.pick(|desk| desk.playback().is_some())><StatusLines status=desk.pick(Desk::status) /></div>
                    {move || later_views.get().filter(|_| state.get() == State::Watching).map(|views| (views.watching)(page))}
                    <Legend symbols />
                </div>
            </div>
        </UntilLive>
    }
    .into_any()
}
