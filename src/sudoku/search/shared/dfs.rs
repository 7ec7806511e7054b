//! The depth-first search itself, a move at a time.

use super::{Choice, Counts, Domain, Move, MoveKind, Outcome, Placement, Strategy};

#[derive(Clone)]
pub struct Search<K: Domain> {
    strategy: Strategy,
    board: K::Board,
    /// The guess that the last move took back, if it was a backtrack.
    taken_back: Option<(K::Cell, K::Digit)>,
    /// The number of guesses on the board.
    pub(super) depth: K::Depth,
    counts: Counts<K>,
}

/// All that is needed, with the clues, to resume a search.
#[derive(Clone)]
pub(super) struct Snapshot<K: Domain> {
    trail: Box<[Placement<K>]>,
    taken_back: Option<(K::Cell, K::Digit)>,
    counts: Counts<K>,
}

impl<K: Domain> Search<K> {
    pub(crate) fn on(board: K::Board, strategy: Strategy) -> Self {
        let (depth, counts) = Default::default();
        Self { strategy, board, taken_back: None, depth, counts }
    }

    pub fn counts(&self) -> Counts<K> {
        self.counts
    }

    pub(crate) fn board(&self) -> &K::Board {
        &self.board
    }

    /// How the search ended, or `None` if it is unfinished and still within `budget`.
    pub fn outcome(&self, budget: u64) -> Option<Outcome> {
        match self.next_choice() {
            None => Some(Outcome::Solved),
            Some(Choice::Fail(_)) if self.depth.into() == 0 => Some(Outcome::NoSolution),
            Some(_) => (self.counts.moves() >= budget).then_some(Outcome::OverBudget),
        }
    }

    /// Goes on until `moves` have been made in all, or the search ends.
    pub fn run_to(&mut self, moves: u64) {
        self.watch_to(moves, |_| {});
    }

    /// Like [`Self::run_to`], and calls `observe` with each move.
    #[inline]
    pub fn watch_to(&mut self, moves: u64, mut observe: impl FnMut(Move<K>)) {
        for _ in self.counts.moves()..moves {
            match self.step() {
                Some(made) => observe(made),
                None => break,
            }
        }
    }

    /// What to do next, or `None` on a full board.
    #[inline(always)]
    pub(super) fn next_choice(&self) -> Option<Choice<K>> {
        match self.taken_back {
            Some((cell, failed)) => Some(K::retry(&self.board, cell, failed)),
            None => K::choose(self.strategy, &self.board),
        }
    }

    pub(super) fn next_kind(&self) -> Option<MoveKind> {
        self.next_choice().map(|choice| match choice {
            Choice::Place(.., reason) => K::kind_of(reason),
            Choice::Fail(_) => MoveKind::Backtrack,
        })
    }

    // Inlined so that each caller pays only for the parts of a `Move` that it reads.
    #[inline(always)]
    fn step(&mut self) -> Option<Move<K>> {
        let (cell, digit, reason) = match self.next_choice()? {
            Choice::Place(cell, digit, reason) => {
                let guessed = K::kind_of(reason) == MoveKind::Guess;
                self.place(Placement { cell, digit, guessed });
                self.counts.guesses += u64::from(guessed);
                self.counts.forced += u64::from(!guessed);
                self.counts.depth = self.counts.depth.max(self.depth);
                (cell, digit, reason)
            }
            Choice::Fail(_) if self.depth.into() == 0 => return None,
            Choice::Fail(dead_end) => {
                let (cell, digit) = K::take_back_guess(&mut self.board)?;
                self.taken_back = Some((cell, digit));
                self.depth -= true.into();
                self.counts.backtracks += 1;
                (cell, digit, K::backtrack(dead_end))
            }
        };
        Some(Move { cell, digit, depth: self.depth, reason })
    }

    #[inline(always)]
    fn place(&mut self, placement: Placement<K>) {
        K::place(&mut self.board, placement);
        self.depth += placement.guessed.into();
        self.taken_back = None;
    }

    pub(super) fn snapshot(&self) -> Snapshot<K> {
        let trail = K::trail(&self.board).collect();
        Snapshot { trail, taken_back: self.taken_back, counts: self.counts }
    }

    /// Takes a search that has made no move to where `snapshot` was made.
    pub(super) fn resumed(&self, snapshot: &Snapshot<K>) -> Self {
        let mut search = self.clone();
        for &placement in &snapshot.trail {
            search.place(placement);
        }
        Self { taken_back: snapshot.taken_back, counts: snapshot.counts, ..search }
    }
}

impl<K: Domain> Iterator for Search<K> {
    type Item = Move<K>;

    fn next(&mut self) -> Option<Move<K>> {
        self.step()
    }
}
