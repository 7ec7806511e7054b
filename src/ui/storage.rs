//! What the browser keeps from one visit to the next.

use leptos::prelude::window;
use serde::{Serialize, de::DeserializeOwned};

use crate::model::{entry::Entry, history::History};

pub const CLUES: &str = "ninefold.clues";
pub const GAME: &str = "ninefold.game";

/// Reads this tab's own copy first, so that two tabs don't swap their work on a reload.
pub fn recall<T: PartialEq + Serialize + DeserializeOwned>(key: &str) -> Option<History<T>> {
    History::from_json(&storages().find_map(|storage| storage.get_item(key).ok().flatten())?)
}

/// Does nothing where storage is full or forbidden.
pub fn remember<T: PartialEq + Serialize + DeserializeOwned>(key: &str, history: &History<T>) {
    if let Some(json) = history.to_json() {
        storages().for_each(|storage| _ = storage.set_item(key, &json));
    }
}

/// What was last on the solver's board.
pub fn last_entry() -> Option<Entry> {
    Some(recall::<Entry>(CLUES)?.present().clone())
}

fn storages() -> impl Iterator<Item = web_sys::Storage> {
    [window().session_storage(), window().local_storage()].into_iter().flatten().flatten()
}
