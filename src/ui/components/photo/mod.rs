//! The dialog in which a picture is read and checked. Its contents are fetched on first use.

mod canvas;
mod checking;
mod review;

use leptos::{ev, prelude::*};
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use web_sys::File;

use super::{
    dialog::{self, Dialog},
    text,
};
use crate::{
    model::loading::Loaded,
    ui::{browser, intake::ReadScope, tasks},
};

/// The picture that is being looked at, if there is one.
pub type Picked = RwSignal<Option<File>>;

/// What the page wants of the dialog.
#[derive(Clone, Copy)]
struct Request {
    file: StoredValue<File>,
    scope: ReadScope,
    /// The puzzle that goes on the board once the dialog has closed.
    accepted: StoredValue<Option<Loaded>>,
}

/// The dialog has an entry in the browser's history, so that Back closes it.
#[derive(Clone, Copy, PartialEq)]
enum HistoryEntry {
    Absent,
    Present,
    Leaving,
}

/// This shares a chunk with the solver's dialogs, because each further chunk would double the number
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
    let accepted = StoredValue::new(None);
    close_on_back(picked, move || {
        accepted
            .try_update_value(Option::take)
            .flatten()
            .into_iter()
            .for_each(|own| bring.run((own,)))
    });
    move || {
        let request = |file| Request { file: StoredValue::new(file), scope, accepted };
        picked.get().map(|file| dialog(request(file), picked))
    }
}

/// `left` is called once the entry has gone, since only then may the page change its address.
fn close_on_back(picked: Picked, left: impl Fn() + Copy + 'static) {
    let entry = RwSignal::new(HistoryEntry::Absent);
    Effect::new(move || match (picked.read().is_some(), entry.get()) {
        (true, HistoryEntry::Absent) => {
            browser::add_address("");
            entry.set(HistoryEntry::Present);
        }
        (false, HistoryEntry::Present) => {
            browser::go_back();
            entry.set(HistoryEntry::Leaving);
        }
        _ => {}
    });
    Effect::new(move || {
        window_event_listener(ev::popstate, move |_| {
            if entry.get_untracked() == HistoryEntry::Present {
                dialog::close();
                picked.set(None);
            }
            entry.set(HistoryEntry::Absent);
            left();
        });
    });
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
