//! New puzzles from a seed.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{
    Cell, Grid, Random, Symmetry,
    engine::{self, Verdict},
    logic::{self, Difficulty, Level},
};

/// An easy puzzle keeps some spare clues, as a newspaper's does.
const EASY_CLUES: Range<usize> = 28..37;

/// What to make. Its puzzles are those of attempts 0, 1, 2 and so on that succeed.
///
/// ```
/// use ninefold::sudoku::{Symmetry, generate::Recipe, logic::Level};
///
/// let recipe = Recipe { seed: 7, level: Some(Level::Easy), symmetry: Symmetry::Rotational };
/// let first = || (0..).find_map(|number| recipe.attempt(number)).unwrap();
/// let (clues, difficulty) = first();
/// assert_eq!(difficulty.rating.level(), Level::Easy);
/// assert_eq!(first().0, clues, "a seed always gives the same puzzles");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    pub seed: u64,
    /// `None` takes whatever comes.
    pub level: Option<Level>,
    pub symmetry: Symmetry,
}

impl Recipe {
    /// A puzzle with one solution, if this attempt gives one of the level that logic can finish.
    pub fn attempt(self, number: u64) -> Option<(Grid, Difficulty)> {
        let mut random = random_for(self.seed, number);
        let fewest_clues = if self.level == Some(Level::Easy) {
            EASY_CLUES.start + random.below(EASY_CLUES.len())
        } else {
            0
        };
        let clues = puzzle(&mut random, fewest_clues, self.symmetry);
        let difficulty = logic::rate(clues).filter(|difficulty| !difficulty.is_lower_bound())?;
        self.level
            .is_none_or(|level| level == difficulty.rating.level())
            .then_some((clues, difficulty))
    }
}

/// The randomness of one attempt.
pub(super) fn random_for(seed: u64, attempt: u64) -> Random {
    Random::new(Random::new(Random::new(seed).bits() ^ attempt).bits())
}

/// A puzzle with one solution. Clues are taken away until `fewest_clues` is reached or no more can go.
pub fn puzzle(random: &mut Random, fewest_clues: usize, symmetry: Symmetry) -> Grid {
    let mut clues = full_grid(random);
    for cell in random.shuffled(Cell::all().filter(|&cell| cell <= symmetry.image(cell))) {
        let fewer = clues.with(cell, None).with(symmetry.image(cell), None);
        if fewer.filled().len() >= fewest_clues && engine::solve(&fewer).verdict == Verdict::Unique
        {
            clues = fewer;
        }
    }
    clues
}

/// A random solved grid. It doesn't use the engine, so that a change in the
/// engine's order of search can't change what a seed gives.
pub fn full_grid(random: &mut Random) -> Grid {
    fn fill(grid: &mut Grid, index: usize, random: &mut Random) -> bool {
        let Some(cell) = Cell::new(index) else { return true };
        for digit in random.shuffled(grid.candidates(cell)) {
            grid[cell] = Some(digit);
            if fill(grid, index + 1, random) {
                return true;
            }
        }
        grid[cell] = None;
        false
    }

    let mut grid = Grid::EMPTY;
    fill(&mut grid, 0, random);
    grid
}
