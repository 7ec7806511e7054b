//! Recording a search, and questions about it. Both the `search` and `analysis` modules use this.

use std::hint::black_box;

use super::{
    clock::{SLICE_MS, mean_milliseconds, now},
    protocol::{Find, LayOut, Outline, Plot, Record, Seek, Start, search},
    service::{Handle, Service},
};
use crate::sudoku::{
    AnyPuzzle, Grid,
    search::{
        Classic, Outcome,
        shared::Tree,
        view::{Depths, Moment, Node, PlacedNode, Progress},
    },
    trace::{Run, Searchable, TraceError},
    variant::{self, search::Variant},
};

/// A quicker search is timed again in several rounds, because storing its first checkpoints skews
/// the time, and browsers' clocks step by up to a millisecond.
const RETIME_BELOW_MS: f64 = 100.0;
/// An outline stops at this many guesses, or after this long, since playback waits for it.
const OUTLINE_NODES: usize = 600;
const OUTLINE_MS: f64 = 60.0;

pub fn of_classics() -> Service {
    Service::new::<search::Request, _>(None::<Recording<Classic>>)
}

pub fn of_variants() -> Service {
    Service::new::<search::Request, _>(None::<Recording<Variant>>)
}

trait Recordable: Searchable {
    const MOVES_BETWEEN_CLOCK_READS: u64;

    /// The page wrote the line, so it can always be read.
    fn parse(line: &str) -> Self::Puzzle;
}

impl Recordable for Classic {
    const MOVES_BETWEEN_CLOCK_READS: u64 = 8192;

    fn parse(line: &str) -> Grid {
        line.parse().expect("the page sends this module only classics")
    }
}

impl Recordable for Variant {
    const MOVES_BETWEEN_CLOCK_READS: u64 = 256;

    fn parse(line: &str) -> variant::Puzzle {
        AnyPuzzle::parse_unfinished(line).expect("a puzzle's own line reads back").to_variant()
    }
}

struct Recording<K: Recordable> {
    run: Run<K>,
    tree: Tree<K>,
    milliseconds: f64,
}

impl<K: Recordable> Handle<Start> for Option<Recording<K>> {
    fn handle(&mut self, call: Start) -> Result<(), TraceError> {
        let run = Run::new(K::parse(&call.line), call.strategy, call.guesses.as_deref())?;
        *self = Some(Recording { run, tree: Tree::default(), milliseconds: 0.0 });
        Ok(())
    }
}

impl<K: Recordable> Handle<Record> for Option<Recording<K>> {
    fn handle(&mut self, _: Record) -> Option<Progress> {
        let Recording { run: Run { start, timeline, .. }, milliseconds, .. } = self.as_mut()?;
        let began = now();
        // However slow the machine, each call gets further.
        loop {
            timeline.record(K::MOVES_BETWEEN_CLOCK_READS);
            if timeline.outcome().is_some() || now() - began >= SLICE_MS {
                break;
            }
        }
        *milliseconds += now() - began;
        let outcome = timeline.outcome();
        if outcome.is_some_and(|end| end != Outcome::Waiting) && *milliseconds < RETIME_BELOW_MS {
            *milliseconds = mean_milliseconds(|| black_box(&mut start.clone()).run_to(K::BUDGET));
        }
        Some(Progress {
            counts: timeline.counts().wide(),
            outcome,
            seconds: *milliseconds / 1000.0,
        })
    }
}

impl<K: Recordable> Handle<Seek> for Option<Recording<K>> {
    fn handle(&mut self, call: Seek) -> Option<Box<Moment>> {
        self.as_ref().map(|recording| recording.run.moment(call.at).into())
    }
}

impl<K: Recordable> Handle<Plot> for Option<Recording<K>> {
    fn handle(&mut self, call: Plot) -> Option<Vec<Depths>> {
        Some(
            self.as_ref()?
                .run
                .timeline
                .depths(call.columns, call.until)
                .into_iter()
                .map(|one| one.wide())
                .collect(),
        )
    }
}

impl<K: Recordable> Handle<Find> for Option<Recording<K>> {
    fn handle(&mut self, call: Find) -> Option<u64> {
        self.as_ref()?.run.timeline.find(call.landmark, call.from, call.forwards)
    }
}

impl<K: Recordable> Handle<LayOut> for Option<Recording<K>> {
    fn handle(&mut self, call: LayOut) -> Option<Vec<PlacedNode>> {
        let Recording { run: Run { timeline, .. }, tree, .. } = self.as_mut()?;
        tree.until = call.until;
        Some(
            tree.layout(timeline, call.at, &call.opened)
                .into_iter()
                .map(|one| one.wide())
                .collect(),
        )
    }
}

impl<K: Recordable> Handle<Outline> for Option<Recording<K>> {
    fn handle(&mut self, call: Outline) -> Option<Vec<Node>> {
        let Recording { run: Run { timeline, .. }, tree, .. } = self.as_mut()?;
        tree.until = call.until;
        let began = now();
        let has_room = |nodes| nodes < OUTLINE_NODES && now() - began < OUTLINE_MS;
        Some(tree.outline(timeline, has_room).into_iter().map(|node| node.wide()).collect())
    }
}
