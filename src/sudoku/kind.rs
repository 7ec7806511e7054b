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

    /// The kinds that people meet in newspapers and apps.
    pub const COMMON: [Self; 7] = [
        Self::Classic,
        Self::Sized(4),
        Self::Sized(6),
        Self::Sized(16),
        Self::Killer,
        Self::Jigsaw,
        Self::Diagonal,
    ];

    /// The first kind that [describes](Self::describes) it.
    pub fn of(puzzle: &AnyPuzzle) -> Self {
        Self::ALL.into_iter().find(|kind| kind.describes(puzzle)).unwrap_or_default()
    }

    /// The kind to show for a puzzle that is being entered as this kind. It stays until the puzzle
    /// has another size or other rules, so a killer is one before its first cage.
    ///
    /// ```
    /// use ninefold::sudoku::{Grid, PuzzleKind};
    ///
    /// let blank = Grid::EMPTY.into();
    /// assert_eq!(PuzzleKind::Killer.while_entering(&blank), PuzzleKind::Killer);
    /// assert_eq!(PuzzleKind::Variant.while_entering(&blank), PuzzleKind::Classic);
    /// ```
    #[must_use]
    pub fn while_entering(self, puzzle: &AnyPuzzle) -> Self {
        let suits = self.describes(puzzle) || puzzle.has_rules_of(&self.blank());
        // `Variant` suits every puzzle, so it would stay for good.
        if suits && self != Self::Variant { self } else { Self::of(puzzle) }
    }

    /// The kind to show once this puzzle has been opened. It stays if it suits the puzzle.
    #[must_use]
    pub fn on_opening(self, puzzle: &AnyPuzzle) -> Self {
        if self.describes(puzzle) || *puzzle == self.blank() { self } else { Self::of(puzzle) }
    }

    /// The name that the library's `kind` filter uses.
    pub fn name(self) -> String {
        match self {
            Self::Sized(side) => format!("{side}x{side}"),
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
            Self::Variant => "Variant".into(),
        }
    }

    pub fn with_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// The levels at which it can be asked for.
    pub fn levels(self) -> &'static [Level] {
        generate::levels(self.size().side(), None)
    }

    /// Whether the puzzle has the size and the rules of those that are made of this kind.
    pub fn describes(self, puzzle: &AnyPuzzle) -> bool {
        let rules = match self {
            Self::Variant => return puzzle.variant().is_some(),
            Self::Classic | Self::Sized(_) => None,
            Self::Killer | Self::Jigsaw | Self::Diagonal => Some(self.name()),
        };
        puzzle.side() == self.size().side() && puzzle.rule_names() == rules.as_slice()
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
    /// A level that isn't among the kind's [levels](Self::levels) is ignored.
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
        let recipe = generate::Recipe::new(seed, size.side(), rules, symmetry).ok()?;
        Some(recipe.at_level(level).unwrap_or(recipe).attempt(number)?.into())
    }

    /// Such as "Hard puzzle 123" or "Easy killer 45", for the puzzle that [`Self::generate`] makes.
    pub fn title(self, seed: u64, level: Option<Level>) -> String {
        let kind = self.for_seed(seed).label();
        match level.filter(|level| self.levels().contains(level)) {
            level if self == Self::Classic => {
                format!("{} puzzle {seed}", level.map_or("New", Level::label))
            }
            Some(level) => format!("{} {} {seed}", level.label(), kind.to_ascii_lowercase()),
            None => format!("{kind} puzzle {seed}"),
        }
    }

    /// Where any variant will do, the seed picks one.
    fn for_seed(self, seed: u64) -> Self {
        let choices = [Self::Killer, Self::Jigsaw, Self::Diagonal];
        if self == Self::Variant { choices[Random::new(seed).below(choices.len())] } else { self }
    }
}
