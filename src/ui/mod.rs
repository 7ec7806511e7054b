//! The Leptos pages.
//!
//! Every link is an ordinary one. The server renders a whole document, and the
//! browser hydrates its `<main>` from the [`Page`] written on that element.

mod browser;
mod components;
mod files;
mod link;
mod pages;
#[cfg(feature = "ssr")]
pub mod shell;
mod state;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::api::{Filter, Listing, StoredPuzzle};
use pages::{batch::BatchPage, compare::ComparePage, library::Library, solver::SolverPage};

/// A page that responds, with all that its first render needs.
#[derive(Clone, Serialize, Deserialize)]
pub enum Page {
    Solver(Option<StoredPuzzle>),
    Library(Filter, Listing),
    Compare,
    Batch,
}

impl Page {
    fn view(self) -> AnyView {
        match self {
            Self::Solver(stored) => view! { <SolverPage stored /> }.into_any(),
            Self::Batch => view! { <BatchPage /> }.into_any(),
            Self::Compare => view! { <ComparePage /> }.into_any(),
            Self::Library(filter, listing) => view! { <Library filter listing /> }.into_any(),
        }
    }
}

/// Called by `boot.js`.
#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    use wasm_bindgen::JsCast;

    console_error_panic_hook::set_once();
    if let Some(main) = document().get_element_by_id("main")
        && let Some(json) = main.get_attribute("data-page")
        && let Ok(page) = serde_json::from_str::<Page>(&json)
    {
        leptos::mount::hydrate_from(main.unchecked_into(), || page.view()).forget();
    }
}
