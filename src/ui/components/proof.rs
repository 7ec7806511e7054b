//! The buttons that go through a proof.

use leptos::prelude::*;

use super::{
    buttons::Button,
    icon::{self, IconButton},
    text,
};
use crate::model::reading::Bookmark;

/// It is there only while there is a proof. `go_to` takes how many statements are to be told.
#[component]
pub fn ProofStepper(
    bookmark: Memo<Option<Bookmark>>,
    #[prop(into)] go_to: Callback<(usize,)>,
) -> impl IntoView {
    let told = Memo::new(move |_| bookmark.read().as_ref().map_or(0, |mark| mark.told));
    let has_more = Memo::new(move |_| {
        bookmark.read().as_ref().is_some_and(|mark| mark.told < mark.statements)
    });
    view! {
        <div class="stepper proof" role="group" aria-label="The proof" hidden=move || bookmark.read().is_none()>
            <p>{text::changing(move || bookmark.get().map(|mark| mark.words).unwrap_or_default())}</p>
            <IconButton
                icon=icon::BACK
                label="Previous statement"
                enabled=Signal::derive(move || told.get() > 0)
                press=move || go_to.run((told.get_untracked().saturating_sub(1),))
            />
            <Button
                label=Signal::derive(move || if told.get() == 0 { "Why?" } else { "Next" }.to_owned())
                enabled=has_more
                press=move || go_to.run((told.get_untracked() + 1,))
            />
        </div>
    }
    .into_any()
}
