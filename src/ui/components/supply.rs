//! The ways to bring a puzzle: a new one, a paste, a file or a photo.

use leptos::prelude::*;

use super::{
    buttons::{Button, FileButton},
    kind::KindChoice,
    level::LevelChoice,
    paste::PasteDialog,
};
use crate::{
    model::loading::Loaded,
    sudoku::{PuzzleKind, logic::Level},
    ui::intake::{ReadScope, Source},
};

#[component]
pub fn Supply(
    kind: Memo<PuzzleKind>,
    #[prop(into)] choose_kind: Callback<(PuzzleKind,)>,
    level: Memo<Option<Level>>,
    #[prop(into)] choose_level: Callback<(Option<Level>,)>,
    is_generating: Memo<bool>,
    #[prop(into)] generate: Callback<()>,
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
        <div class="supply" role="group" aria-label="Other puzzles">
            <KindChoice kind choose=choose_kind />
            <LevelChoice level enabled=Signal::derive(move || kind.get().has_levels()) choose=choose_level />
            <Button label="New puzzle" class="quiet" busy=is_generating press=generate />
            <FileButton label="Photo…" class="quiet" accept="image/*" take />
            <Button label="Paste…" class="quiet" press=move || is_pasting.set(true) />
            <FileButton class="quiet" take />
            {move || is_pasting.get().then(|| view! { <PasteDialog scope bring closed /> }.into_any())}
        </div>
    }
    .into_any()
}
