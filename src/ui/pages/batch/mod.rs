//! `/batch`: a verdict for each puzzle in some files.

mod controller;
mod kept;
mod results;
mod studies;

use leptos::prelude::*;

use crate::{
    model::batch::{Action, Batch},
    ui::components::{
        buttons::{Button, FileButton},
        collector_tabs::CollectorTabs,
        status::StatusLine,
        until_live::UntilLive,
    },
    worker::protocol::Table,
};
use controller::{Controller, LARGEST_MB};
use results::Results;

/// The progress bar counts in thousandths.
const WHOLE: u32 = 1000;

#[component]
pub fn BatchPage() -> impl IntoView {
    let page = Controller::new();
    let (is_working, has_results) =
        (page.batch.pick(|batch| batch.progress().is_some()), page.batch.pick(Batch::has_results));
    let results = page.batch.pick(|batch| batch.ticket().filter(|_| batch.has_results()));
    let progress =
        page.batch.pick(|batch| (batch.progress().unwrap_or(0.0) * f64::from(WHOLE)) as u32);
    view! {
        <UntilLive>
            <div class="batch page">
                <div class="tabbed"><h1>"Check a file of puzzles"</h1><CollectorTabs is_booklet=false /></div>
                <div class="drop" class:small=page.batch.pick(|batch| !batch.is_waiting())>
                    <h2>"Drop files here"</h2>
                    <div class="controls">
                        <FileButton class="primary" multiple=true take=move |files| page.open(files) />
                        <Button label="Try a sample" press=move || page.open_sample() />
                    </div>
                    <p>
                        {format!(
                            "Lines, grids, .sdm, CSV, JSON, OpenSudoku or variants, up to {LARGEST_MB} MB in all. \
                             They stay on your device.",
                        )}
                    </p>
                </div>
                <StatusLine notice=page.batch.pick(Batch::status) />
                <div class="controls" hidden=move || !is_working.get() && !has_results.get()>
                    <Button label=page.batch.pick(Batch::download_label) once=true enabled=Signal::derive(move || !is_working.get()) press=move || page.download(Table::Results) />
                    <Button label="Cancel" press=move || page.act(Action::Cancel) attr:hidden=move || !is_working.get() />
                    <progress hidden=move || !is_working.get() max=WHOLE value=progress aria-label="Progress"></progress>
                </div>
                {move || results.get().map(|_| view! { <Results page /> }.into_any())}
            </div>
        </UntilLive>
    }
    .into_any()
}
