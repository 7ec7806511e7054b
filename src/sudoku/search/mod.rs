//! The four strategies that the page animates, as a stream of moves.

mod filling;
mod frame;
mod moves;
mod strategy;
mod timeline;
mod tree;

use serde::{Deserialize, Serialize};

use super::{Cell, Digit, Grid, Puzzle};
use filling::Filling;
pub use frame::Frame;
pub use moves::{Counts, DeadEnd, Move, MoveKind, Reason};
use strategy::Choice;
pub use strategy::Strategy;
pub use timeline::{Depths, Landmark, Timeline};
pub use tree::{Node, Placed, Tree};

/// The moves after which the page, and by default `ninefold trace`, stops a search.
pub const BUDGET: u64 = 500_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Solved,
    /// Every guess failed.
    NoSolution,
    OverBudget,
}

/// How far the recording of a run has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct Progress {
    pub counts: Counts,
    /// `None` while there is more to record.
    pub outcome: Option<Outcome>,
    /// The time spent searching, as its caller measured it.
    pub seconds: f64,
}

/// A digit that the search has put on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub cell: Cell,
    pub digit: Digit,
    pub guessed: bool,
}

/// A depth-first search that can be stopped after any move.
///
/// ```
/// use ninefold::sudoku::{Puzzle, classics, search::{BUDGET, Outcome, Search, Strategy}};
///
/// let puzzle = Puzzle::try_from(classics::AI_ESCARGOT.clues()).unwrap();
/// let mut search = Search::new(&puzzle, Strategy::default());
/// let first = search.next().unwrap();
/// assert_eq!(search.grid()[first.cell], Some(first.digit));
///
/// search.run_to(BUDGET);
/// assert_eq!(search.outcome(BUDGET), Some(Outcome::Solved));
/// assert!(search.counts().backtracks > 0);
/// ```
#[derive(Clone)]
pub struct Search {
    strategy: Strategy,
    board: Filling,
    /// The guess that the last move took back, if it was a backtrack.
    taken_back: Option<(Cell, Digit)>,
    /// The guesses standing now.
    depth: u8,
    counts: Counts,
}

/// All that is needed, with the clues, to resume a search.
#[derive(Clone)]
struct Snapshot {
    trail: Box<[Placement]>,
    taken_back: Option<(Cell, Digit)>,
    counts: Counts,
}

impl Search {
    pub fn new(puzzle: &Puzzle, strategy: Strategy) -> Self {
        let board = Filling::new(puzzle);
        Self { strategy, board, taken_back: None, depth: 0, counts: Counts::default() }
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    pub fn grid(&self) -> Grid {
        self.board.grid()
    }

    /// How the search ended, or `None` if it has moves left both to make and in `budget`.
    pub fn outcome(&self, budget: u64) -> Option<Outcome> {
        match self.plan() {
            None => Some(Outcome::Solved),
            Some(Choice::Fail(_)) if self.depth == 0 => Some(Outcome::NoSolution),
            Some(_) => (self.counts.moves() >= budget).then_some(Outcome::OverBudget),
        }
    }

    /// Goes on until `moves` have been made in all, or the search ends.
    pub fn run_to(&mut self, moves: u64) {
        self.watch_to(moves, |_| {});
    }

    /// Like [`Self::run_to`], and shows each move to `observe`.
    #[inline]
    pub fn watch_to(&mut self, moves: u64, mut observe: impl FnMut(Move)) {
        for _ in self.counts.moves()..moves {
            match self.step() {
                Some(made) => observe(made),
                None => break,
            }
        }
    }

    /// What to do next, or `None` on a full board.
    #[inline(always)]
    fn plan(&self) -> Option<Choice> {
        let Some((cell, tried)) = self.taken_back else {
            return self.strategy.choose(&self.board);
        };
        let options = self.board.candidates(cell);
        Some(match options.above(tried).first() {
            Some(digit) => Choice::Place(cell, digit, Reason::OneOf(options)),
            None => Choice::Fail(DeadEnd::AllTried(cell)),
        })
    }

    fn next_kind(&self) -> Option<MoveKind> {
        self.plan().map(|choice| match choice {
            Choice::Place(.., reason) => reason.kind(),
            Choice::Fail(_) => MoveKind::Backtrack,
        })
    }

    // Inlined so that each caller pays only for the parts of a `Move` that it reads.
    #[inline(always)]
    fn step(&mut self) -> Option<Move> {
        let (cell, digit, reason) = match self.plan()? {
            Choice::Place(cell, digit, reason) => {
                let guessed = reason.kind() == MoveKind::Guess;
                self.place(Placement { cell, digit, guessed });
                self.counts.guesses += u64::from(guessed);
                self.counts.forced += u64::from(!guessed);
                self.counts.depth = self.counts.depth.max(self.depth);
                (cell, digit, reason)
            }
            Choice::Fail(_) if self.depth == 0 => return None,
            Choice::Fail(dead_end) => {
                let (cell, digit) = self.board.take_back_guess()?;
                self.taken_back = Some((cell, digit));
                self.depth -= 1;
                self.counts.backtracks += 1;
                (cell, digit, Reason::DeadEnd(dead_end))
            }
        };
        Some(Move { cell, digit, depth: self.depth, reason })
    }

    #[inline(always)]
    fn place(&mut self, placement: Placement) {
        self.board.place(placement);
        self.depth += u8::from(placement.guessed);
        self.taken_back = None;
    }

    fn snapshot(&self) -> Snapshot {
        let trail = self.board.trail().collect();
        Snapshot { trail, taken_back: self.taken_back, counts: self.counts }
    }

    /// Takes a search that has made no move to where `snapshot` was made.
    fn resumed(&self, snapshot: &Snapshot) -> Self {
        let mut search = self.clone();
        for &placement in &snapshot.trail {
            search.place(placement);
        }
        Self { taken_back: snapshot.taken_back, counts: snapshot.counts, ..search }
    }
}

impl Iterator for Search {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.step()
    }
}
