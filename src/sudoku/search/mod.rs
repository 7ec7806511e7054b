//! The depth-first search that the page animates, as a stream of moves.

mod board;
mod choose;
mod classic;
mod frame;
mod moves;
pub(crate) mod shared;
pub mod view;

use super::{Grid, Puzzle};
use board::Board;
pub use classic::Classic;
pub use moves::{DeadEnd, Reason};
pub use shared::{
    AwaitedGuess, CellOrder, ImpossibleGuess, Landmark, MoveKind, Outcome, Propagation, Strategy,
    ValueOrder,
};

/// The moves after which the page, and by default `ninefold trace`, stops a search.
pub const BUDGET: u64 = 500_000_000;

/// A digit that the search has put on the board.
pub type Placement = shared::Placement<Classic>;
/// A digit placed or, for a backtrack, the guess taken back.
pub type Move = shared::Move<Classic>;
/// How many moves of each kind were made.
pub type Counts = shared::Counts<Classic>;
/// The board after some number of moves.
pub type Frame = shared::Frame<Classic>;
/// The least and the greatest depth over some moves.
pub type Depths = shared::Depths<Classic>;
/// A recorded run, which gives the board at any move in bounded memory.
pub type Timeline = shared::Timeline<Classic>;
/// The guesses of one finished timeline.
pub type Tree = shared::Tree<Classic>;
/// A guess, or at the root the clues.
pub type Node = shared::Node<Classic>;
/// A node, and where to draw it.
pub type PlacedNode = shared::PlacedNode<Classic>;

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
pub type Search = shared::Search<Classic>;

impl Search {
    pub fn new(puzzle: &Puzzle, strategy: Strategy) -> Self {
        Self::on(Board::new(puzzle), strategy)
    }

    pub fn grid(&self) -> Grid {
        self.board().grid()
    }
}

impl Timeline {
    pub fn new(puzzle: &Puzzle, strategy: Strategy, budget: u64) -> Self {
        Self::of(Search::new(puzzle, strategy), budget)
    }
}
