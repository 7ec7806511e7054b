//! The buttons that go through a proof.

use leptos::prelude::*;

use super::{
    buttons::Button,
    icon::{self, IconButton},
    text,
};
use crate::model::playback::proof::{Bookmark, ProofPlace};

/// It is there only while there is a proof.
#[component]
pub fn ProofStepper(
    bookmark: Memo<Option<Bookmark>>,
    #[prop(into)] go_to: Callback<(ProofPlace,)>,
) -> impl IntoView {
    type Way = fn(&Bookmark) -> Option<ProofPlace>;
    let (back, next, aside): (Way, Way, Way) =
        (|mark| mark.back, |mark| mark.next, |mark| Some(mark.aside?.0));
    let is_open =
        move |way: Way| Signal::derive(move || bookmark.read().as_ref().and_then(way).is_some());
    let take = move |way: Way| {
        move || {
            bookmark
                .get_untracked()
                .as_ref()
                .and_then(way)
                .into_iter()
                .for_each(|told| go_to.run((told,)))
        }
    };
    let label = move |of: fn(&Bookmark) -> Option<&'static str>| {
        Signal::derive(move || bookmark.read().as_ref().and_then(of).unwrap_or_default().to_owned())
    };
    let has_aside = is_open(aside);
    view! {
        <div class="stepper proof" role="group" aria-label="The proof" hidden=move || bookmark.read().is_none()>
            <p>{text::changing(move || bookmark.get().map(|mark| mark.words).unwrap_or_default())}</p>
            <div hidden=move || !has_aside.get()>
                <Button label=label(|mark| Some(mark.aside?.1)) press=take(aside) />
            </div>
            <IconButton icon=icon::BACK label="Previous statement" enabled=is_open(back) press=take(back) />
            <Button label=label(|mark| Some(mark.next_label)) enabled=is_open(next) press=take(next) />
        </div>
    }
    .into_any()
}
