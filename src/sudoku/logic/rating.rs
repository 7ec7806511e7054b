//! Rating a puzzle by its hardest step.

use std::{borrow::Borrow, fmt};

use serde::{Deserialize, Serialize};

use super::{Rating, Solver, Step, Technique};
use crate::sudoku::{AnyPuzzle, engine::Verdict, verdict};

/// A puzzle's hardest step. A full grid has none, and rates 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficulty {
    pub rating: Rating,
    pub technique: Option<Technique>,
    /// The time ran out, and a later step may have been harder.
    #[serde(default)]
    pub is_cut_short: bool,
}

impl Difficulty {
    pub const fn new(rating: Rating, technique: Technique) -> Self {
        Self { rating, technique: Some(technique), is_cut_short: false }
    }

    /// The hardest of a puzzle's steps, up to the first by trial and error.
    pub fn of(steps: impl IntoIterator<Item = impl Borrow<Step>>) -> Self {
        let mut hardest = Self::default();
        for step in steps {
            hardest.add(step.borrow().rating, step.borrow().technique);
            if hardest.is_lower_bound() {
                break;
            }
        }
        hardest
    }

    fn add(&mut self, rating: Rating, technique: Technique) {
        if technique == Technique::Trial || rating > self.rating {
            *self = Self::new(rating.max(self.rating), technique);
        }
    }

    /// Whether the true rating is this or more.
    pub fn is_lower_bound(self) -> bool {
        self.is_cut_short || self.technique == Some(Technique::Trial)
    }
}

/// A puzzle's three ratings, which Sudoku Explainer calls ER, EP and ED.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ratings {
    pub hardest: Difficulty,
    /// The pearl rating: the hardest step up to the first that places a digit.
    pub ep: Option<Rating>,
    /// The diamond rating: the first step. A full grid has neither this nor `ep`.
    pub ed: Option<Rating>,
}

impl Ratings {
    /// Rates a puzzle that is known to have one solution. `should_stop` is asked after each step.
    pub fn of_unique(
        puzzle: &AnyPuzzle,
        is_deep: bool,
        mut should_stop: impl FnMut() -> bool,
    ) -> Self {
        let mut progress = RatingProgress::default();
        let (mut solver, mut ep, mut ed) = (Solver::for_rating(puzzle, is_deep), None, None);
        loop {
            let has_placed = progress.advance(&mut solver);
            let so_far =
                Some(progress.hardest.rating).filter(|_| progress.hardest.technique.is_some());
            (ep, ed) = (ep.or(so_far.filter(|_| has_placed)), ed.or(so_far));
            if progress.is_over() || should_stop() {
                return Self {
                    hardest: Difficulty { is_cut_short: !progress.is_over(), ..progress.hardest },
                    ep,
                    ed,
                };
            }
        }
    }
}

/// How far a rating has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RatingProgress {
    pub hardest: Difficulty,
    /// How many candidates are left. At 0 the rating is finished.
    pub candidates: usize,
}

impl RatingProgress {
    /// Takes one more step with a solver from [`Solver::for_rating`]. Returns whether that places a
    /// digit, as trial and error does.
    pub fn advance(&mut self, solver: &mut Solver) -> bool {
        let step = solver.next();
        self.candidates = solver.candidate_count();
        match &step {
            Some(step) => self.hardest.add(step.rating, step.technique),
            None if self.is_over() => {}
            None => {
                self.hardest.add(Rating::BEYOND, Technique::Trial);
                self.candidates = 0;
            }
        }
        step.is_none_or(|step| !step.place.is_empty())
    }

    pub fn is_over(self) -> bool {
        self.candidates == 0
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.rating, if self.is_lower_bound() { " or more" } else { "" })
    }
}

/// The puzzle's hardest step. `None` unless the puzzle has one solution.
///
/// ```
/// use ninefold::sudoku::{Grid, classics, logic::{self, Level}};
///
/// let difficulty = logic::rate(&classics::WIKIPEDIA.clues()).unwrap();
/// assert_eq!(difficulty.rating.level(), Level::Easy);
/// assert_eq!(logic::rate(&Grid::EMPTY), None);
/// ```
pub fn rate(puzzle: impl Into<AnyPuzzle>) -> Option<Difficulty> {
    rate_if_unique(&puzzle.into(), false)
}

/// Like [`rate`], but it goes on into nested chains where that gives a lower bound.
///
/// ```
/// use ninefold::sudoku::{classics, logic};
///
/// let clues = classics::AI_ESCARGOT.clues();
/// assert!(logic::rate(&clues).unwrap().is_lower_bound());
/// assert!(!logic::rate_deep(&clues).unwrap().is_lower_bound());
/// ```
pub fn rate_deep(puzzle: impl Into<AnyPuzzle>) -> Option<Difficulty> {
    rate_if_unique(&puzzle.into(), true)
}

fn rate_if_unique(puzzle: &AnyPuzzle, is_deep: bool) -> Option<Difficulty> {
    let is_unique = verdict::solve(puzzle).verdict == Verdict::Unique;
    is_unique.then(|| Ratings::of_unique(puzzle, is_deep, || false).hardest)
}
