//! The boards that a depth-first search returns to, and its guard against stalling.

use super::{kernel::Bands, pigeonhole};

/// After this many dead ends in a row, and at each doubling, the pigeonhole test is run. The hardest
/// sound puzzles meet about a hundred, and the test would only slow them down.
const PIGEONHOLE_AFTER: usize = 256;
/// After this many, the guesses are going to the wrong cells, and the scalar solver takes over.
const STALLED_AFTER: usize = 2048;

pub struct Backtracker<Board> {
    /// For each current guess, the board with that candidate eliminated.
    pub alternatives: Vec<Board>,
    /// The dead ends since the last solution.
    failures: usize,
}

impl<Board> Default for Backtracker<Board> {
    fn default() -> Self {
        Self { alternatives: Vec::new(), failures: 0 }
    }
}

impl<Board: Copy + Into<Bands<u32>>> Backtracker<Board> {
    #[inline(always)]
    pub fn restart(&mut self) {
        self.alternatives.clear();
        self.failures = 0;
    }

    #[inline(always)]
    pub fn note_solution(&mut self) {
        self.failures = 0;
    }

    #[inline(always)]
    pub fn note_dead_end(&mut self) {
        self.failures += 1;
        if self.failures >= PIGEONHOLE_AFTER && self.failures.is_power_of_two() {
            self.drop_hopeless();
        }
    }

    /// Whether the scalar solver should take over.
    #[inline(always)]
    pub fn is_stalled(&self) -> bool {
        self.failures > STALLED_AFTER
    }

    #[cold]
    fn drop_hopeless(&mut self) {
        let is_hopeless = |board: &mut Board| pigeonhole::is_unsolvable(&(*board).into());
        while self.alternatives.pop_if(is_hopeless).is_some() {}
    }
}
