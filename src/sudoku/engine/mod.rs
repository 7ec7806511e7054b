//! The verdict: has a grid no solution, one, or more?

mod plain;

use serde::{Deserialize, Serialize};

use super::{Grid, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Unique,
    Multiple,
    /// No solution, though no two clues clash.
    None,
    Clash,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::None => "none",
            Self::Clash => "clash",
        }
    }
}

/// A verdict, and a solution if there is any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub verdict: Verdict,
    pub solution: Option<Grid>,
}

pub fn solve(grid: &Grid) -> Answer {
    let Ok(puzzle) = Puzzle::try_from(*grid) else {
        return Answer { verdict: Verdict::Clash, solution: None };
    };
    let mut solution = None;
    let verdict = match plain::search(&puzzle, 2, &mut |found| _ = solution.get_or_insert(*found)) {
        0 => Verdict::None,
        1 => Verdict::Unique,
        _ => Verdict::Multiple,
    };
    Answer { verdict, solution }
}

/// The number of solutions, or `limit` if there are more.
pub fn count(puzzle: &Puzzle, limit: usize) -> usize {
    plain::search(puzzle, limit, &mut |_| {})
}

/// The answer for each grid, in order.
pub fn solve_all(grids: &[Grid]) -> Vec<Answer> {
    grids.iter().map(solve).collect()
}

/// Shows `visit` each solution, up to `limit` of them, and returns how many there were.
pub fn visit(puzzle: &Puzzle, limit: usize, visit: &mut dyn FnMut(&Grid)) -> usize {
    plain::search(puzzle, limit, visit)
}
