//! The kinds of puzzle that a visitor can ask for by name.

use serde::{Deserialize, Serialize};

use super::{
    Puzzle, Size,
    generate::{Kind, Recipe},
};
use crate::sudoku::{Clues, Random, Symmetry, words};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Genre {
    #[default]
    Classic,
    Killer,
    Jigsaw,
    Diagonal,
    /// With so many rows.
    Sized(u8),
    /// Any but a classic.
    Variant,
}

impl Genre {
    pub const ALL: [Self; 13] = [
        Self::Classic,
        Self::Killer,
        Self::Jigsaw,
        Self::Diagonal,
        Self::Sized(4),
        Self::Sized(6),
        Self::Sized(8),
        Self::Sized(10),
        Self::Sized(12),
        Self::Sized(14),
        Self::Sized(15),
        Self::Sized(16),
        Self::Variant,
    ];

    /// As the library's `kind` has it.
    pub fn name(self) -> String {
        match self {
            Self::Sized(side) => format!("{side}x{side}"),
            Self::Variant => "variant".into(),
            _ => self.label().to_ascii_lowercase(),
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Classic => "Classic".into(),
            Self::Killer => "Killer".into(),
            Self::Jigsaw => "Jigsaw".into(),
            Self::Diagonal => "Diagonal".into(),
            Self::Sized(side) => format!("{side}×{side}"),
            Self::Variant => "Other rules".into(),
        }
    }

    pub fn with_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|genre| genre.name() == name)
    }

    pub fn side(self) -> usize {
        if let Self::Sized(side) = self { side.into() } else { Size::CLASSIC.side() }
    }

    /// A grid to enter one on.
    pub fn blank(self) -> Clues {
        let rules = if self == Self::Diagonal { "/rising/falling" } else { "" };
        Clues::new(vec![0; self.side() * self.side()], rules)
    }

    /// Itself, or for any variant the one that the seed picks.
    pub fn settled(self, seed: u64) -> Self {
        let ruled = [Self::Killer, Self::Jigsaw, Self::Diagonal];
        if self == Self::Variant { ruled[Random::new(seed).below(ruled.len())] } else { self }
    }

    /// The first puzzle that `ninefold generate` makes of this seed.
    pub fn puzzle(self, seed: u64) -> Result<Puzzle, String> {
        let kind = words::choose(&Kind::ALL, &self.settled(seed).name(), "kinds").ok();
        Ok(Recipe::new(seed, self.side(), kind, Symmetry::default())?.puzzle(0))
    }
}
