//! Putting a pasted, dropped or opened puzzle on the solver's board.

use leptos::{html::Textarea, prelude::*, task::spawn_local};

use super::model::Solver;
use crate::ui::{components::modal::Modal, intake::Source};

/// Leaves the board alone if there is no puzzle to put on it.
async fn bring(solver: Solver, source: Source) -> Result<(), String> {
    let (entry, remarks) = source.first_puzzle().await?;
    untrack(|| solver.open(entry));
    remarks.into_iter().for_each(|remarks| solver.tell(remarks));
    Ok(())
}

pub fn take(solver: Solver, source: Source) {
    spawn_local(async move {
        bring(solver, source).await.unwrap_or_else(|problem| solver.complain(problem));
    });
}

/// For phones, where a page can't be pasted on.
#[component]
pub fn PasteBox(solver: Solver) -> impl IntoView {
    let (open, field) = (RwSignal::new(false), NodeRef::<Textarea>::new());
    let problem = RwSignal::new(None);
    let read = move |_| {
        let Some(field) = field.get() else { return };
        spawn_local(async move {
            let result = bring(solver, Source::Text(field.value())).await;
            if result.is_ok() {
                field.set_value("");
                open.set(false);
            }
            problem.set(result.err());
        });
    };
    view! {
        <Modal label="Paste…" heading="Paste a puzzle" open>
            <label for="paste-field">"A line of 81 cells, a grid, a list from code, or a link."</label>
            <textarea id="paste-field" node_ref=field rows="10" spellcheck="false"></textarea>
            <p class="alarm" role="alert">{problem}</p>
            <div class="buttons">
                <button type="button" class="primary" on:click=read>"Put on the board"</button>
            </div>
        </Modal>
    }
}
