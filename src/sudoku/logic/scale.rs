//! The Sukaku Explainer scale, and our names for its ranges.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::sudoku::words;

/// A chain gains 0.1 for each of these lengths that it exceeds. Its length is its claims less two.
const LENGTHS: [usize; 18] =
    [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 1536];

/// A rating in tenths. The easiest step, filling the last cell of a unit, is `Rating(10)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "f64", from = "f64")]
pub struct Rating(pub u8);

impl Rating {
    /// The least that a puzzle rates if it is beyond every technique here.
    pub const BEYOND: Self = Self(95);

    /// The rating of a chain or a net, from its technique's base rating and its number of claims.
    pub(super) fn of_chain(base: u8, claims: usize) -> Self {
        Self(base + LENGTHS.iter().filter(|&&length| claims > length + 2).count() as u8)
    }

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

    /// The level's lowest and highest rating, in tenths.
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
