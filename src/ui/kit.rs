//! Fetches the code that knows the kinds of rule, which a page does without until a variant comes.

use std::cell::Cell;

use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::tasks;
use crate::{model::kit::Kit, sudoku::Clues, worker::client::WorkerError};

thread_local! {
    static FETCHED: Cell<Option<Kit>> = const { Cell::new(None) };
}

#[wasm_split(variants, fallible)]
fn whole() -> Result<Kit, SplitLoaderError> {
    Ok(Kit::whole())
}

/// The server always has it.
pub fn at_hand() -> Option<Kit> {
    if cfg!(feature = "ssr") { Some(Kit::whole()) } else { FETCHED.get() }
}

pub async fn fetch() -> Result<Kit, WorkerError> {
    let kit = tasks::fetched(whole()).await?;
    FETCHED.set(Some(kit));
    Ok(kit)
}

/// Fetches it for the clues that are waiting. If that fails, other clues try again.
pub fn fetch_for(
    waiting: Memo<Option<Clues>>,
    take: impl Fn(Result<Kit, WorkerError>) + Copy + 'static,
) {
    tasks::pursue(waiting, move |_| async move { take(fetch().await) });
}
