//! The work that is timed beside the Interactive Sudoku Solver, natively and as wasm. Each job
//! reads the text of a puzzle, and gives a number on which all solvers must agree.

use ninefold::sudoku::{AnyPuzzle, analysis, engine::Verdict, formats, solutions::Solutions};

fn read(text: &[u8]) -> AnyPuzzle {
    formats::read(text).remove(0).puzzle.unwrap()
}

pub fn is_unique(text: &[u8]) -> usize {
    (analysis::solve(&read(text)).verdict == Verdict::Unique).into()
}

/// The number of solutions, plus the number of true candidates.
pub fn count_and_candidates(text: &[u8]) -> usize {
    let solutions = Solutions::of(&read(text));
    solutions.count() + solutions.candidates().iter().map(|digits| digits.len()).sum::<usize>()
}
