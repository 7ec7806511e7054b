//! The four strategies, and their names.

use serde::{Deserialize, Serialize};

use crate::sudoku::words;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Strategy {
    /// Guesses at the first empty cell, and never treats a move as forced.
    Backtracking,
    /// Fills cells with one candidate, then guesses at the cell with the fewest.
    FewestCandidates,
    /// Fills cells with one candidate, then guesses at the cell with the lowest openness.
    #[default]
    MostCrowded,
    /// Also fills a digit's only place in a unit; guesses by candidates, then openness.
    HiddenSingles,
}

impl Strategy {
    pub const ALL: [Self; 4] =
        [Self::Backtracking, Self::FewestCandidates, Self::MostCrowded, Self::HiddenSingles];

    /// The name in commands, links and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Backtracking => "backtracking",
            Self::FewestCandidates => "fewest-candidates",
            Self::MostCrowded => "most-crowded",
            Self::HiddenSingles => "hidden-singles",
        }
    }

    /// The name on a page.
    pub fn label(self) -> &'static str {
        match self {
            Self::Backtracking => "Backtracking",
            Self::FewestCandidates => "Fewest candidates",
            Self::MostCrowded => "Most crowded",
            Self::HiddenSingles => "Hidden singles",
        }
    }

    /// The strategy as a textbook on constraint satisfaction would describe it.
    pub fn in_textbook_words(self) -> &'static str {
        match self {
            Self::Backtracking => {
                "Chronological backtracking, in a static order, with no propagation"
            }
            Self::FewestCandidates => {
                "Forward checking and propagation, with minimum remaining values"
            }
            Self::MostCrowded => "Forward checking and propagation, with the lowest degree first",
            Self::HiddenSingles => {
                "Stronger propagation, with minimum remaining values and then the lowest degree"
            }
        }
    }
}

words::by_name!(Strategy, "strategies");
