//! A box to paste into, for phones, where a page can't be pasted on.

use leptos::{
    ev::SubmitEvent,
    html::{Dialog, Textarea},
    prelude::*,
};

use super::model::Solver;

#[component]
pub fn PasteBox(solver: Solver) -> impl IntoView {
    let (dialog, field) = (NodeRef::<Dialog>::new(), NodeRef::<Textarea>::new());
    let problem = RwSignal::new(None);
    let close = move || dialog.get().inspect(|dialog| dialog.close());
    let read = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(field) = field.get() else { return };
        problem.set(solver.paste(&field.value()).err());
        if problem.read().is_none() {
            field.set_value("");
            close();
        }
    };
    view! {
        <button type="button" class="quiet" on:click=move |_| _ = dialog.get().map(|dialog| dialog.show_modal())>
            "Paste…"
        </button>
        <dialog node_ref=dialog aria-labelledby="paste-heading">
            <form on:submit=read>
                <h2 id="paste-heading">"Paste a puzzle"</h2>
                <label for="paste-field">"81 cells, row by row, with a dot or 0 for each empty one."</label>
                <textarea id="paste-field" node_ref=field rows="10" spellcheck="false"></textarea>
                <p class="alarm" role="alert">{problem}</p>
                <div class="buttons">
                    <button type="button" on:click=move |_| _ = close()>"Close"</button>
                    <button class="primary">"Put on the board"</button>
                </div>
            </form>
        </dialog>
    }
}
