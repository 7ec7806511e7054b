//! The next step from a player's own position.

use serde::{Deserialize, Serialize};

use super::{Candidate, Position, Solver, Step};
use crate::sudoku::{
    Cells, Grid,
    engine::{self, Verdict},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Hint {
    /// The clues themselves have no solution.
    Unsolvable,
    /// Digits of the player's that belong to no solution.
    Wrong(Cells),
    /// Cells where the player has eliminated the right candidate.
    StruckOut(Cells),
    Step(Box<Step>),
    Finished,
}

/// The next step for a player who has entered some digits and eliminated some candidates.
///
/// ```
/// use ninefold::sudoku::{Digit, Grid, classics, logic::{Hint, hint}};
///
/// let clues = classics::WIKIPEDIA.clues();
/// assert!(matches!(hint(&clues, &Grid::EMPTY, &[]), Hint::Step(_)));
///
/// let r1c3 = (!clues.filled()).first().unwrap();
/// let entries = Grid::EMPTY.with(r1c3, Digit::new(1));
/// assert_eq!(hint(&clues, &entries, &[]), Hint::Wrong(r1c3.into()));
/// ```
pub fn hint(clues: &Grid, entries: &Grid, eliminated: &[Candidate]) -> Hint {
    match solver_at(clues, entries, eliminated) {
        Ok(mut solver) => solver.next().map_or(Hint::Finished, |step| Hint::Step(Box::new(step))),
        Err(fault) => fault,
    }
}

/// A solver at the player's position, or the hint that says what is wrong with the position.
pub(super) fn solver_at(
    clues: &Grid,
    entries: &Grid,
    eliminated: &[Candidate],
) -> Result<Solver, Hint> {
    let answer = engine::solve(clues);
    let Some(fallback) = answer.solution else { return Err(Hint::Unsolvable) };
    let (board, is_unique) = (clues.over(entries), answer.verdict == Verdict::Unique);
    let Some(solution) = engine::solve(&board).solution else {
        let differing = board.filled().filter(|&cell| board[cell] != fallback[cell]);
        let impossible: Cells = differing
            .clone()
            .filter(|&cell| engine::solve(&clues.with(cell, board[cell])).solution.is_none())
            .collect();
        // With several solutions, digits may each be possible and still not go together.
        let wrong = if impossible.is_empty() { differing.collect() } else { impossible };
        return Err(Hint::Wrong(wrong));
    };
    let is_right = |candidate: &&Candidate| solution[candidate.cell] == Some(candidate.digit);
    let lost: Cells = eliminated.iter().filter(is_right).map(|one| one.cell).collect();
    let lost = lost - board.filled();
    if is_unique && !lost.is_empty() {
        return Err(Hint::StruckOut(lost));
    }
    let mut position = Position::of(&board);
    eliminated.iter().filter(|one| !is_right(one)).for_each(|&one| position.strike(one));
    Ok(Solver::at(position, is_unique).familiar())
}
