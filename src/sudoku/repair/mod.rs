//! What is wrong with a puzzle of any kind, and the single edits that would give it one solution.

mod classic;
mod diagnosis;
mod edit;
mod likelihood;
mod solutions;
mod variant;

use super::{
    AnyPuzzle, engine,
    variant::{Answer, Solver},
};
pub use classic::redundant;
pub use diagnosis::{Diagnosis, Suspect};
pub use edit::{Edit, Part, Repair};
pub use solutions::{COUNT_LIMIT, Solutions, nth_solution};

/// The verdict, and unless that is `Unique`, what would mend the puzzle.
///
/// ```
/// use ninefold::sudoku::{Cell, Digit, classics, engine::Verdict, repair};
///
/// let printed = classics::WIKIPEDIA.clues();
/// let mistyped = printed.with(Cell::FIRST, Digit::new(3));
/// let diagnosis = repair::diagnose(&mistyped);
/// assert_eq!(diagnosis.answer.verdict, Verdict::Clash);
/// assert_eq!(diagnosis.repairs[0].apply(&mistyped), printed);
/// ```
pub fn diagnose(puzzle: impl Into<AnyPuzzle>) -> Diagnosis {
    let puzzle = puzzle.into();
    let answer = match &puzzle {
        AnyPuzzle::Classic(grid) => Some(engine::solve(grid).into()),
        AnyPuzzle::Variant(variant) => Solver::new(variant).run_until(|| false),
    };
    diagnose_until(&puzzle, answer.expect("a solver that is never stopped has an answer"), || false)
}

/// The same, given the puzzle's answer. It ends early if `should_stop` says so.
pub fn diagnose_until(
    puzzle: &AnyPuzzle,
    answer: Answer,
    should_stop: impl FnMut() -> bool,
) -> Diagnosis {
    let mut diagnosis = Diagnosis::new(answer);
    match puzzle {
        AnyPuzzle::Classic(grid) => classic::diagnose(grid, &mut diagnosis),
        AnyPuzzle::Variant(variant) => variant::diagnose(variant, &mut diagnosis, should_stop),
    }
    diagnosis
}
