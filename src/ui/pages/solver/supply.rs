//! The ways to bring a puzzle, other than Load.

use leptos::prelude::*;

use super::{controller::Controller, paste::PasteDialog};
use crate::{
    model::{
        desk::{Action, Desk},
        errand::Errand,
    },
    ui::{
        components::{
            buttons::{Button, FileButton},
            level::LevelChoice,
        },
        intake::Source,
    },
};

#[component]
pub fn Supply(page: Controller) -> impl IntoView {
    let is_pasting = RwSignal::new(false);
    let closed = Callback::new(move |()| is_pasting.set(false));
    view! {
        <div class="supply" role="group" aria-label="Other puzzles">
            <LevelChoice level=page.desk.peek(Desk::level) choose=move |level| page.act(Action::ChooseLevel(level)) />
            <Button label="New puzzle" class="quiet" busy=page.is_busy_with(Errand::Generate) press=move || page.generate() />
            <Button label="Paste…" class="quiet" press=move || is_pasting.set(true) />
            <FileButton class="quiet" take=move |file| page.read(Source::File(file)) />
            {move || is_pasting.get().then(|| view! { <PasteDialog page closed /> }.into_any())}
        </div>
    }
    .into_any()
}
