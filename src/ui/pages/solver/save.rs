//! Saving the clues to the library.

use leptos::{ev::SubmitEvent, html::Input, prelude::*, task::spawn_local};

use super::model::Solver;
use crate::{
    api::{self, ApiError, StoredPuzzle, TITLE_LIMIT},
    sudoku::{Grid, engine::Verdict},
};

#[component]
pub fn SaveForm(solver: Solver) -> impl IntoView {
    let title = NodeRef::<Input>::new();
    let busy = StoredValue::new(false);
    let last_try = RwSignal::new(None::<(Grid, Result<StoredPuzzle, ApiError>)>);

    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(field) = title.get().filter(|_| !busy.get_value()) else { return };
        let clues = solver.editor.clues();
        busy.set_value(true);
        spawn_local(async move {
            let result = api::save_puzzle(clues.to_string(), Some(field.value()), None).await;
            busy.set_value(false);
            match &result {
                Ok(stored) => {
                    field.set_value("");
                    untrack(|| solver.saved(stored));
                }
                Err(error) => solver.complain(&error.message),
            }
            last_try.set(Some((clues, result)));
        });
    };
    let outcome = move || {
        let (_, result) = last_try.get().filter(|(clues, _)| *clues == solver.editor.clues())?;
        Some(match result {
            Ok(stored) => {
                let several = (stored.verdict == Verdict::Multiple)
                    .then_some(", marked as having several solutions");
                view! { <a href=stored.path()>"It is in the library"</a>{several}"." }.into_any()
            }
            Err(error) => {
                view! { <span class="alarm beside-the-form">{error.message}</span> }.into_any()
            }
        })
    };
    view! {
        <form class="save" on:submit=save>
            <input
                type="text"
                node_ref=title
                maxlength=TITLE_LIMIT
                autocomplete="off"
                placeholder="Title (optional)"
                aria-label="Title (optional)"
                aria-describedby="save-note"
            />
            <button>"Save"</button>
            <p id="save-note">"Others on this server will see what you save. " {outcome}</p>
        </form>
    }
}
