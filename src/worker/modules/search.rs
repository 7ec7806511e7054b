//! The `search` module: recording a search, and questions about it.

#![no_main]

use std::hint::black_box;

use ninefold::{
    sudoku::search::{BUDGET, Depths, Frame, Node, Placed, Progress, Search, Timeline, Tree},
    worker::{
        clock::{SLICE_MS, mean_milliseconds, now},
        protocol::{Find, LayOut, Outline, Plot, Record, Seek, Start, search},
        service::{Answer, Service},
    },
};
use wasm_bindgen::prelude::*;

/// A search quicker than this is timed again by itself, in rounds: keeping its first
/// checkpoints weighs on it, and browsers' clocks step by up to a millisecond.
const RETIME_BELOW_MS: f64 = 100.0;
const MOVES_BETWEEN_CLOCK_READS: u64 = 8192;
/// An outline stops at this many guesses, or after this long, since playback waits for it.
const OUTLINE_NODES: usize = 600;
const OUTLINE_MS: f64 = 60.0;

/// Called by `worker.js` for each new job.
#[wasm_bindgen]
pub fn begin() -> Service {
    Service::new::<search::Request, _>(Searching::default())
}

#[derive(Default)]
struct Searching {
    run: Option<Run>,
}

struct Run {
    start: Search,
    timeline: Timeline,
    tree: Tree,
    milliseconds: f64,
}

impl Answer<Start> for Searching {
    fn answer(&mut self, call: Start) {
        let start = Search::new(&call.puzzle, call.strategy);
        let timeline = Timeline::new(&call.puzzle, call.strategy, BUDGET);
        self.run = Some(Run { start, timeline, tree: Tree::default(), milliseconds: 0.0 });
    }
}

impl Answer<Record> for Searching {
    fn answer(&mut self, _: Record) -> Option<Progress> {
        let Run { start, timeline, milliseconds, .. } = self.run.as_mut()?;
        let began = now();
        // However slow the machine, each call gets further.
        loop {
            timeline.record(MOVES_BETWEEN_CLOCK_READS);
            if timeline.outcome().is_some() || now() - began >= SLICE_MS {
                break;
            }
        }
        *milliseconds += now() - began;
        let outcome = timeline.outcome();
        if outcome.is_some() && *milliseconds < RETIME_BELOW_MS {
            *milliseconds = mean_milliseconds(|| black_box(&mut start.clone()).run_to(BUDGET));
        }
        Some(Progress { counts: timeline.counts(), outcome, seconds: *milliseconds / 1000.0 })
    }
}

impl Answer<Seek> for Searching {
    fn answer(&mut self, call: Seek) -> Option<Frame> {
        Some(self.run.as_mut()?.timeline.frame(call.at))
    }
}

impl Answer<Plot> for Searching {
    fn answer(&mut self, call: Plot) -> Option<Vec<Depths>> {
        Some(self.run.as_mut()?.timeline.depths(call.columns))
    }
}

impl Answer<Find> for Searching {
    fn answer(&mut self, call: Find) -> Option<u64> {
        self.run.as_mut()?.timeline.find(call.landmark, call.from, call.forwards)
    }
}

impl Answer<LayOut> for Searching {
    fn answer(&mut self, call: LayOut) -> Option<Vec<Placed>> {
        let Run { timeline, tree, .. } = self.run.as_mut()?;
        Some(tree.layout(timeline, call.at, &call.opened))
    }
}

impl Answer<Outline> for Searching {
    fn answer(&mut self, _: Outline) -> Option<Vec<Node>> {
        let Run { timeline, tree, .. } = self.run.as_mut()?;
        let began = now();
        Some(tree.outline(timeline, |nodes| nodes < OUTLINE_NODES && now() - began < OUTLINE_MS))
    }
}
