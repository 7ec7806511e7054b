//! Puzzles that are pasted, dropped or opened.

use leptos::{html::Textarea, prelude::*, task::spawn_local};
use web_sys::File;

use super::model::Solver;
use crate::{
    sudoku::{formats::Record, words},
    ui::{components::modal::Modal, files, state::editor::Entry},
    worker::{
        client::ask,
        protocol::{Read, Reading},
    },
};

/// Only a file's first puzzle is wanted here, so a large one belongs on the Batch page.
const LARGEST: usize = 5 << 20;

/// Puts the first puzzle on the board, or says why it can't and leaves the board alone.
async fn bring(solver: Solver, bytes: Vec<u8>) -> Result<(), String> {
    if bytes.len() > LARGEST {
        return Err(format!(
            "That is over {} MB. The Batch page takes large files.",
            LARGEST >> 20
        ));
    }
    let Reading { first, first_refused, puzzles } =
        ask(Read { bytes }).await.map_err(|error| error.to_string())?;
    let refusal = first_refused.and_then(|Record { line, clues, .. }| {
        Some(format!("Line {line} can't be read: {}.", clues.err()?))
    });
    let Some((record, &Ok(clues))) = first.as_ref().map(|record| (record, &record.clues)) else {
        return Err(refusal.unwrap_or_default());
    };
    let label = record.label().clone();
    untrack(|| solver.open(Entry { clues, title: label.title, credit: label.credit }));
    let others = (puzzles > 1).then(|| {
        format!(
            "This is the first of {} puzzles; the Batch page checks them all.",
            words::number(puzzles as u64)
        )
    });
    let remarks: Vec<String> = [refusal, others, Some(label.note)].into_iter().flatten().collect();
    if !remarks.concat().is_empty() {
        solver.tell(remarks.join(" "));
    }
    Ok(())
}

pub fn paste(solver: Solver, text: String) {
    spawn_local(async move {
        bring(solver, text.into()).await.unwrap_or_else(|problem| solver.complain(problem));
    });
}

pub fn open_file(solver: Solver, file: File) {
    spawn_local(async move {
        let result = match files::read(&file, 0, LARGEST + 1).await {
            Some(bytes) => bring(solver, bytes).await,
            None => Err(files::UNREADABLE.into()),
        };
        result.unwrap_or_else(|problem| solver.complain(problem));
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
            let result = bring(solver, field.value().into()).await;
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
