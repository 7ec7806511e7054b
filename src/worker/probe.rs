//! The engine as the page and the `files` module export it, for browser tests and benchmarks.
//!
//! A grid is 81 bytes, each 0 to 9. An answer is the verdict's place in [`engine::Verdict`], then
//! the solution or an empty grid.

use crate::sudoku::{Grid, engine};

#[cfg_attr(feature = "hydrate", wasm_bindgen::prelude::wasm_bindgen(js_name = solveEach))]
pub fn solve_each(cells: &[u8]) -> Vec<u8> {
    encode(&grids(cells).iter().map(engine::solve).collect::<Vec<_>>())
}

#[cfg(feature = "worker")]
pub fn solve_all(cells: &[u8]) -> Vec<u8> {
    encode(&engine::solve_all(&grids(cells)))
}

/// The same work as the benchmark's peer does.
#[cfg(feature = "worker")]
pub fn count_unique(cells: &[u8]) -> usize {
    let answers = engine::solve_all(&grids(cells));
    answers.iter().filter(|answer| answer.verdict == engine::Verdict::Unique).count()
}

fn grids(cells: &[u8]) -> Vec<Grid> {
    cells.as_chunks().0.iter().map(Grid::from_numbers).collect()
}

fn encode(answers: &[engine::Answer]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(answers.len() * 82);
    for answer in answers {
        bytes.push(answer.verdict as u8);
        bytes.extend_from_slice(&answer.solution.unwrap_or(Grid::EMPTY).to_numbers());
    }
    bytes
}
