//! The buttons that bring a puzzle: a photo, a paste and a file.

use leptos::prelude::*;

use super::{
    buttons::{Button, FileButton},
    paste::PasteDialog,
};
use crate::{
    model::loading::Loaded,
    ui::intake::{ReadScope, Source},
};

#[component]
pub fn PhotoButton(#[prop(into)] read: Callback<(Source,)>) -> impl IntoView {
    let take = move |mut files: Vec<_>| read.run((Source::File(files.remove(0)),));
    view! { <FileButton label="Photo…" class="quiet" accept="image/*" take /> }.into_any()
}

/// Paste, and Open file.
#[component]
pub fn TextButtons(
    scope: ReadScope,
    #[prop(into)] read: Callback<(Source,)>,
    /// Takes a paste that has been read.
    #[prop(into)]
    bring: Callback<(Loaded,)>,
) -> impl IntoView {
    let is_pasting = RwSignal::new(false);
    let closed = Callback::new(move |()| is_pasting.set(false));
    let take = move |mut files: Vec<_>| read.run((Source::File(files.remove(0)),));
    view! {
        <Button label="Paste…" class="quiet" press=move || is_pasting.set(true) />
        <FileButton class="quiet" take />
        {move || is_pasting.get().then(|| view! { <PasteDialog scope bring closed /> }.into_any())}
    }
    .into_any()
}
