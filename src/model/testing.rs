//! Puzzles, and stand-ins for the worker and the browser's storage, for the models' tests.

use std::{cell, collections::BTreeMap};

use super::storage::{Fault, Storage};
use crate::sudoku::{
    Cell, Digit, Grid, classics,
    logic::{Solver, Step},
    search::{BUDGET, Progress, Strategy, Timeline},
};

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
    Progress { counts: timeline.counts(), outcome: timeline.outcome(), seconds: 0.001 }
}

pub fn steps_of(clues: Grid) -> Vec<Step> {
    Solver::new(&clues).unwrap().familiar().collect()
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
