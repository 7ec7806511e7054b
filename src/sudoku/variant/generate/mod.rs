//! New puzzles of other sizes and kinds.
//!
//! Every choice depends only on the seed, on verdicts, on ratings and on the moves of a documented
//! strategy. So a change to the engine never changes what a seed gives.

mod clues;
mod full_grid;
mod jigsaw;
mod killer;
mod lines;

use super::{Puzzle, Size};
use crate::sudoku::{
    Random, Symmetry,
    logic::{self, Level},
    words,
};
pub(crate) use {killer::HARDEST_USUAL_KILLER, lines::with_lines};

const LARGEST_SIDE: usize = 16;
/// Singles solve every 4×4.
const SMALLEST_SIDE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSet {
    Killer,
    Jigsaw,
    Diagonal,
}

impl RuleSet {
    pub const ALL: [Self; 3] = [Self::Killer, Self::Jigsaw, Self::Diagonal];

    pub fn name(self) -> &'static str {
        ["killer", "jigsaw", "diagonal"][self as usize]
    }
}

words::by_name!(RuleSet, "kinds");

/// No such puzzle is made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum RecipeError {
    #[error("{} are made in the sizes {}", if *.is_killer { "killers" } else { "puzzles" }, words::list(sides, "and"))]
    Size { is_killer: bool, sides: Vec<usize> },
    #[error("such {} can only be made {}", words::a_grid(*side), words::list(*levels, "or"))]
    Level { side: usize, levels: &'static [Level] },
}

/// The levels at which such puzzles are made. Above 9×9, chains are beyond a person, and a small
/// killer hardly ever needs them.
pub fn levels(side: usize, kind: Option<RuleSet>) -> &'static [Level] {
    let hardest = match side {
        ..=SMALLEST_SIDE => Level::Easy,
        _ if side > Size::CLASSIC.side() => Level::Hard,
        _ if side < Size::CLASSIC.side() && kind == Some(RuleSet::Killer) => Level::Hard,
        _ => Level::Extreme,
    };
    &Level::ALL[..=hardest as usize]
}

/// What to make. Its puzzles are those of attempts 0, 1, 2 and so on that succeed.
#[derive(Clone, Copy)]
pub struct Recipe {
    seed: u64,
    size: Size,
    kind: Option<RuleSet>,
    level: Option<Level>,
    /// The symmetry of the clues. It doesn't apply to a killer.
    symmetry: Symmetry,
}

impl Recipe {
    pub fn new(
        seed: u64,
        side: usize,
        kind: Option<RuleSet>,
        symmetry: Symmetry,
    ) -> Result<Self, RecipeError> {
        let is_killer = kind == Some(RuleSet::Killer);
        let largest = if is_killer { Size::CLASSIC.side() } else { LARGEST_SIDE };
        let sizes = || {
            (0..=largest)
                .filter_map(|side| Size::new(side).ok())
                .filter(|size| size.usual_box().is_some())
        };
        let size = sizes().find(|size| size.side() == side);
        let size = size.ok_or_else(|| RecipeError::Size {
            is_killer,
            sides: sizes().map(Size::side).collect(),
        })?;
        Ok(Self { seed, size, kind, level: None, symmetry })
    }

    /// With `None`, it takes whatever level comes.
    pub fn at_level(self, level: Option<Level>) -> Result<Self, RecipeError> {
        let (side, levels) = (self.size.side(), levels(self.size.side(), self.kind));
        let is_made = level.is_none_or(|level| levels.contains(&level));
        is_made.then_some(Self { level, ..self }).ok_or(RecipeError::Level { side, levels })
    }

    /// A puzzle with one solution, if this attempt gives one of the level.
    pub fn attempt(&self, number: u64) -> Option<Puzzle> {
        // A killer and a jigsaw each have a stream of their own, so that they share no solution.
        let stream = match self.kind {
            Some(RuleSet::Killer) => 1,
            Some(RuleSet::Jigsaw) => 2,
            Some(RuleSet::Diagonal) | None => 0,
        };
        let random =
            &mut Random::new(Random::new(self.seed).bits() ^ Random::new(!number).bits() ^ stream);
        let mut empty = Puzzle::new(self.size);
        if self.kind == Some(RuleSet::Diagonal) {
            empty.switch_on_diagonals();
        }
        let full = full_grid::of(empty, random);
        let (puzzle, level) = match self.kind {
            Some(RuleSet::Killer) => {
                let usual = Level::ALL[random.below(HARDEST_USUAL_KILLER as usize + 1)];
                let level =
                    self.level.unwrap_or(usual.min(*levels(self.size.side(), self.kind).last()?));
                (killer::caged(&full, level, random)?, Some(level))
            }
            Some(RuleSet::Jigsaw) => {
                let full = jigsaw::with_regions(full, random)?;
                (clues::fewer(full, self.level, self.symmetry, random), self.level)
            }
            Some(RuleSet::Diagonal) | None => {
                (clues::fewer(full, self.level, self.symmetry, random), self.level)
            }
        };
        let has_level = |level| {
            logic::rate(&puzzle)
                .is_some_and(|own| own.rating.level() == level && !own.is_lower_bound())
        };
        let is_for_watching =
            self.kind == Some(RuleSet::Killer) && level <= Some(HARDEST_USUAL_KILLER);
        (level.is_none_or(has_level) && (!is_for_watching || killer::can_be_watched(&puzzle)))
            .then_some(puzzle)
    }

    /// All of its puzzles, in order.
    pub fn puzzles(self) -> impl Iterator<Item = Puzzle> {
        (0..).filter_map(move |number| self.attempt(number))
    }
}
