//! `/batch`: a verdict for each puzzle in a file.

mod controller;
mod results;

use leptos::prelude::*;

use crate::{
    model::batch::{Action, Batch},
    ui::components::{
        buttons::{Button, FileButton},
        status::StatusLine,
        until_live::UntilLive,
    },
};
use controller::{Controller, LARGEST_MB};
use results::Results;

/// The progress bar counts in thousandths.
const WHOLE: u32 = 1000;

#[component]
pub fn BatchPage() -> impl IntoView {
    let page = Controller::new();
    let (is_working, has_results) =
        (page.batch.pick(Batch::is_working), page.batch.pick(Batch::has_results));
    let progress = page.batch.pick(|batch| (batch.share_done * f64::from(WHOLE)) as u32);
    view! {
        <UntilLive>
            <div class="batch page">
                <h1>"Check a file of puzzles"</h1>
                <div class="drop">
                    <FileButton class="primary" take=move |file| page.open(file) />
                    <p>
                        {format!(
                            "Or drop one anywhere on this page: lines, grids, .sdm, CSV, JSON or \
                             OpenSudoku, up to {LARGEST_MB} MB. It stays on your device.",
                        )}
                    </p>
                </div>
                <StatusLine notice=page.batch.pick(Batch::status) />
                <div class="controls" hidden=move || !is_working.get() && !has_results.get()>
                    <progress max=WHOLE value=progress aria-label="Progress"></progress>
                    <Button label="Cancel" enabled=is_working press=move || page.act(Action::Cancel) />
                    <Button label="Download results" enabled=Signal::derive(move || !is_working.get()) press=move || page.download() />
                </div>
                {move || has_results.get().then(|| view! { <Results page /> }.into_any())}
            </div>
        </UntilLive>
    }
    .into_any()
}
