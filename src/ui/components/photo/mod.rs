//! The dialog in which a picture is read and checked. Its contents are fetched on first use.

mod canvas;
mod review;

use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use web_sys::File;

use super::{dialog::Dialog, text};
use crate::{
    model::loading::Loaded,
    ui::{intake::ReadScope, tasks},
};

/// The picture that is being looked at, if there is one.
pub type Picked = RwSignal<Option<File>>;

/// What the page wants of the dialog.
#[derive(Clone, Copy)]
struct Request {
    file: StoredValue<File>,
    scope: ReadScope,
    bring: Callback<(Loaded,)>,
}

/// This shares a chunk with the views of a run, because each further chunk would double the number
/// of small shared files that a page starts with.
#[wasm_split(on_demand, fallible)]
fn contents() -> Result<fn(Request) -> AnyView, SplitLoaderError> {
    Ok(review::contents)
}

#[component]
pub fn PhotoDialog(
    picked: Picked,
    scope: ReadScope,
    #[prop(into)] bring: Callback<(Loaded,)>,
) -> impl IntoView {
    move || {
        picked
            .get()
            .map(|file| dialog(Request { file: StoredValue::new(file), scope, bring }, picked))
    }
}

fn dialog(request: Request, picked: Picked) -> AnyView {
    let fetched = RwSignal::new(None);
    tasks::run_latest(Memo::new(|_| Some(())), move |()| async move {
        fetched.set(Some(tasks::fetched(contents()).await));
    });
    let waiting = |words: String| {
        view! { <p role="alert">{text::changing(move || words.clone())}</p> }.into_any()
    };
    view! {
        <Dialog heading="From a picture" closed=move || picked.set(None)>
            {move || match fetched.get() {
                Some(Ok(contents)) => contents(request),
                Some(Err(error)) => waiting(error.to_string()),
                None => waiting("Fetching the reader…".into()),
            }}
        </Dialog>
    }
    .into_any()
}
