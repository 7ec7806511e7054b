//! Recording a search, and questions about it.

use std::hint::black_box;

use super::{Answer, SLICE_MS, Service, now};
use crate::{
    sudoku::search::{BUDGET, Depths, Frame, Placed, Search, Timeline, Tree},
    worker::protocol::{Find, LayOut, Plot, Progress, Record, RunId, Seek, Start},
};

/// A search quicker than this is timed again by itself, in rounds: keeping its first
/// checkpoints weighs on it, and browsers' clocks step by up to a millisecond.
const RETIME_BELOW_MS: f64 = 100.0;
const TIMING_ROUND_MS: f64 = 15.0;
const TIMING_MS: f64 = 60.0;
const MOVES_BETWEEN_CLOCK_READS: u64 = 8192;

pub struct Run {
    start: Search,
    timeline: Timeline,
    tree: Tree,
    milliseconds: f64,
}

impl Service {
    fn run(&mut self, wanted: RunId) -> Option<&mut Run> {
        self.runs.iter_mut().find(|(id, _)| *id == wanted).map(|(_, run)| run)
    }
}

impl Answer for Start {
    fn answer(self, service: &mut Service) {
        let start = Search::new(&self.puzzle, self.strategy);
        let timeline = Timeline::new(&self.puzzle, self.strategy, BUDGET);
        service
            .runs
            .push((self.run, Run { start, timeline, tree: Tree::default(), milliseconds: 0.0 }));
    }
}

impl Answer for Record {
    fn answer(self, service: &mut Service) -> Option<Progress> {
        let Run { start, timeline, milliseconds, .. } = service.run(self.run)?;
        let began = now();
        while timeline.outcome().is_none() && now() - began < SLICE_MS {
            timeline.record(MOVES_BETWEEN_CLOCK_READS);
        }
        *milliseconds += now() - began;
        let outcome = timeline.outcome();
        if outcome.is_some() && *milliseconds < RETIME_BELOW_MS {
            *milliseconds = mean_milliseconds(|| black_box(&mut start.clone()).run_to(BUDGET));
        }
        Some(Progress { counts: timeline.counts(), outcome, seconds: *milliseconds / 1000.0 })
    }
}

impl Answer for Seek {
    fn answer(self, service: &mut Service) -> Option<Frame> {
        Some(service.run(self.run)?.timeline.frame(self.at))
    }
}

impl Answer for Plot {
    fn answer(self, service: &mut Service) -> Option<Vec<Depths>> {
        Some(service.run(self.run)?.timeline.depths(self.columns))
    }
}

impl Answer for Find {
    fn answer(self, service: &mut Service) -> Option<u64> {
        service.run(self.run)?.timeline.find(self.landmark, self.from, self.forwards)
    }
}

impl Answer for LayOut {
    fn answer(self, service: &mut Service) -> Option<Vec<Placed>> {
        let Run { timeline, tree, .. } = service.run(self.run)?;
        Some(tree.layout(timeline, self.at, &self.opened))
    }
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
