//! The totals, which are also the filter, and one page of the list.

use leptos::prelude::*;

use super::controller::Controller;
use crate::{
    model::{
        batch::{Action, Batch, KINDS},
        entry::Entry,
        link::Link,
    },
    sudoku::{engine::Verdict, formats::Label, words},
    ui::{
        browser, calls,
        components::{
            buttons::Button,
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
        Some((batch.ticket()?, List { kind: batch.filter(), from: range.start, to: range.end }))
    });
    let listed = RwSignal::new(Vec::new());
    tasks::follow(wanted, move |(ticket, call)| async move {
        match calls::held(page.job.ask(ticket, call).await) {
            Ok(rows) => _ = listed.try_set(rows),
            Err(problem) => page.act(Action::Failed(ticket, problem)),
        }
    });
    let filter = move |kind: Option<usize>| {
        let total = batch.pick(move |batch| batch.total(kind));
        view! {
            <button
                type="button"
                aria-pressed=batch.pick(move |batch| (batch.filter() == kind).to_string())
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
    let has_more = batch.pick(Batch::has_next_page);
    let turn = move || {
        page.act(Action::NextPage);
        browser::scroll_to_top();
    };
    let children = move |listed: Listed| {
        let file = batch.peek(|batch| batch.name_of(listed.file));
        row(listed, file)
    };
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
            <ul><For each=move || listed.get() key=|listed| listed.place children /></ul>
            <div hidden=move || !has_more.get()><Button label="Show the next page" class="unhurried" press=turn /></div>
        </section>
    }
    .into_any()
}

fn row(Listed { record, verdict, .. }: Listed, file: Option<String>) -> AnyView {
    let (line, Label { title, credit, note, .. }) =
        (words::number(record.line), record.label().clone());
    let is_bare = record.clues.is_ok() && title.is_empty();
    let text = match &record.clues {
        Ok(clues) if title.is_empty() => clues.dotted(),
        Ok(_) => title.clone(),
        Err(cause) => cause.clone(),
    };
    let watch = record.clues.ok().map(|clues| {
        let link = Link { plays: true, ..Entry { clues, title, credit }.into() };
        view! { <a href=link.to("/") aria-label=format!("Watch line {line}")>"Watch"</a> }
    });
    view! {
        <li data-verdict=verdict.map_or("unreadable", Verdict::name)>
            <span>{format!("Line {line}")}</span>
            <b>{KINDS[verdict.map_or(KINDS.len() - 1, |verdict| verdict as usize)]}</b>
            <p dir="auto" class:cells=is_bare>{format!("{text} {note}")}{file.map(|name| view! { <small>{name}</small> })}</p>
            {watch}
        </li>
    }
    .into_any()
}
