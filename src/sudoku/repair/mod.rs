//! What is wrong with a puzzle of any kind, and the single edits that would give it one solution.

mod classic;
mod diagnosis;
mod edit;
mod likelihood;
mod variant;

use super::{
    AnyPuzzle, CellDigit, Digits,
    engine::Verdict,
    solutions::Solutions,
    verdict::{self, Answer},
};
pub use classic::redundant;
pub use diagnosis::{Diagnosis, Suspect};
pub use edit::{Edit, Part, Repair};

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
    diagnose_until(&puzzle, verdict::solve(&puzzle), &Solutions::of(&puzzle), || false)
}

/// The same, given the puzzle's answer and as much as is known of its solutions. It ends early if
/// `should_stop` says so.
pub fn diagnose_until(
    puzzle: &AnyPuzzle,
    answer: Answer,
    solutions: &Solutions,
    should_stop: impl FnMut() -> bool,
) -> Diagnosis {
    let mut diagnosis = Diagnosis::new(answer);
    match puzzle {
        _ if diagnosis.answer.verdict == Verdict::Unique => {}
        AnyPuzzle::Classic(grid) => classic::diagnose(grid, solutions, &mut diagnosis),
        AnyPuzzle::Variant(variant) => {
            variant::diagnose(variant, solutions, &mut diagnosis, should_stop)
        }
    }
    diagnosis
}

/// The clues that might each leave one solution, if they were added. One that two solutions are
/// known to have can't.
fn clues_to_add(solutions: &Solutions) -> Vec<CellDigit> {
    let mut once = vec![Digits::NONE; solutions.candidates().len()];
    let mut twice = once.clone();
    for solution in solutions.iter() {
        for ((once, twice), &digit) in once.iter_mut().zip(&mut twice).zip(solution) {
            *twice |= *once & Digits::only(digit);
            *once |= Digits::only(digit);
        }
    }
    let rare = solutions.possible().zip(twice).map(|(possible, twice)| possible - twice);
    CellDigit::all_of(rare).collect()
}
