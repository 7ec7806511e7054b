//! The totals, which are also the filter, and one page of the list.

use leptos::prelude::*;

use super::job::Job;
use crate::{
    sudoku::{engine::Verdict, words},
    ui::{
        components::icon::{self, IconButton},
        follow::follow_with,
        link::Link,
    },
    worker::protocol::{List, Listed},
};

const PAGE: usize = 50;
const KINDS: [&str; 5] =
    ["One solution", "Several solutions", "No solution", "Clash", "Unreadable"];

#[component]
pub fn Results(job: Job) -> impl IntoView {
    let (kind, from) = (RwSignal::new(None::<usize>), RwSignal::new(0));
    let show = move |wanted| {
        kind.set(wanted);
        from.set(0);
    };
    Effect::watch(move || job.id(), move |_, _, _| show(None), false);
    let total =
        move |kind: Option<usize>| kind.map_or(job.done(), |kind| job.totals.get().kinds[kind]);
    let end = move || total(kind.get()).min(from.get() + PAGE);
    let listed = follow_with(
        move || Some((job.id()?, List { kind: kind.get(), from: from.get(), to: end() })),
        |(run, call)| run.ask(call),
    );
    let rows = move || {
        let (_, rows) = listed.get().filter(|((run, _), _)| Some(*run) == job.id())?;
        Some(rows?.into_iter().map(row).collect_view())
    };
    let filter = move |wanted: Option<usize>| {
        view! {
            <button type="button" aria-pressed=move || (kind.get() == wanted).to_string() on:click=move |_| show(wanted)>
                <b>{move || words::number(total(wanted) as u64)}</b>
                " "
                {wanted.map_or("All", |kind| KINDS[kind])}
            </button>
        }
    };
    let range = move || {
        let [first, last, all] =
            [from.get() + 1, end(), total(kind.get())].map(|n| words::number(n as u64));
        if end() == 0 { "None of this kind".into() } else { format!("{first} to {last} of {all}") }
    };
    view! {
        <section class="results" aria-label="Results" hidden=move || job.done() == 0>
            <div class="totals" role="group" aria-label="Show">
                {[None].into_iter().chain((0..KINDS.len()).map(Some)).map(filter).collect_view()}
            </div>
            <div class="stepper">
                <p>{range}</p>
                <IconButton
                    icon=icon::BACK
                    label="Previous page"
                    enabled=Signal::derive(move || from.get() > 0)
                    press=move || from.set(from.get() - PAGE)
                />
                <IconButton
                    icon=icon::FORWARD
                    label="Next page"
                    enabled=Signal::derive(move || end() < total(kind.get()))
                    press=move || from.set(from.get() + PAGE)
                />
            </div>
            <ul>{rows}</ul>
        </section>
    }
}

fn row(Listed { record, verdict }: Listed) -> impl IntoView {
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
