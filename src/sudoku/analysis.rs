//! What can be found out about a puzzle of any kind.
//!
//! ```
//! use ninefold::sudoku::{AnyPuzzle, analysis::Analysis, engine::Verdict};
//!
//! let puzzle: AnyPuzzle = "sudoku4:1.2..........3.1".parse()?;
//! let analysis = Analysis::of(&puzzle);
//! assert_eq!(analysis.answer.verdict, Verdict::Unique);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use serde::{Deserialize, Serialize};

use super::{
    AnyPuzzle,
    engine::Verdict,
    logic::{Difficulty, Ratings, Solver},
    repair::{self, Diagnosis},
};
pub use super::{
    logic::rate,
    verdict::{Answer, SolveJob, solve, solve_at_once},
};

/// A puzzle's verdict, and then its rating or what is wrong with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    pub answer: Answer,
    /// Only a puzzle that has one solution is rated.
    pub difficulty: Option<Difficulty>,
    /// For a puzzle that lacks a single solution: its count of them, its suspects and its repairs.
    pub diagnosis: Option<Diagnosis>,
}

impl Analysis {
    /// It takes as long as it needs, which for a hard variant can be minutes.
    pub fn of(puzzle: &AnyPuzzle) -> Self {
        Self::after(puzzle, solve(puzzle), || false)
    }

    /// Goes on from an answer. If `should_stop` says so, the search for repairs ends early, or the
    /// rating is only a lower bound.
    pub fn after(puzzle: &AnyPuzzle, answer: Answer, should_stop: impl FnMut() -> bool) -> Self {
        let (difficulty, diagnosis) = match answer.verdict {
            Verdict::Unique => (Some(Ratings::of_unique(puzzle, false, should_stop).hardest), None),
            _ => (None, Some(repair::diagnose_until(puzzle, answer.clone(), should_stop))),
        };
        Self { answer, difficulty, diagnosis }
    }
}

/// The verdict alone.
impl From<Answer> for Analysis {
    fn from(answer: Answer) -> Self {
        Self { answer, difficulty: None, diagnosis: None }
    }
}

/// The steps that a person would take, as an iterator. `None` unless it has a solution.
pub fn steps(puzzle: &AnyPuzzle) -> Option<Solver> {
    Solver::new(puzzle)
}
