//! Which kinds of puzzle are asked for.

use std::str::FromStr;

use crate::sudoku::{AnyPuzzle, TitledPuzzle, variant::Puzzle};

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
    pub fn has(&self, clues: &AnyPuzzle) -> bool {
        match self {
            Self::Classic => clues.is_classic(),
            Self::Any => true,
            Self::Variant => !clues.is_classic(),
            Self::Named(name) => {
                variant_of(clues).is_some_and(|puzzle| puzzle.kinds().contains(name))
            }
        }
    }
}

pub fn variant_of(clues: &AnyPuzzle) -> Option<Puzzle> {
    (!clues.is_classic()).then(|| Some(TitledPuzzle::of(clues).ok()?.puzzle))?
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
