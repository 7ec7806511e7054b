//! The solutions of a puzzle that has several.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::sudoku::{
    AnyPuzzle, Candidates, Grid,
    engine::{self, Verdict},
    words,
};

pub const COUNT_LIMIT: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solutions {
    /// At most [`COUNT_LIMIT`].
    pub count: usize,
    /// The cells that differ between solutions, including solutions beyond the limit.
    pub differing: Vec<usize>,
}

impl Solutions {
    pub(super) fn of(clues: &Grid, verdict: Verdict) -> Self {
        if verdict != Verdict::Multiple {
            return Self { count: usize::from(verdict == Verdict::Unique), differing: Vec::new() };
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
            differing: (0..seen.0.len()).filter(|&cell| seen.0[cell].len() > 1).collect(),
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
/// Only solutions that are counted can be had this way.
pub fn nth_solution(puzzle: &AnyPuzzle, place: usize) -> Option<Vec<u8>> {
    Some(engine::solutions(&puzzle.classic()?, COUNT_LIMIT).get(place)?.to_numbers().into())
}
