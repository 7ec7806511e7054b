//! A recorded search of a puzzle of any kind. This is where a search is chosen.

use serde::{Deserialize, Serialize};

use super::{
    AnyPuzzle, CellDigit, Clash, Grid, Puzzle,
    search::{
        self, Classic, ImpossibleGuess, Outcome, Strategy,
        shared::{Domain, Frame, Search, Timeline},
        view::{Counts, Moment},
    },
    variant::{
        self,
        search::{BrokenRule, Variant},
    },
};

/// Why no search can start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum TraceError {
    #[error("{0}")]
    Clash(Clash),
    #[error(transparent)]
    BrokenRule(#[from] BrokenRule),
    #[error(transparent)]
    Guess(#[from] ImpossibleGuess),
}

/// A whole run, which gives the board and the sentence of any move.
///
/// ```
/// use ninefold::sudoku::{AnyPuzzle, search::{Outcome, Strategy}, trace::Trace};
///
/// let puzzle: AnyPuzzle = "sudoku4:1.2..........3.1".parse()?;
/// let trace = Trace::record(&puzzle, Strategy::HIDDEN_SINGLES)?;
/// assert_eq!((trace.outcome, trace.counts.moves()), (Outcome::Solved, 12));
/// assert_eq!(trace.moment(12).trail.len(), 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Trace {
    pub outcome: Outcome,
    pub counts: Counts,
    moment_at: Box<dyn Fn(u64) -> Moment>,
}

impl Trace {
    /// Searches to the end, or until the puzzle's [`budget`] is spent.
    pub fn record(puzzle: &AnyPuzzle, strategy: Strategy) -> Result<Self, TraceError> {
        match puzzle {
            AnyPuzzle::Classic(grid) => Run::<Classic>::new(*grid, strategy, None).map(Self::of),
            AnyPuzzle::Variant(variant) => {
                Run::<Variant>::new((**variant).clone(), strategy, None).map(Self::of)
            }
        }
    }

    /// The board after this many moves, and what the last of them was.
    pub fn moment(&self, moves: u64) -> Moment {
        (self.moment_at)(moves)
    }

    fn of<K: Searchable>(mut run: Run<K>) -> Self {
        run.timeline.record(K::BUDGET);
        let outcome = run.timeline.outcome().unwrap_or(Outcome::OverBudget);
        Self {
            outcome,
            counts: run.timeline.counts().wide(),
            moment_at: Box::new(move |moves| run.moment(moves)),
        }
    }
}

/// The moves after which a search is stopped. A variant's moves are slower, so it gets fewer.
pub fn budget(puzzle: &AnyPuzzle) -> u64 {
    if puzzle.classic().is_some() { Classic::BUDGET } else { Variant::BUDGET }
}

/// The default strategy for a puzzle. The classic's would often take millions of moves on a killer.
pub fn usual_strategy(puzzle: &AnyPuzzle) -> Strategy {
    if puzzle.classic().is_some() { Strategy::default() } else { Strategy::HIDDEN_SINGLES }
}

/// What differs between the classic search and the general one.
pub(crate) trait Searchable: Domain + 'static {
    type Puzzle;
    const BUDGET: u64;

    fn begin(puzzle: &Self::Puzzle, strategy: Strategy) -> Result<Search<Self>, TraceError>;
    fn describe(run: &Run<Self>, frame: &Frame<Self>) -> Moment;
}

/// A puzzle with the timeline of its search, which may be only partly recorded.
pub(crate) struct Run<K: Searchable> {
    puzzle: K::Puzzle,
    pub start: Search<K>,
    pub timeline: Timeline<K>,
}

impl<K: Searchable> Run<K> {
    /// If a person is steering the search, `guesses` are those that they have chosen so far.
    pub fn new(
        puzzle: K::Puzzle,
        strategy: Strategy,
        guesses: Option<&[CellDigit]>,
    ) -> Result<Self, TraceError> {
        let mut start = K::begin(&puzzle, strategy)?;
        if let Some(guesses) = guesses {
            start = start.steered(guesses)?;
        }
        Ok(Self { puzzle, timeline: Timeline::of(start.clone(), K::BUDGET), start })
    }

    pub fn moment(&self, moves: u64) -> Moment {
        K::describe(self, &self.timeline.frame(moves))
    }
}

impl Searchable for Classic {
    type Puzzle = Grid;
    const BUDGET: u64 = search::BUDGET;

    fn begin(clues: &Grid, strategy: Strategy) -> Result<Search<Self>, TraceError> {
        Ok(search::Search::new(&Puzzle::try_from(*clues).map_err(TraceError::Clash)?, strategy))
    }

    fn describe(run: &Run<Self>, frame: &Frame<Self>) -> Moment {
        frame.moment(&run.puzzle)
    }
}

impl Searchable for Variant {
    type Puzzle = variant::Puzzle;
    const BUDGET: u64 = variant::search::BUDGET;

    fn begin(puzzle: &variant::Puzzle, strategy: Strategy) -> Result<Search<Self>, TraceError> {
        Ok(variant::search::Search::new(puzzle, strategy)?)
    }

    fn describe(run: &Run<Self>, frame: &Frame<Self>) -> Moment {
        run.start.moment(&run.puzzle, frame)
    }
}
