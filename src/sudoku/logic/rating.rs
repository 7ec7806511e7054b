//! Rating a puzzle by its hardest step.

use std::{borrow::Borrow, fmt};

use serde::{Deserialize, Serialize};

use super::{Rating, Solver, Step, Technique};
use crate::sudoku::{Cell, Grid};

/// A puzzle's hardest step. A full grid has none, and rates 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficulty {
    pub rating: Rating,
    pub technique: Option<Technique>,
}

impl Difficulty {
    /// The hardest of a puzzle's steps, up to the first by trial and error.
    pub fn of(steps: impl IntoIterator<Item = impl Borrow<Step>>) -> Self {
        let mut hardest = Self::default();
        for step in steps {
            let &Step { rating, technique, .. } = step.borrow();
            if technique == Technique::Trial {
                return Self { rating: rating.max(hardest.rating), technique: Some(technique) };
            } else if rating > hardest.rating {
                hardest = Self { rating, technique: Some(technique) };
            }
        }
        hardest
    }

    /// Whether the true rating is this or more.
    pub fn is_lower_bound(self) -> bool {
        self.technique == Some(Technique::Trial)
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
    /// `None` unless the puzzle has one solution.
    pub fn of(clues: &Grid, is_deep: bool) -> Option<Self> {
        let solver = Solver::if_unique(clues)?;
        let (mut grades, mut so_far) = (Self::default(), Rating::default());
        let steps = if is_deep { solver.deep() } else { solver }.inspect(|step| {
            so_far = so_far.max(step.rating);
            grades.ed.get_or_insert(so_far);
            grades.ep = grades.ep.or((!step.place.is_empty()).then_some(so_far));
        });
        let hardest = Difficulty::of(steps);
        Some(Self { hardest, ..grades })
    }
}

/// How far a deep rating has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RatingProgress {
    pub hardest: Difficulty,
    /// How many candidates are left. At 0 the rating is finished.
    pub candidates: usize,
}

impl RatingProgress {
    /// Takes one more step.
    pub fn advance(&mut self, solver: &mut Solver) {
        let step = Difficulty::of(solver.next());
        if step.is_lower_bound() || step.rating > self.hardest.rating {
            self.hardest = Difficulty { rating: step.rating.max(self.hardest.rating), ..step };
        }
        let position = Solver::position(solver);
        let open = Cell::all().map(|cell| position.candidates(cell).len()).sum();
        self.candidates = if step.is_lower_bound() { 0 } else { open };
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
pub fn rate(clues: &Grid) -> Option<Difficulty> {
    Solver::if_unique(clues).map(Difficulty::of)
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
pub fn rate_deep(clues: &Grid) -> Option<Difficulty> {
    Solver::if_unique(clues).map(Solver::deep).map(Difficulty::of)
}
