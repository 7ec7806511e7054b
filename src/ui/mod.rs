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

use leptos::{either::EitherOf5, prelude::*};
use serde::{Deserialize, Serialize};

use crate::api::{Filter, Listing, StoredPuzzle};
use pages::{
    batch::BatchPage, compare::ComparePage, library::Library, play::PlayPage, solver::SolverPage,
};

/// A page that responds, with all that its first render needs.
#[derive(Clone, Serialize, Deserialize)]
pub enum Page {
    Solver(Option<StoredPuzzle>),
    Library(Filter, Listing),
    Play,
    Compare,
    Batch,
}

impl Page {
    fn view(self) -> impl IntoView {
        match self {
            Self::Solver(stored) => EitherOf5::A(view! { <SolverPage stored /> }.part()),
            Self::Play => EitherOf5::B(view! { <PlayPage /> }.part()),
            Self::Compare => EitherOf5::C(view! { <ComparePage /> }.part()),
            Self::Batch => EitherOf5::D(view! { <BatchPage /> }.part()),
            Self::Library(filter, listing) => {
                EitherOf5::E(view! { <Library filter listing /> }.part())
            }
        }
    }
}

trait Part: IntoView + 'static {
    /// Boxes a view on the server, where that keeps types small and compiling quick. In the
    /// browser a box would bring code to rebuild the view, which is only ever hydrated.
    fn part(self) -> impl IntoView {
        cfg_select! {
            feature = "ssr" => self.into_any(),
            _ => self,
        }
    }
}

impl<T: IntoView + 'static> Part for T {}

/// Called by `boot.js`.
#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    use wasm_bindgen::JsCast;

    #[cfg(debug_assertions)]
    console_error_panic_hook::set_once();
    if let Some(main) = document().get_element_by_id("main")
        && let Some(json) = main.get_attribute("data-page")
        && let Ok(page) = serde_json::from_str::<Page>(&json)
    {
        leptos::mount::hydrate_from(main.unchecked_into(), || page.view()).forget();
    }
}
