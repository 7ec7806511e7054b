//! The Sukaku Explainer scale, and our names for its ranges.

use std::{borrow::Borrow, fmt};

use serde::{Deserialize, Serialize};

use super::{Solver, Step, Technique};
use crate::sudoku::{Cell, Grid, words};

/// In tenths, from 1.0 for the last cell of a unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "f64", from = "f64")]
pub struct Rating(pub u8);

impl Rating {
    /// The least that a puzzle rates if it is beyond every technique here.
    pub const BEYOND: Self = Self(95);

    pub fn level(self) -> Level {
        Level::ALL.into_iter().find(|level| self.0 <= level.tenths().1).unwrap_or(Level::Extreme)
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> Self {
        f64::from(rating.0) / 10.0
    }
}

impl From<f64> for Rating {
    fn from(rating: f64) -> Self {
        Self((rating * 10.0).round() as u8)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    Extreme,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// Its lowest and highest rating.
    pub fn tenths(self) -> (u8, u8) {
        [(0, 19), (20, 29), (30, 49), (50, 69), (70, u8::MAX)][self as usize]
    }

    fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }

    /// Its name with a capital.
    pub fn label(self) -> &'static str {
        ["Easy", "Medium", "Hard", "Expert", "Extreme"][self as usize]
    }
}

words::by_name!(Level, "levels");

/// A puzzle's hardest step. A full grid has none, and rates 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficulty {
    pub rating: Rating,
    pub technique: Option<Technique>,
}

impl Difficulty {
    /// Of a puzzle's steps, up to the first by trial and error.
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

/// A puzzle's rating, and the two that say how it begins.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Grades {
    pub hardest: Difficulty,
    /// The hardest step up to the first that places a digit. A full grid has none.
    pub ep: Option<Rating>,
    /// The first step.
    pub ed: Option<Rating>,
}

impl Grades {
    /// `None` unless the puzzle has one solution.
    pub fn of(clues: &Grid, is_deep: bool) -> Option<Self> {
        let solver = Solver::new(clues).filter(|solver| solver.is_unique)?;
        let (mut grades, mut so_far) = (Self::default(), Rating::default());
        let steps = Solver { is_deep, ..solver }.inspect(|step| {
            so_far = so_far.max(step.rating);
            grades.ed.get_or_insert(so_far);
            grades.ep = grades.ep.or((!step.place.is_empty()).then_some(so_far));
        });
        let hardest = Difficulty::of(steps);
        Some(Self { hardest, ..grades })
    }
}

/// How far a deep rating has got.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sounding {
    pub hardest: Difficulty,
    /// Those that are still open. With none, it is over.
    pub candidates: usize,
}

impl Sounding {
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
