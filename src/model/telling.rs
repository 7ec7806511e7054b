//! The sentence that tells one moment of a search.

use crate::sudoku::search::{DeadEnd, Frame, Move, Reason};

pub const BEFORE_ANY_MOVE: &str = "The clues, before any move.";

pub fn of_frame(frame: &Frame) -> String {
    match (frame.last, frame.dead_end) {
        (None, None) => BEFORE_ANY_MOVE.into(),
        (None, Some(dead_end)) => format!("{dead_end}: a dead end."),
        (Some(last @ Move { reason: Reason::DeadEnd(cause), .. }), next) => {
            let forced = frame.undone.len().saturating_sub(1);
            let none_left = if next.is_some() { " It was that cell's last try." } else { "" };
            format!("{}{none_left}", of_backtrack(last, cause, forced))
        }
        (Some(last), None) => format!("{last}."),
        (Some(last), Some(dead_end)) => format!("{last}. {dead_end}: a dead end."),
    }
}

/// In the past tense, since the board no longer has that dead end.
fn of_backtrack(Move { cell, digit, .. }: Move, cause: DeadEnd, forced: usize) -> String {
    let cause = match cause {
        DeadEnd::NoCandidate(stuck) => format!("it left nothing to fit {stuck}"),
        DeadEnd::NoPlace(unit, lost) => format!("it left no place for {lost} in {unit}"),
        DeadEnd::AllTried(stuck) => format!("no digit then worked in {stuck}"),
    };
    let with = match forced {
        0 => String::new(),
        1 => ", and the digit that it forced".into(),
        _ => format!(", and the {forced} digits that it forced"),
    };
    format!("The guess {digit} in {cell} failed: {cause}. Take it back{with}.")
}

/// The end of a search that found no solution. `advice` says which clue to check.
pub fn of_failure(frame: &Frame, advice: &str) -> String {
    let cause = match frame.dead_end {
        Some(dead_end) if frame.counts.guesses == 0 => dead_end.to_string(),
        _ => "Every guess has failed".into(),
    };
    format!("{cause}, so a clue is wrong. {advice}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::testing::{easy, recorded},
        sudoku::search::Strategy,
    };

    #[test]
    fn a_dead_end_is_told_and_then_why_the_guess_failed() {
        let timeline = recorded(easy(), Strategy::Backtracking);
        assert_eq!(
            [0, 5, 6].map(|at| of_frame(&timeline.frame(at))),
            [
                "The clues, before any move.",
                "Guess 9 in r1c8, its only candidate (depth 5). Nothing fits r1c9: a dead end.",
                "The guess 9 in r1c8 failed: it left nothing to fit r1c9. Take it back. \
                 It was that cell's last try.",
            ]
        );
    }
}
