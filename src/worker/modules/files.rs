//! The `files` module: reading and writing puzzles, and checking a batch of them.

#![no_main]

use ninefold::worker::{files::Files, protocol::files, service::Service};
use wasm_bindgen::prelude::*;

/// Called by `worker.js` for each new job.
#[wasm_bindgen]
pub fn begin() -> Service {
    Service::new::<files::Request, _>(Files::default())
}
