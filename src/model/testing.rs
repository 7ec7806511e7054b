//! Puzzles, and stand-ins for the worker and the browser's storage, for the models' tests.

use std::{cell, collections::BTreeMap};

use super::storage::{Fault, Storage};
use crate::sudoku::{
    AnyPuzzle, Cell, Digit, Grid, TitledPuzzle, classics,
    logic::{Solver, Step},
    search::{BUDGET, Strategy, Timeline, view::Progress},
};

use super::{
    analysis::{AnalysisReply, AnalysisRequest, Stage},
    link::Link,
    loading::Loaded,
    status::Notice,
};
use crate::sudoku::{analysis, solutions::Solutions};

pub fn easy() -> Grid {
    classics::WIKIPEDIA.clues()
}

pub fn escargot() -> Grid {
    classics::AI_ESCARGOT.clues()
}

/// Logic needs a forcing chain for it.
pub fn chains() -> Grid {
    "080900370000680010100200900800070030900000007050010009004002006090068000078005090"
        .parse()
        .unwrap()
}

/// The easy puzzle with a 4 for the 9 in r9c9, which clashes with nothing.
pub fn mistyped() -> Grid {
    easy().with(cell(9, 9), Digit::new(4))
}

/// A 4×4 with no given digit.
pub fn killer() -> AnyPuzzle {
    KILLER.parse().unwrap()
}

pub const KILLER: &str = "sudoku4:/killer:3:r1c1r1c2/killer:9:r1c3r1c4r2c4/killer:5:r2c1r3c1\
    /killer:5:r2c2r2c3/killer:4:r4c1/killer:5:r3c2r3c3/killer:5:r4c2r4c3/killer:4:r3c4r4c4";

pub fn blank(side: usize) -> AnyPuzzle {
    format!("sudoku{side}:").parse().unwrap()
}

/// What a worker replies, if it is given all the time that it needs.
pub fn analysed(AnalysisRequest { puzzle, stage }: &AnalysisRequest) -> AnalysisReply {
    match stage {
        Stage::Verdict => AnalysisReply::Solved(analysis::solve(puzzle)),
        Stage::Count => AnalysisReply::Counted { solutions: Solutions::of(puzzle), seconds: 0.01 },
        Stage::Rest(so_far) => {
            AnalysisReply::Complete((**so_far).clone().finished(puzzle, || false).into())
        }
    }
}

pub fn link(puzzle: impl Into<Link>) -> Box<Link> {
    Box::new(puzzle.into())
}

pub fn loaded(puzzle: impl Into<TitledPuzzle>) -> Result<Box<Loaded>, Notice> {
    Ok(Box::new(puzzle.into().into()))
}

/// By its row and column, counted from 1.
pub fn cell(row: usize, column: usize) -> Cell {
    Cell::at(row - 1, column - 1).unwrap()
}

pub fn recorded(clues: Grid, strategy: Strategy) -> Timeline {
    let mut timeline = Timeline::new(&clues.try_into().unwrap(), strategy, BUDGET);
    timeline.record(BUDGET);
    timeline
}

pub fn progress_of(timeline: &Timeline) -> Progress {
    Progress { counts: timeline.counts().wide(), outcome: timeline.outcome(), seconds: 0.001 }
}

pub fn steps_of(puzzle: impl Into<AnyPuzzle>) -> Vec<Step> {
    Solver::new(puzzle).unwrap().familiar().collect()
}

#[derive(Default)]
pub struct Memory {
    items: cell::RefCell<BTreeMap<String, String>>,
    fault: cell::Cell<Option<Fault>>,
    clock: cell::Cell<u64>,
}

impl Memory {
    pub fn fail_with(&self, fault: Option<Fault>) {
        self.fault.set(fault);
    }

    /// A time that is later at each call.
    pub fn tick(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1000) + 1000
    }
}

impl Storage for Memory {
    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Fault> {
        self.fault.get().map_or(Ok(()), Err)?;
        self.items.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}
