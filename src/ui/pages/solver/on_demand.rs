//! The views of a run are in a chunk that the first screen does without.

use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{controller::Controller, path::PathPanel, tree::TreePanel, watch::Watching};
use crate::model::errand::Ticket;

#[derive(Clone, Copy)]
pub struct RunViews {
    pub watching: fn(Controller) -> AnyView,
    pub tree: fn(Controller, Ticket) -> AnyView,
    pub path: fn(Controller) -> AnyView,
}

/// Like `#[lazy]`, but a failed fetch is an error and not a panic, and can be tried again.
#[wasm_split(on_demand, fallible)]
pub fn run_views() -> Result<RunViews, SplitLoaderError> {
    Ok(RunViews {
        watching: |page| view! { <Watching page /> }.into_any(),
        tree: |page, ticket| view! { <TreePanel page ticket /> }.into_any(),
        path: |page| view! { <PathPanel page /> }.into_any(),
    })
}
