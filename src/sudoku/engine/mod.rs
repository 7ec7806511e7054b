//! The verdict: has a grid no solution, one, or more?
//!
//! One set of rules serves a single puzzle and every width of vector. Its guesses depend only on the
//! puzzle, so every path gives the same answer. `docs/performance.md` has the design.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod batch;
mod guess;
mod kernel;
mod lanes;
mod lone;
mod paths;
mod pigeonhole;
mod plain;
#[cfg(not(target_feature = "simd128"))]
mod portable;
mod rules;
mod sieve;
#[cfg(target_feature = "simd128")]
mod simd128;
mod trail;

use serde::{Deserialize, Serialize};

use super::Grid;
#[doc(hidden)]
pub use paths::Path;

/// A second solution shows that there are several.
const ENOUGH_FOR_A_VERDICT: usize = 2;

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

impl Answer {
    /// From the first two solutions, or as many as there are.
    fn of(grid: &Grid, solutions: &[Grid]) -> Self {
        let verdict = match solutions {
            [] if grid.clashes().next().is_some() => Verdict::Clash,
            [] => Verdict::None,
            [_] => Verdict::Unique,
            _ => Verdict::Multiple,
        };
        Self { verdict, solution: solutions.first().copied() }
    }
}

/// The verdict on one grid, and a solution if it has any.
///
/// ```
/// use ninefold::sudoku::{classics, engine::{self, Verdict}};
///
/// let answer = engine::solve(&classics::WIKIPEDIA.clues());
/// assert_eq!(answer.verdict, Verdict::Unique);
/// assert!(answer.solution.unwrap().to_string().starts_with("534678912"));
/// ```
pub fn solve(grid: &Grid) -> Answer {
    Path::WIDEST.solve(grid)
}

/// The answer for each grid, in order. Many times faster than solving them one by one.
///
/// ```
/// use ninefold::sudoku::{Grid, classics, engine::{self, Verdict}};
///
/// let answers = engine::solve_all(&[classics::AI_ESCARGOT.clues(), Grid::EMPTY]);
/// assert_eq!(answers[0].verdict, Verdict::Unique);
/// assert_eq!(answers[1].verdict, Verdict::Multiple);
/// ```
pub fn solve_all(grids: &[Grid]) -> Vec<Answer> {
    Path::WIDEST.solve_all(grids)
}

/// Up to `limit` solutions.
pub fn solutions(grid: &Grid, limit: usize) -> Vec<Grid> {
    Path::WIDEST.solutions(grid, limit)
}

/// What [`solve_all`] does on a processor that it has no kernel for. Public for the tests.
#[doc(hidden)]
pub fn solve_all_portably(grids: &[Grid]) -> Vec<Answer> {
    Path::Portable.solve_all(grids)
}

/// The plain solver's answer. Public for the tests, where it is the oracle.
#[doc(hidden)]
pub fn solve_plainly(grid: &Grid) -> Answer {
    Answer::of(grid, &plain::solutions(grid, ENOUGH_FOR_A_VERDICT))
}
