//! `/batch`: a verdict for each puzzle in a file.

mod job;
mod results;

use leptos::prelude::*;

use crate::{
    sudoku::words,
    ui::{components::file_button::FileButton, files},
};
use job::{Job, LARGEST, Stage};
use results::Results;

#[component]
pub fn BatchPage() -> impl IntoView {
    let job = Job::new();
    Effect::new(move || files::on_drop(move |file| job.start(file)));
    let is_working = Memo::new(move |_| job.stage.get() == Stage::Working);
    let status = move || {
        let name = job.name.get();
        let records = || words::count(job.done() as u64, "record");
        match job.stage.get() {
            Stage::Waiting => "No file is open yet.".into(),
            Stage::Working => format!("Checking {name}…"),
            Stage::Done => format!("Checked {} in {name}.", records()),
            Stage::Cancelled => format!("Cancelled after {} of {name}.", records()),
            Stage::Failed(problem) => problem,
        }
    };
    view! {
        <div class="batch page">
            <h1>"Check a file of puzzles"</h1>
            <div class="drop">
                <FileButton label="Open file…" class="primary" take=move |file| job.start(file) />
                <p>
                    {format!(
                        "Or drop one anywhere on this page: lines, grids, .sdm, CSV, JSON or \
                         OpenSudoku, up to {} MB. It stays on your device.",
                        LARGEST >> 20,
                    )}
                </p>
            </div>
            <p role="status" class:alarm=move || matches!(job.stage.get(), Stage::Failed(_))>{status}</p>
            <div class="controls" hidden=move || !is_working.get() && job.done() == 0>
                <progress max="1000" value=job.progress aria-label="Progress"></progress>
                <button type="button" disabled=move || !is_working.get() on:click=move |_| job.stage.set(Stage::Cancelled)>
                    "Cancel"
                </button>
                <button type="button" disabled=is_working on:click=move |_| job.download()>"Download results"</button>
            </div>
            {view! { <Results job /> }.into_any()}
        </div>
    }
}
