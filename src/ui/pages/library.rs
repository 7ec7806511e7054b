//! `/puzzles`: the stored puzzles, with search and paging.

use gloo_timers::future::TimeoutFuture;
use leptos::{
    ev::SubmitEvent,
    html::{Input, Select},
    prelude::*,
    task::spawn_local,
};

use crate::{
    api::{self, Filter, Listing, TITLE_LIMIT},
    sudoku::{logic::Level, words},
    ui::{
        browser,
        components::{card::Card, level::LevelChoice, text},
    },
};

/// How long typing must rest before a search is sent.
const SEARCH_DELAY_MS: u32 = 150;

const SORTS: [(&str, &str); 3] =
    [("", "Newest first"), ("easiest", "Easiest first"), ("hardest", "Hardest first")];

#[component]
pub fn Library(mut filter: Filter, listing: Listing) -> impl IntoView {
    // The default order has a name too, but the form and its links leave it out.
    if filter.sort == "newest" {
        filter.sort.clear();
    }
    let (first_search, first_mine) = (filter.q.clone(), filter.mine);
    let first_level = filter.level.parse::<Level>().ok();
    let (level, sort) = (NodeRef::<Select>::new(), NodeRef::<Select>::new());
    let sorts = SORTS.map(
        |(value, name)| view! { <option value=value selected=filter.sort == value>{name}</option> },
    );
    let (filter, listing) = (RwSignal::new(filter), RwSignal::new(listing));
    let problem = RwSignal::new(None::<String>);
    let (search, mine) = (NodeRef::<Input>::new(), NodeRef::<Input>::new());

    let show = move |wanted: Filter| {
        filter.set(wanted.clone());
        let is_current = move |wanted: &Filter| filter.read_untracked() == *wanted;
        spawn_local(async move {
            TimeoutFuture::new(SEARCH_DELAY_MS).await;
            if !is_current(&wanted) {
                return;
            }
            let Filter { q, level, mine, sort, after } = wanted.clone();
            let reply =
                api::list_puzzles(Some(q), Some(level), Some(mine), Some(sort), Some(after)).await;
            if is_current(&wanted) {
                browser::show_address(&address(&wanted));
                problem.set(reply.map(|found| listing.set(found)).err().map(|error| error.message));
            }
        });
    };
    let search_again = move || {
        let q = search.get().map(|field| field.value()).unwrap_or_default();
        let wanted = Filter {
            q,
            mine: mine.get().is_some_and(|field| field.checked()),
            level: level.get().map(|field| field.value()).unwrap_or_default(),
            sort: sort.get().map(|field| field.value()).unwrap_or_default(),
            after: String::new(),
        };
        // A field also fires `change` as it loses focus, and that must not redraw what is being clicked.
        if wanted != (Filter { after: String::new(), ..filter.get() }) || problem.read().is_some() {
            show(wanted);
        }
    };
    // The form works before the page does, so whatever was chosen in it meanwhile is taken up.
    Effect::new(move || untrack(search_again));
    let summary =
        move || problem.get().unwrap_or_else(|| summary(&filter.read_untracked(), &listing.read()));
    let page_link = move |after: String, name: &'static str| {
        view! { <a class="button" href=address(&Filter { after, ..filter.get() })>{name}</a> }
    };
    view! {
        <div class="library page">
            <h1>"Library"</h1>
            <form
                role="search"
                on:input=move |_| search_again()
                on:change=move |_| search_again()
                on:submit=move |event: SubmitEvent| {
                    event.prevent_default();
                    search_again();
                }
            >
                <input
                    type="search"
                    name="q"
                    node_ref=search
                    value=first_search
                    maxlength=TITLE_LIMIT
                    placeholder="Search titles and credits"
                    aria-label="Search titles and credits"
                />
                <LevelChoice level=first_level choose=Callback::new(move |_| search_again()) node_ref=level />
                <select aria-label="Order" name="sort" autocomplete="off" node_ref=sort>{sorts}</select>
                <label>
                    <input type="checkbox" name="mine" value="true" node_ref=mine checked=first_mine />
                    "Only mine"
                </label>
            </form>
            <p role="status" class:alarm=move || problem.read().is_some()>{text::changing(summary)}</p>
            <ul class="cards">
                <For each=move || listing.get().puzzles key=|puzzle| (puzzle.id, puzzle.title.clone()) let:puzzle>
                    <Card puzzle deleted=move || show(filter.get_untracked()) />
                </For>
            </ul>
            <nav aria-label="Pages">
                {move || (!filter.read().after.is_empty()).then(|| page_link(String::new(), "First page"))}
                {move || listing.get().next.map(|next| page_link(next, "Next page"))}
            </nav>
        </div>
    }
    .into_any()
}

fn summary(filter: &Filter, listing: &Listing) -> String {
    let shown = words::count(listing.puzzles.len() as u64, "puzzle");
    match listing.puzzles.len() {
        0 if listing.next.is_some() => {
            "None so far has all those words. The next page looks further back.".into()
        }
        0 if !filter.level.is_empty() => {
            format!("No {} puzzle fits this search. Try Any level.", filter.level)
        }
        0 if !filter.q.trim().is_empty() && filter.mine => {
            "None of yours has those words. Try fewer, or untick Only mine.".into()
        }
        0 if !filter.q.trim().is_empty() => "No title or credit has those words. Try fewer.".into(),
        0 if filter.mine => {
            "Nothing here is yours. Enter a puzzle in the solver and press Save.".into()
        }
        0 => "There is no puzzle here. Enter one in the solver and press Save.".into(),
        _ if listing.next.is_some() => format!(
            "{shown}, and more on the next page. Ratings are on the Sukaku Explainer scale."
        ),
        _ => format!("{shown}. Ratings are on the Sukaku Explainer scale."),
    }
}

fn address(filter: &Filter) -> String {
    let mine = if filter.mine { "true" } else { "" };
    let fields = [
        ("q", filter.q.as_str()),
        ("level", &filter.level),
        ("mine", mine),
        ("sort", &filter.sort),
        ("after", &filter.after),
    ];
    let given = fields.into_iter().filter(|(_, value)| !value.is_empty());
    match form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish() {
        query if query.is_empty() => "/puzzles".into(),
        query => format!("/puzzles?{query}"),
    }
}
