//! Recording a search, and questions about it. Classics and variants each have a module that does this.

use std::hint::black_box;

use super::{
    clock::{SLICE_MS, mean_milliseconds, now},
    protocol::{Find, LayOut, Outline, Plot, Record, Seek, Start, search},
    service::{Answer, Service},
};
use crate::sudoku::{
    self, Clues,
    search::{
        self as classic, Strategy,
        shared::{Classic, Frame, Kind, Search, Timeline, Tree},
        shown::{Depths, Moment, Node, Placed, Progress},
    },
    variant::{self, formats::Published, search::Varied},
};

/// A search quicker than this is timed again by itself, in rounds: keeping its first
/// checkpoints weighs on it, and browsers' clocks step by up to a millisecond.
const RETIME_BELOW_MS: f64 = 100.0;
/// An outline stops at this many guesses, or after this long, since playback waits for it.
const OUTLINE_NODES: usize = 600;
const OUTLINE_MS: f64 = 60.0;

pub fn of_classics() -> Service {
    Service::new::<search::Request, _>(None::<Run<Classic>>)
}

pub fn of_variants() -> Service {
    Service::new::<search::Request, _>(None::<Run<Varied>>)
}

trait Searchable: Kind {
    type Puzzle;
    const BUDGET: u64;
    const MOVES_BETWEEN_CLOCK_READS: u64;

    /// The error is the cause, in lower case.
    fn begin(clues: &Clues, strategy: Strategy) -> Result<(Self::Puzzle, Search<Self>), String>;
    fn moment(run: &Run<Self>, frame: &Frame<Self>) -> Moment;
}

impl Searchable for Classic {
    type Puzzle = sudoku::Puzzle;
    const BUDGET: u64 = classic::BUDGET;
    const MOVES_BETWEEN_CLOCK_READS: u64 = 8192;

    fn begin(clues: &Clues, strategy: Strategy) -> Result<(Self::Puzzle, Search<Self>), String> {
        let grid = clues.classic().ok_or("this isn't a classic")?;
        let puzzle = sudoku::Puzzle::try_from(grid).map_err(|clash| clash.to_string())?;
        Ok((puzzle, classic::Search::new(&puzzle, strategy)))
    }

    fn moment(run: &Run<Self>, frame: &Frame<Self>) -> Moment {
        frame.moment(&run.puzzle)
    }
}

impl Searchable for Varied {
    type Puzzle = variant::Puzzle;
    const BUDGET: u64 = variant::search::BUDGET;
    const MOVES_BETWEEN_CLOCK_READS: u64 = 256;

    fn begin(clues: &Clues, strategy: Strategy) -> Result<(Self::Puzzle, Search<Self>), String> {
        let puzzle = Published::of(clues)?.puzzle;
        variant::search::Search::new(&puzzle, strategy).map(|search| (puzzle, search))
    }

    fn moment(run: &Run<Self>, frame: &Frame<Self>) -> Moment {
        run.start.moment(&run.puzzle, frame)
    }
}

struct Run<K: Searchable> {
    puzzle: K::Puzzle,
    start: Search<K>,
    timeline: Timeline<K>,
    tree: Tree<K>,
    milliseconds: f64,
}

impl<K: Searchable> Answer<Start> for Option<Run<K>> {
    fn answer(&mut self, call: Start) -> Result<(), String> {
        let (puzzle, start) = K::begin(&call.clues, call.strategy)?;
        let timeline = Timeline::of(start.clone(), K::BUDGET);
        *self = Some(Run { puzzle, start, timeline, tree: Tree::default(), milliseconds: 0.0 });
        Ok(())
    }
}

impl<K: Searchable> Answer<Record> for Option<Run<K>> {
    fn answer(&mut self, _: Record) -> Option<Progress> {
        let Run { start, timeline, milliseconds, .. } = self.as_mut()?;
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
        if outcome.is_some() && *milliseconds < RETIME_BELOW_MS {
            *milliseconds = mean_milliseconds(|| black_box(&mut start.clone()).run_to(K::BUDGET));
        }
        Some(Progress {
            counts: timeline.counts().wide(),
            outcome,
            seconds: *milliseconds / 1000.0,
        })
    }
}

impl<K: Searchable> Answer<Seek> for Option<Run<K>> {
    fn answer(&mut self, call: Seek) -> Option<Box<Moment>> {
        self.as_ref().map(|run| K::moment(run, &run.timeline.frame(call.at)).into())
    }
}

impl<K: Searchable> Answer<Plot> for Option<Run<K>> {
    fn answer(&mut self, call: Plot) -> Option<Vec<Depths>> {
        Some(
            self.as_ref()?
                .timeline
                .depths(call.columns)
                .into_iter()
                .map(|one| one.wide())
                .collect(),
        )
    }
}

impl<K: Searchable> Answer<Find> for Option<Run<K>> {
    fn answer(&mut self, call: Find) -> Option<u64> {
        self.as_ref()?.timeline.find(call.landmark, call.from, call.forwards)
    }
}

impl<K: Searchable> Answer<LayOut> for Option<Run<K>> {
    fn answer(&mut self, call: LayOut) -> Option<Vec<Placed>> {
        let Run { timeline, tree, .. } = self.as_mut()?;
        Some(
            tree.layout(timeline, call.at, &call.opened)
                .into_iter()
                .map(|one| one.wide())
                .collect(),
        )
    }
}

impl<K: Searchable> Answer<Outline> for Option<Run<K>> {
    fn answer(&mut self, _: Outline) -> Option<Vec<Node>> {
        let Run { timeline, tree, .. } = self.as_mut()?;
        let began = now();
        let has_room = |nodes| nodes < OUTLINE_NODES && now() - began < OUTLINE_MS;
        Some(tree.outline(timeline, has_room).into_iter().map(|node| node.wide()).collect())
    }
}
