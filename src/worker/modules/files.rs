//! The `files` module: reading and writing puzzles, and checking a batch of them.

#![no_main]

use ninefold::worker::{files::Files, probe, protocol::files, service::Service};
use wasm_bindgen::prelude::*;

/// Called by `worker.js` for each new job.
#[wasm_bindgen]
pub fn begin() -> Service {
    Service::new::<files::Request, _>(Files::default())
}

#[wasm_bindgen(js_name = solveEach)]
pub fn solve_each(cells: &[u8]) -> Vec<u8> {
    probe::solve_each(cells)
}

#[wasm_bindgen(js_name = solveAll)]
pub fn solve_all(cells: &[u8]) -> Vec<u8> {
    probe::solve_all(cells)
}

#[wasm_bindgen(js_name = countUnique)]
pub fn count_unique(cells: &[u8]) -> usize {
    probe::count_unique(cells)
}
