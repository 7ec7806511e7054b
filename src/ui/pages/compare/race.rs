//! Strategies on one puzzle, and the clock that they share.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use crate::{
    sudoku::{
        Grid, Puzzle, classics,
        search::{Counts, Frame, Strategy},
    },
    ui::{browser, link::Link, state::run::Run},
    worker::protocol::Progress,
};

/// The clock counts moves, and grows this many times a second, so that runs
/// of sixty moves and of a hundred million can both be watched.
const GROWTH: f64 = 10.0;
/// The worker keeps this many times as far as the clock, and otherwise rests.
const LEAD: u64 = 30;
const TICK_MS: u32 = 50;
const FEWEST_LANES: usize = 2;

/// One strategy's part in the race.
#[derive(Clone, Copy)]
pub struct Lane {
    pub strategy: Strategy,
    pub entered: RwSignal<bool>,
    run: Run,
    pub frame: Memo<Option<Frame>>,
}

impl Lane {
    /// The moves up to the clock.
    pub fn counts(self) -> Counts {
        self.frame.read().as_ref().map(|frame| frame.counts).unwrap_or_default()
    }

    /// The whole run, once the clock has reached its end.
    pub fn result(self) -> Option<Progress> {
        self.run.finished().filter(|all| self.frame.read().is_some() && all.counts == self.counts())
    }
}

#[derive(Clone, Copy)]
pub struct Race {
    pub clues: RwSignal<Grid>,
    pub lanes: [Lane; 4],
    pub clock: RwSignal<u64>,
    pub problem: RwSignal<Option<String>>,
    timer: RwSignal<Option<Interval>, LocalStorage>,
}

impl Race {
    pub fn new() -> Self {
        let clock = RwSignal::new(0);
        let lanes = Strategy::ALL.map(|strategy| {
            let run = Run::new();
            // Past the end of a run, or while skipping to it, there is nothing new to ask for.
            let frame = run.frame(move || match (run.finished(), clock.get()) {
                (Some(all), clock) => Some(all.counts.moves().min(clock)),
                (None, clock) => (clock < u64::MAX).then_some(clock),
            });
            Lane { strategy, entered: RwSignal::new(true), run, frame }
        });
        let clues = RwSignal::new(classics::ANTI_BACKTRACKING.clues());
        Self { clues, lanes, clock, problem: RwSignal::new(None), timer: RwSignal::new_local(None) }
    }

    pub fn entered(self) -> impl Iterator<Item = Lane> {
        self.lanes.into_iter().filter(|lane| lane.entered.get())
    }

    /// Every lane's result, once all are in.
    pub fn results(self) -> Option<Vec<(Strategy, Progress)>> {
        self.entered().map(|lane| Some((lane.strategy, lane.result()?))).collect()
    }

    pub fn follow_link(self) {
        match Link::parse(&browser::fragment()) {
            Some(Err(problem)) => return self.stop(Some(problem)),
            Some(Ok(link)) => self.clues.set(link.clues),
            None => self.clues.set(classics::ANTI_BACKTRACKING.clues()),
        }
        self.start();
    }

    pub fn start(self) {
        self.stop(None);
        let puzzle = match Puzzle::try_from(self.clues.get()) {
            Ok(puzzle) => puzzle,
            Err(clash) => return self.stop(Some(format!("No search can start: {clash}."))),
        };
        if self.entered().count() < FEWEST_LANES {
            return self.stop(Some("Tick at least two strategies.".into()));
        }
        self.entered().for_each(|lane| lane.run.start(puzzle, lane.strategy));
        if browser::prefers_reduced_motion() {
            return self.skip();
        }
        let (mut last_tick, mut clock) = (browser::seconds_now(), 1.0_f64);
        let tick = move || {
            let now = browser::seconds_now();
            // The clock waits for any search that the worker hasn't taken that far.
            let progress = self.entered().filter_map(|lane| lane.run.progress());
            let unfinished = progress.filter(|progress| progress.outcome.is_none());
            let ready = unfinished.map(|progress| progress.counts.moves()).min();
            clock = (clock * GROWTH.powf(now - last_tick))
                .min(ready.map_or(f64::MAX, |moves| moves.max(1) as f64));
            last_tick = now;
            self.advance(clock as u64);
            if self.results().is_some() {
                self.timer.set(None);
            }
        };
        self.timer.set(Some(Interval::new(TICK_MS, tick)));
    }

    /// Shows each result as soon as the worker has it.
    pub fn skip(self) {
        self.timer.set(None);
        self.advance(u64::MAX);
    }

    fn advance(self, clock: u64) {
        self.clock.set(clock);
        for lane in self.entered() {
            lane.run.record_to(clock.saturating_mul(LEAD), move |result| {
                if let Err(error) = result {
                    self.stop(Some(error.to_string()));
                }
            });
        }
    }

    pub fn stop(self, problem: Option<String>) {
        self.timer.set(None);
        self.clock.set(0);
        self.lanes.iter().for_each(|lane| lane.run.cancel());
        self.problem.set(problem);
    }
}
