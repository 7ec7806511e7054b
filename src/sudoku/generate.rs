//! New puzzles from a seed.

use super::{
    Cell, Grid, Random,
    engine::{self, Verdict},
};

/// A puzzle with one solution, whose clues look the same after a half turn.
///
/// Clues are taken away until `fewest_clues` is reached or no more can go.
pub fn puzzle(seed: u64, fewest_clues: usize) -> Grid {
    let mut random = Random::new(seed);
    let mut clues = full_grid(&mut random);
    for cell in random.shuffled(Cell::all().filter(|&cell| cell <= cell.opposite())) {
        let fewer = clues.with(cell, None).with(cell.opposite(), None);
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
