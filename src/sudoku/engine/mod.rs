//! The verdict: has a grid no solution, one, or more?
//!
//! One set of rules serves a single puzzle and every width of vector. Guesses depend only on the
//! puzzle, so every instruction set gives the same answer. `docs/performance.md` has the design.

mod answer;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod backtrack;
mod batch;
mod bit_sliced;
mod dispatch;
mod guess;
mod kernel;
mod lanes;
mod pigeonhole;
#[cfg(not(target_feature = "simd128"))]
mod portable;
mod rules;
mod scalar;
#[cfg(target_feature = "simd128")]
mod simd128;
mod single;

use super::Grid;
pub use answer::{Answer, Verdict};
pub use dispatch::InstructionSet;
pub use scalar::solve_scalar;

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
    InstructionSet::WIDEST.solve(grid)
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
    InstructionSet::WIDEST.solve_all(grids)
}

/// Up to `limit` solutions.
pub fn solutions(grid: &Grid, limit: usize) -> Vec<Grid> {
    InstructionSet::WIDEST.solutions(grid, limit)
}
