//! A recorded run, which gives the board at any move in bounded memory.

use serde::{Deserialize, Serialize};

use super::{Choice, Counts, DeadEnd, Move, Outcome, Placement, Search, Snapshot, Strategy};
use crate::sudoku::Puzzle;

const FIRST_INTERVAL: u64 = 256;
const MOST_CHECKPOINTS: usize = 8192;

/// Keeps a checkpoint every so many moves, and replays from the nearest.
///
/// When there are too many, every other one goes and the interval doubles.
pub struct Timeline {
    start: Search,
    head: Search,
    budget: u64,
    interval: u64,
    /// Entry `n` is the search after `n * interval` moves.
    checkpoints: Vec<Snapshot>,
}

/// The board after some number of moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// The search's digits, in the order that they were placed.
    pub trail: Vec<Placement>,
    /// The moves up to here.
    pub counts: Counts,
    /// The move that led here.
    pub last: Option<Move>,
    /// What stops the search from going on from this board.
    pub dead_end: Option<DeadEnd>,
}

impl Timeline {
    pub fn new(puzzle: &Puzzle, strategy: Strategy, budget: u64) -> Self {
        let start = Search::new(puzzle, strategy);
        let checkpoints = vec![start.snapshot()];
        Self { head: start.clone(), start, budget, interval: FIRST_INTERVAL, checkpoints }
    }

    /// The moves recorded so far.
    pub fn counts(&self) -> Counts {
        self.head.counts()
    }

    /// `None` while there is more to record.
    pub fn outcome(&self) -> Option<Outcome> {
        self.head.outcome(self.budget)
    }

    /// Records up to `moves` more.
    pub fn record(&mut self, moves: u64) {
        let goal = self.counts().moves().saturating_add(moves).min(self.budget);
        while self.counts().moves() < goal && self.outcome().is_none() {
            let next_checkpoint = self.checkpoints.len() as u64 * self.interval;
            self.head.run_to(goal.min(next_checkpoint));
            if self.counts().moves() == next_checkpoint {
                self.keep_checkpoint();
            }
        }
    }

    fn keep_checkpoint(&mut self) {
        self.checkpoints.push(self.head.snapshot());
        if self.checkpoints.len() > MOST_CHECKPOINTS {
            self.checkpoints = self.checkpoints.drain(..).step_by(2).collect();
            self.interval *= 2;
        }
    }

    /// The board after `at` moves, or after the last one recorded if that is sooner.
    pub fn frame(&self, at: u64) -> Frame {
        let at = at.min(self.counts().moves());
        let mut search = self.search_at(at.saturating_sub(1));
        let last = if at > 0 { search.next() } else { None };
        let dead_end = match search.plan() {
            Some(Choice::Fail(dead_end)) => Some(dead_end),
            _ => None,
        };
        Frame { trail: search.board.trail().collect(), counts: search.counts, last, dead_end }
    }

    fn search_at(&self, at: u64) -> Search {
        let mut search = self.start.resumed(&self.checkpoints[(at / self.interval) as usize]);
        search.run_to(at);
        search
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::classics;

    #[test]
    fn checkpoints_stay_bounded() {
        let puzzle = classics::ANTI_BACKTRACKING.clues().try_into().unwrap();
        let mut timeline = Timeline::new(&puzzle, Strategy::Backtracking, 10_000_000);
        timeline.record(u64::MAX);
        assert_eq!(timeline.outcome(), Some(Outcome::OverBudget));
        assert_eq!(timeline.counts().moves(), 10_000_000);
        assert!(timeline.checkpoints.len() <= MOST_CHECKPOINTS);
    }
}
