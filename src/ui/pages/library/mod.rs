//! `/puzzles`: the stored puzzles, with shelves, search and paging.

mod card;
mod controller;
mod devices;
mod shelves;

use leptos::{
    ev::SubmitEvent,
    html::{Input, Select},
    prelude::*,
};

use crate::{
    api::{Filter, Listing, StoredPuzzle, TITLE_LIMIT},
    sudoku::PuzzleKind,
    ui::components::{
        buttons::Button,
        icon::{self, IconButton},
        share::ShareDialog,
        text,
        until_live::UntilLive,
    },
};
use card::Card;
use controller::Controller;
use devices::OtherDevices;
use shelves::{Shelf, address, shelf_fields, summary};

const SORTS: [(&str, &str); 4] = [
    (Filter::BUILT_IN_FIRST, "Built-in first"),
    ("newest", "Newest first"),
    ("easiest", "Easiest first"),
    ("hardest", "Hardest first"),
];

#[component]
pub fn Library(filter: Filter, listing: Listing) -> impl IntoView {
    let page = Controller::new(filter, listing);
    let Controller { shown, problem, .. } = page;
    let status = move || match problem.get() {
        _ if page.is_searching() => "Searching…".into(),
        Some(problem) => problem,
        None => shown.with(|(filter, listing)| summary(filter, listing)),
    };
    let shelf = move |shelf: Shelf| {
        view! {
            <a
                class="button"
                href=move || address(&shelf.filter(&page.filter()))
                aria-current=shelf.is_in(&shown.read_untracked().0).then_some("true")
            >
                {shelf.label()}
            </a>
        }
    };
    let key = |puzzle: &StoredPuzzle| {
        (puzzle.id, puzzle.title.clone(), puzzle.verdict, puzzle.rating.is_some(), puzzle.mine)
    };
    view! {
        <div class="library page">
            <div class="tabbed"><h1>"Library"</h1><UntilLive><OtherDevices page /></UntilLive></div>
            <nav class="shelves" aria-label="Shelves">{Shelf::all().map(shelf).collect_view()}</nav>
            <SearchForm page />
            <p role="status" tabindex="-1" class:alarm=move || problem.read().is_some()>{text::changing(status)}</p>
            <ul class="cards unhurried">
                <For each=move || shown.get().1.puzzles key let:puzzle><Card page puzzle /></For>
            </ul>
            <Pages page />
            <p class="note">"Ratings are on the Sukaku Explainer scale, from 1 to about 12. You can also "<a href="/print">"print a booklet"</a>"."</p>
            <Undo page />
            <Sharing page />
        </div>
    }
    .into_any()
}

/// It stands outside the cards, because a card goes when its puzzle leaves the shelf.
#[component]
fn Sharing(page: Controller) -> impl IntoView {
    let id = Memo::new(move |_| page.shared.read().as_ref().map(|puzzle| puzzle.id));
    move || {
        let first = id.get().and(page.shared.get_untracked())?;
        let puzzle = Signal::derive(move || page.shared.get().unwrap_or_else(|| first.clone()));
        let changed = move |puzzle: StoredPuzzle| {
            if id.get_untracked() == Some(puzzle.id) {
                page.shared.set(Some(puzzle));
            }
            page.refresh();
        };
        Some(view! { <ShareDialog puzzle changed closed=move || page.shared.set(None) /> })
    }
}

#[component]
fn SearchForm(page: Controller) -> impl IntoView {
    let first = untrack(|| page.filter());
    let (search, [sort, kind]) =
        (NodeRef::<Input>::new(), [(); 2].map(|()| NodeRef::<Select>::new()));
    let search_again = move || {
        let q = search.get_untracked().map(|field| field.value()).unwrap_or_default();
        let [sort, kind] = [sort, kind]
            .map(|field| field.get_untracked().map(|field| field.value()).unwrap_or_default());
        let now = untrack(|| page.filter());
        if (&q, &sort, &kind) != (&now.q, &now.sort, &now.kind) {
            page.show(Filter { q, sort, kind, after: String::new(), ..now });
        }
    };
    // The form works before hydration, so this applies whatever was chosen in it meanwhile.
    Effect::new(search_again);
    let sorts = SORTS.map(
        |(value, name)| view! { <option value=value selected=first.sort == value>{name}</option> },
    );
    let mut kinds = vec![(Filter::EVERY_KIND.into(), "Every kind".into())];
    kinds.extend(PuzzleKind::ALL.map(|kind| (kind.name(), kind.label())));
    // The address can name a rule that the list doesn't offer.
    if kinds.iter().all(|(name, _)| *name != first.kind) {
        kinds.push((first.kind.clone(), first.kind.clone()));
    }
    let kind_option = |(name, label): (String, String)| view! { <option selected=first.kind == name value=name.clone()>{label}</option> };
    let kinds = kinds.into_iter().map(kind_option).collect_view();
    let hidden = |(name, value)| view! { <input type="hidden" name=name value=value /> };
    view! {
        <form
            role="search"
            on:input=move |_| search_again()
            on:change=move |_| search_again()
            on:submit=move |event: SubmitEvent| {
                event.prevent_default();
                search_again();
                page.refresh();
            }
        >
            <input
                type="search"
                name="q"
                node_ref=search
                value=first.q.clone()
                maxlength=TITLE_LIMIT
                placeholder="Title or credit"
                aria-label="Search titles and credits"
            />
            <select aria-label="Kind" name="kind" autocomplete="off" node_ref=kind>{kinds}</select>
            <select aria-label="Order" name="sort" autocomplete="off" node_ref=sort>{sorts}</select>
            {shelf_fields(&first).into_iter().map(hidden).collect_view()}
        </form>
    }
    .into_any()
}

#[component]
fn Pages(page: Controller) -> impl IntoView {
    // A memo, because a link that was drawn again for nothing would lose the focus.
    let addresses = Memo::new(move |_| {
        let (filter, Listing { previous, next, .. }) = page.shown.get();
        let first = previous.as_ref().map(|_| String::new());
        [first, previous, next]
            .map(|after| Some(address(&Filter { after: after?, ..filter.clone() })))
    });
    let link = |(name, address): (&'static str, Option<String>)| {
        Some(view! { <a class="button" href=address?>{name}</a> })
    };
    let names = ["First page", "Previous page", "Next page"];
    let links = move || names.into_iter().zip(addresses.get()).map(link).collect_view();
    view! { <nav aria-label="Pages">{links}</nav> }.into_any()
}

/// It stays at the foot of the screen, wherever the deleted card was.
#[component]
fn Undo(page: Controller) -> impl IntoView {
    let bar = move || {
        let deleted = page.deleted.get();
        let (last, earlier) = deleted.split_last()?;
        let others = if earlier.is_empty() {
            String::new()
        } else {
            format!(", and {} before it", earlier.len())
        };
        Some(view! {
            <div class="deleted unhurried">
                <p tabindex="-1">{format!("Deleted “{}”{others}.", last.name)}</p>
                <Button label="Undo" press=move || page.undo_delete() />
                <IconButton icon=icon::CROSS label="Dismiss" press=move || page.deleted.write().clear() />
            </div>
        })
    };
    view! { <div class="undo-bar" aria-live="polite">{bar}</div> }.into_any()
}
