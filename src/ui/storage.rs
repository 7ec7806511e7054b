//! The browser's two storages, for the models to use.

use leptos::{ev, prelude::*};

use crate::{
    model::{
        solver::history_storage,
        storage::{Fault, Storage, Storages},
    },
    sudoku::TitledPuzzle,
};

/// `None` where the browser forbids it.
struct Area(Option<web_sys::Storage>);

impl Storage for Area {
    fn keys(&self) -> Vec<String> {
        let Some(area) = &self.0 else { return Vec::new() };
        (0..area.length().unwrap_or(0)).filter_map(|place| area.key(place).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Fault> {
        self.0.as_ref().ok_or(Fault::Forbidden)?.set_item(key, value).map_err(|_| Fault::Full)
    }

    fn remove(&self, key: &str) {
        self.0.iter().for_each(|area| _ = area.remove_item(key));
    }
}

pub fn with<T>(work: impl FnOnce(Storages) -> T) -> T {
    let [shared, tab] = [window().local_storage(), window().session_storage()]
        .map(|area| Area(area.ok().flatten()));
    work(Storages { shared: &shared, tab: &tab })
}

/// What was last on the solver's board.
pub fn last_puzzle() -> Option<TitledPuzzle> {
    with(history_storage::last)
}

/// Calls `refresh` when another tab stores something, and when Back brings this page out of the
/// browser's cache, where it heard nothing.
pub fn on_change(refresh: impl Fn() + Copy + 'static) {
    window_event_listener(ev::storage, move |_| refresh());
    window_event_listener(ev::pageshow, move |_| refresh());
}

/// Asks the browser not to clear the storage when it wants room. Only HTTPS and localhost may ask.
pub fn ask_to_persist() {
    if window().is_secure_context() {
        _ = window().navigator().storage().persist();
    }
}
