//! Any puzzle, classic or not, in the form in which it is stored and passed around.

use std::{collections::BTreeSet, fmt, str::FromStr, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    Digit, Grid, GridError,
    variant::formats::{Symbols, line},
};

const CLASSIC_SIDE: usize = 9;
/// Moving a clue changes two cells, and changing a rule takes one away and adds another.
const CHANGES_IN_AN_EDIT: usize = 2;

/// All that a puzzle gives: its digits and, as text, any further rules.
///
/// The rules stay text so that a page can keep and link a variant without the code that reads
/// them. They may be malformed. A classic is written as 81 digits, and any other in our one-line form.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Clues {
    /// For each cell in reading order, its digit or 0.
    digits: Vec<u8>,
    /// Each with a `/` before it.
    rules: Arc<str>,
}

impl Clues {
    pub fn blank(side: usize) -> Self {
        Self { digits: vec![0; side * side], rules: Arc::default() }
    }

    pub(super) fn new(digits: Vec<u8>, rules: &str) -> Self {
        Self { digits, rules: rules.into() }
    }

    pub fn side(&self) -> usize {
        self.digits.len().isqrt()
    }

    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// How many digits are given.
    pub fn count(&self) -> usize {
        self.digits.iter().filter(|&&digit| digit != 0).count()
    }

    pub fn is_blank(&self) -> bool {
        self.count() == 0 && self.rules.is_empty()
    }

    pub fn is_full(&self) -> bool {
        !self.digits.contains(&0)
    }

    pub fn is_classic(&self) -> bool {
        self.side() == CLASSIC_SIDE && self.rules.is_empty()
    }

    pub fn classic(&self) -> Option<Grid> {
        self.is_classic().then(|| Grid::from_fn(|cell| Digit::new(self.digits[cell.index()])))
    }

    /// With one cell changed. A cell or a digit that the grid lacks changes nothing.
    #[must_use]
    pub fn with(&self, cell: usize, digit: u8) -> Self {
        let mut changed = self.clone();
        if cell < self.digits.len() && usize::from(digit) <= self.side() {
            changed.digits[cell] = digit;
        }
        changed
    }

    /// With `digits`, which has one for each cell, in the cells that have no clue.
    #[must_use]
    pub fn over(&self, digits: &[u8]) -> Self {
        let both = self.digits.iter().zip(digits);
        let digits = both.map(|(&clue, &other)| if clue == 0 { other } else { clue }).collect();
        Self { digits, rules: self.rules.clone() }
    }

    pub fn has_rules_of(&self, other: &Self) -> bool {
        self.side() == other.side() && self.rules == other.rules
    }

    /// Whether it is the same puzzle as `other`, but for one edit at most.
    pub fn is_an_edit_from(&self, other: &Self) -> bool {
        let cells = self.digits.iter().zip(&other.digits).filter(|(own, other)| own != other);
        let [own_rules, other_rules] =
            [self, other].map(|clues| clues.rules.split('/').collect::<BTreeSet<_>>());
        let rules = own_rules.symmetric_difference(&other_rules);
        self.side() == other.side() && cells.count() + rules.count() <= CHANGES_IN_AN_EDIT
    }

    pub(super) fn rules(&self) -> &str {
        &self.rules
    }
}

impl Default for Clues {
    fn default() -> Self {
        Self::blank(CLASSIC_SIDE)
    }
}

impl From<Grid> for Clues {
    fn from(grid: Grid) -> Self {
        Self { digits: grid.to_numbers().into(), rules: Arc::default() }
    }
}

impl PartialEq<Grid> for Clues {
    fn eq(&self, grid: &Grid) -> bool {
        self.classic() == Some(*grid)
    }
}

impl FromStr for Clues {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let classic =
            || Ok(Grid::from_str(text).map_err(|error: GridError| error.to_string())?.into());
        line::split(text).unwrap_or_else(classic)
    }
}

impl fmt::Display for Clues {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.classic() {
            Some(grid) => grid.fmt(f),
            None => {
                let digits = Symbols::USUAL.write(&self.digits);
                write!(f, "{}{}:{digits}{}", line::START, self.side(), self.rules)
            }
        }
    }
}

impl fmt::Debug for Clues {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Clues {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Clues {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
