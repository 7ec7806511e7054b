//! The `search` module: recording a classic's search, and questions about it.

#![no_main]

use ninefold::worker::{searching, service::Service};
use wasm_bindgen::prelude::*;

/// Called by `worker.js` for each new job.
#[wasm_bindgen]
pub fn begin() -> Service {
    searching::of_classics()
}
