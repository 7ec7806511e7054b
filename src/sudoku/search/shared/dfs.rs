//! The depth-first search itself, a move at a time.

use std::sync::Arc;

use super::{
    Choice, Counts, Domain, ImpossibleGuess, Move, MoveKind, Outcome, Placement, Propagation,
    Strategy, steering::Steering,
};
use crate::sudoku::CellDigit;

#[derive(Clone)]
pub struct Search<K: Domain> {
    strategy: Strategy,
    /// `None` unless a person chooses the guesses.
    steering: Option<Arc<Steering<K>>>,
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
        Self { strategy, steering: None, board, taken_back: None, depth, counts }
    }

    /// Makes these guesses in place of the strategy's, and then waits at the next. The search must
    /// not have made a move. It does forward checking at least, since a person would never choose a
    /// cell that has no candidate.
    pub fn steered(mut self, guesses: &[CellDigit]) -> Result<Self, ImpossibleGuess> {
        self.strategy.propagation = self.strategy.propagation.max(Propagation::ForwardChecking);
        let mut ahead = Self { steering: Some(Arc::default()), ..self.clone() };
        for (number, &guess) in (1..).zip(guesses) {
            ahead.run_to(u64::MAX);
            let added = match (ahead.next_choice(), &mut ahead.steering) {
                (Some(Choice::Wait(awaited)), Some(steering)) => {
                    Arc::make_mut(steering).add(&ahead.board, awaited, guess)
                }
                _ => None,
            };
            added.ok_or(ImpossibleGuess(number))?;
        }
        Ok(Self { steering: ahead.steering, ..self })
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
            Some(Choice::Wait(_)) => Some(Outcome::Waiting),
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
        match (&self.steering, self.taken_back) {
            (None, Some((cell, failed))) => Some(self.strategy.retry(&self.board, cell, failed)),
            (None, None) => self.strategy.choose(&self.board),
            (Some(steering), taken_back) => {
                let (made, cell) = (self.counts.guesses as usize, taken_back.map(|(cell, _)| cell));
                steering.choose(self.strategy, &self.board, made, cell)
            }
        }
    }

    pub(crate) fn next_kind(&self) -> Option<MoveKind> {
        match self.next_choice()? {
            Choice::Place(.., reason) => Some(K::kind_of(reason)),
            Choice::Fail(_) => Some(MoveKind::Backtrack),
            Choice::Wait(_) => None,
        }
    }

    /// For each guess on the board of `later`, the digits that are still to be tried in its cell, in
    /// order. `self` is the same search before any move.
    pub(super) fn untried_in(&self, later: &Self) -> Vec<Vec<u8>> {
        let (mut board, mut all) = (self.board.clone(), Vec::new());
        for placed @ Placement { cell, digit, guessed } in K::trail(&later.board) {
            all.extend(guessed.then(|| match &self.steering {
                Some(steering) => steering.untried(cell, later.counts.guesses as usize).collect(),
                None => {
                    let digits = self.strategy.untried::<K>(&board, cell, Some(digit));
                    digits.into_iter().map(K::value).collect()
                }
            }));
            K::place(&mut board, placed);
        }
        all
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
            Choice::Wait(_) => return None,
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
