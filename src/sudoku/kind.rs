//! The kinds of puzzle that can be asked for by name, and making a new one of any of them.

use serde::{Deserialize, Serialize};

use super::{
    AnyPuzzle, Random, Symmetry,
    generate::Recipe,
    logic::Level,
    variant::{self, Size, generate},
};

/// ```
/// use ninefold::sudoku::PuzzleKind;
///
/// let killer = PuzzleKind::Killer.generate(7, None);
/// assert_eq!(killer.rule_names(), ["killer"]);
/// assert_eq!(killer, PuzzleKind::Killer.generate(7, None), "a seed always gives the same puzzle");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum PuzzleKind {
    #[default]
    Classic,
    Killer,
    Jigsaw,
    Diagonal,
    /// With this many rows. A size that isn't in [`Self::ALL`] stands for a classic.
    Sized(u8),
    /// Any but a classic.
    Variant,
}

impl PuzzleKind {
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

    /// The name that the library's `kind` filter uses.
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
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// Whether its puzzles are rated, and so can be asked for by level.
    pub fn has_levels(self) -> bool {
        self == Self::Classic
    }

    /// An empty grid on which to enter a puzzle of this kind.
    pub fn blank(self) -> AnyPuzzle {
        let mut puzzle = variant::Puzzle::new(self.size());
        if self == Self::Diagonal {
            puzzle.switch_on_diagonals();
        }
        puzzle.into()
    }

    fn size(self) -> Size {
        match self {
            Self::Sized(side) if Self::ALL.contains(&self) => {
                Size::new(side.into()).unwrap_or(Size::CLASSIC)
            }
            _ => Size::CLASSIC,
        }
    }

    /// The first puzzle that `ninefold generate` makes of this seed. It has one solution.
    /// The level is ignored unless the kind [has levels](Self::has_levels).
    pub fn generate(self, seed: u64, level: Option<Level>) -> AnyPuzzle {
        (0..)
            .find_map(|number| self.attempt(seed, level, number))
            .expect("the attempts never run out")
    }

    /// One of the attempts that [`Self::generate`] makes, for a caller that must be able to stop.
    pub fn attempt(self, seed: u64, level: Option<Level>, number: u64) -> Option<AnyPuzzle> {
        let (size, symmetry) = (self.size(), Symmetry::default());
        let rules = match self.for_seed(seed) {
            Self::Killer => Some(generate::RuleSet::Killer),
            Self::Jigsaw => Some(generate::RuleSet::Jigsaw),
            Self::Diagonal => Some(generate::RuleSet::Diagonal),
            _ if size == Size::CLASSIC => {
                return Some(Recipe { seed, level, symmetry }.attempt(number)?.0.into());
            }
            _ => None,
        };
        Some(generate::Recipe::new(seed, size.side(), rules, symmetry).ok()?.puzzle(number).into())
    }

    /// Such as "Hard puzzle 123", for the puzzle that [`Self::generate`] makes.
    pub fn title(self, seed: u64, level: Option<Level>) -> String {
        match self.has_levels() {
            true => format!("{} puzzle {seed}", level.map_or("New", Level::label)),
            false => format!("{} puzzle {seed}", self.for_seed(seed).label()),
        }
    }

    /// Where any variant will do, the seed picks one.
    fn for_seed(self, seed: u64) -> Self {
        let choices = [Self::Killer, Self::Jigsaw, Self::Diagonal];
        if self == Self::Variant { choices[Random::new(seed).below(choices.len())] } else { self }
    }
}
