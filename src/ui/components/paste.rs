//! A box to paste a puzzle in, for phones, where a page can't be pasted on.

use leptos::{html::Textarea, prelude::*};

use super::{
    buttons::Button,
    dialog::{self, Dialog},
    text,
};
use crate::{
    model::loading::Loaded,
    ui::{
        intake::{ReadScope, Source},
        tasks,
    },
};

#[component]
pub fn PasteDialog(
    scope: ReadScope,
    bring: Callback<(Loaded,)>,
    closed: Callback<()>,
) -> impl IntoView {
    let field = NodeRef::<Textarea>::new();
    let (reading, problem) = (RwSignal::new(None), RwSignal::new(String::new()));
    tasks::run_latest(Memo::new(move |_| reading.get()), move |text| async move {
        match Source::Text(text).first_puzzle(scope).await {
            Ok(loaded) => {
                bring.run((loaded,));
                dialog::close();
            }
            Err(cause) => problem.set(cause.to_string()),
        }
        reading.set(None);
    });
    view! {
        <Dialog heading="Paste a puzzle" closed>
            <label for="paste-field">"A line of 81 cells, a grid, a list from code, or a link."</label>
            <textarea id="paste-field" node_ref=field rows="9" spellcheck="false"></textarea>
            <div class="buttons">
                <p class="alarm" role="alert">{text::changing(move || problem.get())}</p>
                <Button
                    label="Put on the board"
                    class="primary"
                    busy=Signal::derive(move || reading.read().is_some())
                    press=move || reading.set(field.get_untracked().map(|field| field.value()))
                />
            </div>
        </Dialog>
    }
    .into_any()
}
