//! Puzzles and stand-ins for the worker, for the models' tests.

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
    Solver::new(&clues).unwrap().collect()
}
