//! The way back in a depth-first search, and the guard against a search that stalls.

use super::{kernel::Bands, pigeonhole};

/// After this many dead ends with no solution, and at each doubling, it looks for their cause.
const SUSPICION: usize = 64;
/// After this many, the guesses are going to the wrong place.
const PATIENCE: usize = 2048;

pub struct Trail<Board> {
    /// For each guess that stands, the board without it.
    pub alternatives: Vec<Board>,
    /// The dead ends since the last solution.
    failures: usize,
}

impl<Board> Default for Trail<Board> {
    fn default() -> Self {
        Self { alternatives: Vec::new(), failures: 0 }
    }
}

impl<Board: Copy + Into<Bands<u32>>> Trail<Board> {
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
        if self.failures >= SUSPICION && self.failures.is_power_of_two() {
            self.drop_hopeless();
        }
    }

    /// Whether the plain solver should take over.
    #[inline(always)]
    pub fn is_stalled(&self) -> bool {
        self.failures > PATIENCE
    }

    #[cold]
    fn drop_hopeless(&mut self) {
        let is_hopeless = |board: &mut Board| pigeonhole::is_overfull(&(*board).into());
        while self.alternatives.pop_if(is_hopeless).is_some() {}
    }
}
