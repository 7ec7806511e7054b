//! The Leptos pages.
//!
//! Every link is an ordinary one. The server renders a whole document, and the
//! browser hydrates its `<main>` from the [`Page`] written on that element.

mod browser;
mod calls;
mod components;
mod failure;
mod files;
#[cfg(feature = "hydrate")]
mod hydration;
mod intake;

mod pages;
#[cfg(feature = "ssr")]
pub mod sections;
#[cfg(feature = "ssr")]
pub mod shell;
mod storage;
mod store;
mod tasks;

use serde::{Deserialize, Serialize};

use crate::api::{Filter, Listing, StoredPuzzle};

/// Where Load leads until the page's wasm has come.
pub const RANDOM_PUZZLE: &str = "/puzzles/random";

/// An interactive page, with all that its first render needs.
#[derive(Clone, Serialize, Deserialize)]
pub enum Page {
    Solver(Option<StoredPuzzle>),
    Library(Filter, Listing),
    Play,
    Compare,
    Batch,
    Booklet,
    Embed,
}
