//! Which kinds of puzzle are asked for.

use std::{collections::HashSet, str::FromStr};

use crate::sudoku::{
    Clues,
    variant::{Puzzle, formats::line},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Classic,
    Any,
    /// Any but a classic.
    Variant,
    /// The variants of one size, as in `6x6`, or with one rule.
    Named(String),
}

impl Kind {
    pub fn has(&self, clues: &Clues) -> bool {
        match self {
            Self::Classic => clues.is_classic(),
            Self::Any => true,
            Self::Variant => !clues.is_classic(),
            Self::Named(name) => {
                sample_of(clues).is_some_and(|puzzle| puzzle.kinds().contains(name))
            }
        }
    }
}

/// A variant with only the first rule of each kind, which is enough to name its kinds. The whole
/// puzzle may be slow to check, or be beyond a limit that came after it was stored.
pub fn sample_of(clues: &Clues) -> Option<Puzzle> {
    if clues.is_classic() {
        return None;
    }
    let (mut draft, _) = line::parse(clues).ok()?;
    let mut seen = HashSet::new();
    draft.rules.retain(|rule| seen.insert(rule.kind.key));
    draft.finish().ok()
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "classic" => Ok(Self::Classic),
            "any" => Ok(Self::Any),
            "variant" => Ok(Self::Variant),
            _ if Puzzle::is_kind(name) => Ok(Self::Named(name.into())),
            _ => Err("the kinds are classic, variant, any, a size such as 6x6, and a rule such as killer".into()),
        }
    }
}
