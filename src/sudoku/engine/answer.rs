//! What the engine says of a grid.

use serde::{Deserialize, Serialize};

use crate::sudoku::Grid;

/// A second solution shows that there are several.
pub(super) const ENOUGH_FOR_A_VERDICT: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Unique,
    Multiple,
    /// No solution, though no two clues clash.
    None,
    Clash,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::None => "none",
            Self::Clash => "clash",
        }
    }
}

/// A verdict, and a solution if there is any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub verdict: Verdict,
    pub solution: Option<Grid>,
}

impl Answer {
    /// The answer for a grid, given its first two solutions or as many as there are.
    pub(super) fn of(grid: &Grid, solutions: &[Grid]) -> Self {
        let verdict = match solutions {
            [] if grid.clashes().next().is_some() => Verdict::Clash,
            [] => Verdict::None,
            [_] => Verdict::Unique,
            _ => Verdict::Multiple,
        };
        Self { verdict, solution: solutions.first().copied() }
    }
}
