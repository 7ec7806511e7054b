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
    solutions::Solutions,
};
pub use super::{
    logic::rate,
    verdict::{Answer, SolveJob, solve, solve_at_once},
};

/// A puzzle's verdict and its solutions, and then its rating or what is wrong with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    pub answer: Answer,
    pub solutions: Solutions,
    /// Only a puzzle that has one solution is rated.
    pub difficulty: Option<Difficulty>,
    /// For a puzzle that lacks a single solution: its suspects and its repairs.
    pub diagnosis: Option<Diagnosis>,
}

impl Analysis {
    /// It takes as long as it needs, which for a hard variant can be minutes.
    pub fn of(puzzle: &AnyPuzzle) -> Self {
        let mut analysis = Self::with_answer(puzzle, solve(puzzle));
        if !analysis.solutions.is_complete() {
            analysis.solutions = Solutions::of(puzzle);
        }
        analysis.finished(puzzle, || false)
    }

    /// The verdict alone. Several solutions have yet to be counted.
    pub fn with_answer(puzzle: &AnyPuzzle, answer: Answer) -> Self {
        let solutions = Solutions::shown_by(puzzle, &answer);
        Self { answer, solutions, difficulty: None, diagnosis: None }
    }

    /// Adds the rating or the diagnosis. If `should_stop` says so, the search for repairs ends
    /// early, or the rating is only a lower bound.
    #[must_use]
    pub fn finished(mut self, puzzle: &AnyPuzzle, should_stop: impl FnMut() -> bool) -> Self {
        if self.answer.verdict == Verdict::Unique {
            self.difficulty = Some(Ratings::of_unique(puzzle, false, should_stop).hardest);
        } else {
            let answer = self.answer.clone();
            self.diagnosis =
                Some(repair::diagnose_until(puzzle, answer, &self.solutions, should_stop));
        }
        self
    }
}

/// The steps that a person would take, as an iterator. `None` unless it has a solution.
pub fn steps(puzzle: &AnyPuzzle) -> Option<Solver> {
    Solver::new(puzzle)
}
