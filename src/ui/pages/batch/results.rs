//! The totals, which are also the filter, and one page of the list.

use leptos::prelude::*;

use super::{controller::Controller, studies::Studies};
use crate::{
    model::{
        batch::{Action, Batch},
        link::Link,
    },
    sudoku::{
        TitledPuzzle,
        formats::Note,
        survey::{Order, RecordOutcome},
        words,
    },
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

const ORDERS: [(Order, &str); 6] = [
    (Order::File, "As in the file"),
    (Order::Easiest, "Easiest first"),
    (Order::Hardest, "Hardest first"),
    (Order::FewestClues, "Fewest clues first"),
    (Order::MostClues, "Most clues first"),
    (Order::Grouped, "Equivalents together"),
];

#[component]
pub fn Results(page: Controller) -> impl IntoView {
    let batch = page.batch;
    let wanted = batch.pick(|batch| {
        let range = batch.listed();
        let call = List {
            outcome: batch.filter(),
            order: batch.bookmark()?.order,
            from: range.start,
            to: range.end,
        };
        Some((batch.ticket()?, call, batch.edition()))
    });
    let listed = RwSignal::new(Vec::new());
    tasks::run_in_turn(wanted, move |(ticket, call, _)| async move {
        match calls::held(page.job.ask(ticket, call).await) {
            Ok(rows) => _ = listed.try_set(rows),
            Err(problem) => page.fail(ticket, problem),
        }
    });
    let filter = move |kind: Option<RecordOutcome>| {
        let total = batch.pick(move |batch| batch.total(kind));
        view! {
            <button
                type="button"
                hidden=move || kind == Some(RecordOutcome::Unchecked) && total.get() == 0
                aria-pressed=batch.pick(move |batch| (batch.filter() == kind).to_string())
                on:click=move |_| page.act(Action::Filter(kind))
            >
                <b>{text::changing(move || words::number(total.get() as u64))}</b>
                " "
                {kind.map_or("All", RecordOutcome::label)}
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
        let name_of = |file| batch.peek(|batch| batch.name_of(file));
        let group =
            listed.group.map(|(file, line)| match name_of(file).filter(|_| file != listed.file) {
                _ if (file, line) == (listed.file, listed.line) => {
                    "First of its equivalents".into()
                }
                Some(name) => format!("Equivalent to line {} of {name}", words::number(line)),
                None => format!("Equivalent to line {}", words::number(line)),
            });
        let file = name_of(listed.file);
        row(listed, [file, group])
    };
    let order = batch.pick(|batch| {
        ORDERS.iter().position(|(own, _)| Some(*own) == batch.bookmark().map(|mark| mark.order))
    });
    let option = move |(place, (_, label)): (usize, (Order, &'static str))| {
        view! { <option value=place.to_string() prop:selected=move || order.get() == Some(place)>{label}</option> }
    };
    let sort = move |event| {
        page.act(Action::Sort(ORDERS[event_target_value(&event).parse().unwrap_or(0)].0))
    };
    view! {
        <section class="results" aria-label="Results">
            <div class="totals" role="group" aria-label="Show">
                {[None].into_iter().chain(RecordOutcome::ALL.map(Some)).map(filter).collect_view()}
            </div>
            <Studies page />
            <div class="stepper">
                <select aria-label="Order" on:change=sort>{ORDERS.into_iter().enumerate().map(option).collect_view()}</select>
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
            <ul><For each=move || listed.get() key=|listed| (listed.place, listed.difficulty.is_some(), listed.group.is_some()) children /></ul>
            <div hidden=move || !has_more.get()><Button label="Show the next page" class="unhurried" press=turn /></div>
        </section>
    }
    .into_any()
}

/// `facts` are its file and its group, where it has them.
fn row(
    Listed { line, titled, notes, outcome, difficulty, group, .. }: Listed,
    facts: [Option<String>; 2],
) -> AnyView {
    let rating = difficulty.map(|hardest| format!("{} {hardest}", hardest.rating.level().label()));
    let count =
        titled.as_ref().ok().map(|titled| words::count(titled.puzzle.clue_count() as u64, "clue"));
    let facts = [count, rating].into_iter().chain(facts).flatten().collect::<Vec<_>>().join(" · ");
    let (line, note) = (words::number(line), Note::join(&notes));
    let (text, is_bare) = match &titled {
        Err(cause) => (cause.to_string(), false),
        Ok(titled) if !titled.title.is_empty() => (titled.title.clone(), false),
        Ok(TitledPuzzle { puzzle, .. }) => match puzzle.classic() {
            Some(grid) => (grid.dotted(), true),
            None => (format!("A {0}×{0} variant", puzzle.side()), false),
        },
    };
    let watch = titled.ok().map(|titled| {
        let link = Link { plays: true, ..titled.into() };
        view! { <a href=link.to("/") aria-label=format!("Watch line {line}")>"Watch"</a> }
    });
    view! {
        <li class:grouped=group.is_some() data-verdict=outcome.name()>
            <span>{format!("Line {line}")}</span>
            <b>{outcome.label()}</b>
            <p dir="auto" class:cells=is_bare>{format!("{text} {note}")}<small>{facts}</small></p>
            {watch}
        </li>
    }
    .into_any()
}
