//! Hydrates a page. The solver's code is in the main module, so that most visits start with one file
//! of wasm. Each other page's code is a chunk of its own, which only that page loads.

use leptos::{mount::hydrate_from, prelude::*, task::tick};
use wasm_bindgen::prelude::*;
use wasm_split_helpers::wasm_split;
use web_sys::{Event, HtmlElement};

use super::{
    Page,
    pages::{
        batch::BatchPage,
        booklet::BookletPage,
        compare::ComparePage,
        library::Library,
        play::PlayPage,
        solver::{EmbedPage, SolverPage},
    },
};
use crate::api::{Filter, Listing};

/// Called by `boot.js`. It ends once the page's first effects have run.
#[wasm_bindgen]
pub async fn hydrate() {
    report_panics();
    let main = document().get_element_by_id("main").expect("the shell has a <main>");
    let json = main.get_attribute("data-page").unwrap_or_default();
    let main = main.unchecked_into();
    match serde_json::from_str(&json).expect("the shell writes the page on its <main>") {
        Page::Solver(stored) => hydrate_from(main, || view! { <SolverPage stored /> }).forget(),
        Page::Library(filter, listing) => library_page(main, filter, listing).await,
        Page::Play => play_page(main).await,
        Page::Compare => compare_page(main).await,
        Page::Embed => hydrate_from(main, EmbedPage).forget(),
        Page::Batch => collector_page(main, false).await,
        Page::Booklet => collector_page(main, true).await,
    }
    tick().await;
}

/// To the console, and to `boot.js`, which tells the visitor.
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        _ = Event::new("panic").and_then(|event| window().dispatch_event(&event));
    }));
}

// The shell preloads each chunk by the name in its attribute (see `Page::chunk`). Leptos's
// `#[lazy]` would add a hash to that name. One chunk serves two pages, because each further chunk
// would double the number of small shared files that a page starts with.

#[wasm_split(library_page)]
fn library_page(main: HtmlElement, filter: Filter, listing: Listing) {
    hydrate_from(main, || view! { <Library filter listing /> }).forget();
}

#[wasm_split(play_page)]
fn play_page(main: HtmlElement) {
    hydrate_from(main, PlayPage).forget();
}

#[wasm_split(compare_page)]
fn compare_page(main: HtmlElement) {
    hydrate_from(main, ComparePage).forget();
}

#[wasm_split(collector_page)]
fn collector_page(main: HtmlElement, is_booklet: bool) {
    match is_booklet {
        true => hydrate_from(main, BookletPage).forget(),
        false => hydrate_from(main, BatchPage).forget(),
    }
}
