//! Time, as a worker keeps it.

use wasm_bindgen::prelude::*;

/// How long a call that can go on later works before it replies, so that the page sees progress.
pub const SLICE_MS: f64 = 12.0;

const TIMING_ROUND_MS: f64 = 15.0;
const TIMING_MS: f64 = 60.0;

#[wasm_bindgen]
extern "C" {
    /// In milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// The mean time of `work` in the quickest of several rounds. The first rounds
/// are often slow, because the browser is still optimising the wasm.
pub fn mean_milliseconds(mut work: impl FnMut()) -> f64 {
    let mut round = || {
        let (began, mut runs) = (now(), 0);
        // The clock is read less and less often, so that reading it costs next to nothing.
        while runs == 0 || now() - began < TIMING_ROUND_MS {
            let more = runs / 4 + 1;
            (0..more).for_each(|_| work());
            runs += more;
        }
        (now() - began) / f64::from(runs)
    };
    let (began, mut best) = (now(), round());
    while now() - began < TIMING_MS {
        best = best.min(round());
    }
    best
}
