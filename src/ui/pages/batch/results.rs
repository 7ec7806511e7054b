//! The totals, which are also the filter, and one page of the list.

use leptos::{ev, prelude::*};

use super::{controller::Controller, studies::Studies};
use crate::{
    model::{
        batch::{Action, Batch},
        link::Link,
        storage::{read, write},
    },
    sudoku::{
        AnyPuzzle, TitledPuzzle,
        formats::Note,
        survey::{Order, RecordFilter},
        words,
    },
    ui::{
        browser, calls,
        components::{
            buttons::Button,
            icon::{self, IconButton},
            text,
        },
        storage, tasks,
    },
    worker::protocol::{List, Listed},
};

/// Holds the batch that this tab last showed, and how far down it was scrolled.
const SCROLL_KEY: &str = "ninefold.batch.scroll";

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
            filter: batch.filter(),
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
    let is_settled = batch.pick(Batch::is_settled);
    keep_scroll(page, Memo::new(move |_| is_settled.get() && !listed.read().is_empty()));
    let filter = move |kind: Option<RecordFilter>| {
        let total = batch.pick(move |batch| batch.total(kind));
        view! {
            <button
                type="button"
                hidden=batch.pick(move |batch| !batch.offers(kind))
                aria-pressed=batch.pick(move |batch| (batch.filter() == kind).to_string())
                on:click=move |_| page.act(Action::Filter(kind))
            >
                <b>{text::changing(move || words::number(total.get() as u64))}</b>
                " "
                {kind.map_or("All", RecordFilter::label)}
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
                {[None].into_iter().chain(RecordFilter::all().map(Some)).map(filter).collect_view()}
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

/// After Back or a reload the results come too late for the browser to scroll to them, so this does.
fn keep_scroll(page: Controller, is_complete: Memo<bool>) {
    let id = page.batch.peek(Batch::bookmark).unwrap_or_default().id;
    let kept: Option<(u64, f64)> = storage::with(|storages| read(storages.tab, SCROLL_KEY));
    let wanted = StoredValue::new(kept.filter(|&(batch, _)| batch == id).map(|(_, depth)| depth));
    let scroll = move || {
        if let Some(depth) = wanted.try_get_value().flatten() {
            window().scroll_to_with_x_and_y(0.0, depth);
        }
    };
    let summary = page.batch.pick(|batch| batch.summary.clone());
    Effect::new(move || {
        summary.track();
        if is_complete.get() {
            request_animation_frame(scroll);
        }
    });
    // Once the visitor does anything, the page is theirs to scroll.
    let mut listeners = Vec::from(
        ["wheel", "pointerdown", "keydown", "change"]
            .map(|event| window_event_listener_untyped(event, move |_| wanted.set_value(None))),
    );
    listeners.push(window_event_listener(ev::pagehide, move |_| {
        let depth = wanted.get_value().or(window().scroll_y().ok()).unwrap_or_default();
        _ = storage::with(|storages| write(storages.tab, SCROLL_KEY, &(id, depth)));
    }));
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
}

/// `file` is its file's name, if there are several.
fn row(listed: Listed, file: Option<String>) -> AnyView {
    let Listed {
        place,
        line,
        titled,
        notes,
        outcome,
        difficulty,
        group,
        has_wrong_solution,
        text: source,
        ..
    } = listed;
    let number = |place: usize| words::number(place as u64 + 1);
    let equivalence = group.map(|first| match first == place {
        true => "First of its equivalents".into(),
        false => format!("Equivalent to record {}", number(first)),
    });
    let line = words::number(line);
    let whereabouts = file.map_or(format!("Line {line}"), |name| format!("Line {line} of {name}"));
    let rating = difficulty.map(|hardest| format!("{} {hardest}", hardest.rating.level().label()));
    let count =
        titled.as_ref().ok().map(|titled| words::count(titled.puzzle.clue_count() as u64, "clue"));
    let facts = [Some(whereabouts), count, rating, equivalence]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ");
    let is_unsaid = has_wrong_solution && titled.is_ok() && !notes.contains(&Note::WrongSolution);
    let (record, note) = (
        number(place),
        Note::join(&[&notes[..], is_unsaid.then_some(Note::WrongSolution).as_slice()].concat()),
    );
    let (text, is_bare) = match &titled {
        Err(cause) => (cause.to_string(), false),
        Ok(titled) if !titled.title.is_empty() => (titled.title.clone(), false),
        Ok(TitledPuzzle { puzzle: AnyPuzzle::Classic(grid), .. }) => (grid.dotted(), true),
        Ok(TitledPuzzle { puzzle: AnyPuzzle::Variant(variant), .. }) => {
            (words::capitalised(&variant.description()), false)
        }
    };
    let watch = titled.ok().map(|titled| {
        let link = Link { plays: true, ..titled.into() };
        view! { <a href=link.to("/") aria-label=format!("Watch record {record}")>"Watch"</a> }
    });
    view! {
        <li class:grouped=group.is_some() data-verdict=outcome.name()>
            <span>{format!("Record {record}")}</span>
            <b>{outcome.label()}</b>
            <p dir="auto" class:cells=is_bare>{format!("{text} {note}")}{(!source.is_empty()).then(|| view! { <code translate="no">{source}</code> })}<small>{facts}</small></p>
            {watch}
        </li>
    }
    .into_any()
}
