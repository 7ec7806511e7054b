//! The worker's end.

mod batch;
mod logic;
mod puzzle;
mod search;

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::protocol::{Call, Forget, Request, RunId};
use crate::sudoku::logic::Solver;

/// How long one call may work before it lets others in.
const SLICE_MS: f64 = 12.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Called by `worker.js` with each message from the page.
#[wasm_bindgen]
pub fn respond(request: &[u8]) -> Option<Vec<u8>> {
    thread_local!(static SERVICE: RefCell<Service> = RefCell::default());
    let request: Request = postcard::from_bytes(request).ok()?;
    SERVICE.with_borrow_mut(|service| request.answer(service)).ok()
}

#[derive(Default)]
pub struct Service {
    runs: Vec<(RunId, search::Run)>,
    /// A page has one reasoning at a time, and one batch.
    reasoning: Option<(RunId, Option<Solver>)>,
    batch: Option<(RunId, batch::Batch)>,
}

pub trait Answer: Call {
    fn answer(self, service: &mut Service) -> Self::Reply;
}

impl Answer for Forget {
    fn answer(self, service: &mut Service) {
        service.runs.retain(|(run, _)| *run != self.run);
        service.reasoning.take_if(|(run, _)| *run == self.run);
        service.batch.take_if(|(run, _)| *run == self.run);
    }
}
