//! The totals, which are also the filter, and one page of the list.

use leptos::prelude::*;

use super::controller::Controller;
use crate::{
    model::{
        batch::{Action, Batch, KINDS},
        link::Link,
    },
    sudoku::{engine::Verdict, words},
    ui::{
        calls,
        components::{
            icon::{self, IconButton},
            text,
        },
        tasks,
    },
    worker::protocol::{List, Listed},
};

#[component]
pub fn Results(page: Controller) -> impl IntoView {
    let batch = page.batch;
    let wanted = batch.pick(|batch| {
        let range = batch.listed();
        Some((batch.file()?, List { kind: batch.filter, from: range.start, to: range.end }))
    });
    let listed = RwSignal::new(Vec::new());
    tasks::follow(wanted, move |(file, call)| async move {
        match calls::held(page.job.ask(file, call).await) {
            Ok(rows) => _ = listed.try_set(rows),
            Err(problem) => page.act(Action::Failed(file, problem)),
        }
    });
    let filter = move |kind: Option<usize>| {
        let total = batch.pick(move |batch| batch.total(kind));
        view! {
            <button
                type="button"
                aria-pressed=batch.pick(move |batch| (batch.filter == kind).to_string())
                on:click=move |_| page.act(Action::Filter(kind))
            >
                <b>{text::changing(move || words::number(total.get() as u64))}</b>
                " "
                {kind.map_or("All", |kind| KINDS[kind])}
            </button>
        }
        .into_any()
    };
    let place = batch.pick(Batch::place);
    view! {
        <section class="results" aria-label="Results">
            <div class="totals" role="group" aria-label="Show">
                {[None].into_iter().chain((0..KINDS.len()).map(Some)).map(filter).collect_view()}
            </div>
            <div class="stepper">
                <p>{text::changing(move || place.get())}</p>
                <IconButton
                    icon=icon::BACK
                    label="Previous page"
                    enabled=batch.pick(|batch| batch.listed().start > 0)
                    press=move || page.act(Action::PreviousPage)
                />
                <IconButton
                    icon=icon::FORWARD
                    label="Next page"
                    enabled=batch.pick(Batch::has_next_page)
                    press=move || page.act(Action::NextPage)
                />
            </div>
            // Keyed, so that a row's text never changes under a translator.
            <ul><For each=move || listed.get() key=|listed| (listed.record.line, listed.record.clues.clone()) children=row /></ul>
        </section>
    }
    .into_any()
}

fn row(Listed { record, verdict }: Listed) -> AnyView {
    let (line, label) = (words::number(record.line), record.label().clone());
    let (text, watch) = match record.clues {
        Ok(clues) if label.title.is_empty() => (clues.dotted(), Some(clues)),
        Ok(clues) => (label.title, Some(clues)),
        Err(cause) => (cause, None),
    };
    // In a tab of its own, so that these results stay.
    let watch = watch.map(|clues| {
        let name = format!("Watch line {line}");
        view! { <a href=Link::from(clues).to("/") target="_blank" aria-label=name>"Watch"</a> }
    });
    view! {
        <li data-verdict=verdict.map_or("unreadable", Verdict::name)>
            <span>{format!("Line {line}")}</span>
            <b>{KINDS[verdict.map_or(KINDS.len() - 1, |verdict| verdict as usize)]}</b>
            <p dir="auto">{format!("{text} {}", label.note)}</p>
            {watch}
        </li>
    }
    .into_any()
}
