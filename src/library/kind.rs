//! Which kinds of puzzle are asked for.

use std::str::FromStr;

use crate::sudoku::{AnyPuzzle, variant::Puzzle};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum KindFilter {
    #[default]
    Classic,
    Any,
    /// Any but a classic.
    Variant,
    /// The variants of one size, as in `6x6`, or with one rule.
    Named(String),
}

impl KindFilter {
    pub fn has(&self, puzzle: &AnyPuzzle) -> bool {
        match self {
            Self::Classic => puzzle.classic().is_some(),
            Self::Any => true,
            Self::Variant => puzzle.variant().is_some(),
            Self::Named(name) => {
                puzzle.variant().is_some_and(|variant| variant.kinds().contains(name))
            }
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the kinds are classic, variant, any, a size such as 6x6, and a rule such as killer")]
pub struct UnknownKind;

impl FromStr for KindFilter {
    type Err = UnknownKind;

    fn from_str(name: &str) -> Result<Self, UnknownKind> {
        match name {
            "classic" => Ok(Self::Classic),
            "any" => Ok(Self::Any),
            "variant" => Ok(Self::Variant),
            _ if Puzzle::is_kind(name) => Ok(Self::Named(name.into())),
            _ => Err(UnknownKind),
        }
    }
}
