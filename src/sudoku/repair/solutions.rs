//! The solutions of a puzzle that has several.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::sudoku::{
    Candidates, Cell, Cells, Grid,
    engine::{self, Answer, Verdict},
    words,
};

pub const COUNT_LIMIT: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solutions {
    /// At most [`COUNT_LIMIT`].
    pub count: usize,
    /// The cells that are not the same in all of them, counted or not.
    pub differing: Cells,
}

impl Solutions {
    pub(super) fn of(clues: &Grid, answer: &Answer) -> Self {
        if answer.verdict != Verdict::Multiple {
            return Self { count: answer.solution.iter().len(), differing: Cells::NONE };
        }
        let mut seen = Seen([Candidates::NONE; 81]);
        let solutions = engine::solutions(clues, COUNT_LIMIT);
        solutions.iter().for_each(|solution| seen.add(solution));
        let count = solutions.len();
        // Past the limit, a cell that has seemed settled is tried with each of its other digits.
        for cell in (!clues.filled()).filter(|_| count == COUNT_LIMIT) {
            let mut others = clues.candidates(cell) - seen.0[cell.index()];
            while seen.0[cell.index()].len() == 1
                && let Some(digit) = others.next()
            {
                engine::solve(&clues.with(cell, Some(digit)))
                    .solution
                    .inspect(|other| seen.add(other));
            }
        }
        Self {
            count,
            differing: Cell::all().filter(|cell| seen.0[cell.index()].len() > 1).collect(),
        }
    }
}

impl fmt::Display for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let bound = if self.count == COUNT_LIMIT { "at least " } else { "" };
        let count = words::count(self.count as u64, "solution");
        write!(f, "{bound}{count}, which differ in {} cells", self.differing.len())
    }
}

/// The digits that each cell has had.
struct Seen([Candidates; 81]);

impl Seen {
    fn add(&mut self, solution: &Grid) {
        for (cell, digit) in solution.digits() {
            self.0[cell.index()] |= digit.into();
        }
    }
}

/// The solution at a place, counted from 0, in an order that is always the same.
pub fn nth_solution(clues: &Grid, place: usize) -> Option<Grid> {
    engine::solutions(clues, COUNT_LIMIT).get(place).copied()
}
