//! The verdict: has a puzzle no solution, one, or more? `counter` goes on to count them.
//!
//! `propagation` turns the conditions into propagators, which eliminate candidates, and adds the
//! sums of `innies_outies`. `dfs` searches depth first with those. If that takes long, it takes
//! turns with a second searcher, and the first to finish wins. That is `cdcl`, which learns clauses
//! from its conflicts, or where there are sums another `dfs` with a linear `relaxation`.

mod board;
mod cdcl;
mod conflict_scores;
mod counter;
mod dfs;
mod innies_outies;
mod peers;
mod propagation;
mod propagators;
mod queue;
mod relaxation;
mod searchers;
mod second_searcher;
mod turn;

use super::Puzzle;
use crate::sudoku::engine::Verdict;
pub use counter::Counter;
use searchers::Searchers;
use turn::Turn;

/// A second solution shows that there are several.
const ENOUGH_FOR_A_VERDICT: usize = 2;

/// A verdict, and a solution if there is any.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Answer {
    /// It is a clash only if a row, a column or a region has the same clue twice.
    pub verdict: Verdict,
    /// The digits of a solution, in reading order.
    pub values: Option<Vec<u8>>,
}

impl From<crate::sudoku::engine::Answer> for Answer {
    fn from(classic: crate::sudoku::engine::Answer) -> Self {
        Self {
            verdict: classic.verdict,
            values: classic.solution.map(|grid| grid.to_numbers().into()),
        }
    }
}

/// Looks for a verdict in turns of a few milliseconds, so that its caller can stop it at any time.
///
/// ```
/// use ninefold::sudoku::{engine::Verdict, variant::Solver};
///
/// let puzzle = "sudoku4:1.2..........3.1".parse().unwrap();
/// let mut solver = Solver::new(&puzzle);
/// let answer = solver.run_until(|| false).unwrap();
/// assert_eq!(answer.verdict, Verdict::Unique);
/// assert_eq!(answer.values.unwrap()[..4], [1, 4, 2, 3]);
/// ```
pub struct Solver {
    searchers: Searchers,
    puzzle: Puzzle,
    solutions: Vec<Vec<u8>>,
    is_finished: bool,
}

impl Solver {
    pub fn new(puzzle: &Puzzle) -> Self {
        let searchers = Searchers::new(puzzle);
        Self { searchers, puzzle: puzzle.clone(), solutions: Vec::new(), is_finished: false }
    }

    /// Goes on until there is a verdict, or until `should_stop` says so after a turn. A solver that
    /// was stopped can be run again.
    pub fn run_until(&mut self, mut should_stop: impl FnMut() -> bool) -> Option<Answer> {
        while !self.is_finished {
            match self.searchers.take_turn() {
                Turn::Unfinished if should_stop() => return None,
                Turn::Unfinished => {}
                Turn::Found(solution) if self.solutions.contains(&solution) => {}
                Turn::Found(solution) => {
                    self.solutions.push(solution);
                    self.is_finished = self.solutions.len() == ENOUGH_FOR_A_VERDICT;
                }
                Turn::Exhausted => self.is_finished = true,
            }
        }
        let verdict = match self.solutions.len() {
            0 if self.puzzle.has_clash(&self.searchers.conditions) => Verdict::Clash,
            0 => Verdict::None,
            1 => Verdict::Unique,
            _ => Verdict::Multiple,
        };
        Some(Answer { verdict, values: self.solutions.first().cloned() })
    }
}
