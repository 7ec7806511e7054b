//! Other sizes and rules.

pub mod checker;
mod crowded;
mod formats;
mod generate;
mod limits;
mod logic;
mod random;
mod repair;
mod solutions;
mod verdicts;
mod watched;

use ninefold::sudoku::{
    AnyPuzzle,
    variant::{Answer, Puzzle, Solver},
};

pub fn parsed(line: &str) -> Puzzle {
    line.parse().unwrap_or_else(|cause| panic!("{line}: {cause}"))
}

/// The puzzle as the variant engine takes it, even if it is a classic.
pub fn general(puzzle: &AnyPuzzle) -> Puzzle {
    puzzle.variant().cloned().unwrap_or_else(|| parsed(&format!("sudoku9:{puzzle}")))
}

/// Any solution has been through the plain checker.
pub fn answer(puzzle: &Puzzle) -> Answer {
    let answer = Solver::new(puzzle).run_until(|| false).unwrap();
    if let Some(values) = &answer.values {
        assert!(
            checker::Plain::of(&puzzle.to_string()).is_solved_by(values),
            "{puzzle}: {values:?}"
        );
    }
    answer
}
