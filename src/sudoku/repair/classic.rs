//! Finding a classic's repairs, which the fast engine can try in their hundreds.

use super::{
    clues_to_add,
    diagnosis::Diagnosis,
    edit::{Edit, Part, Repair},
    likelihood,
};
use crate::sudoku::{
    Cell, Cells, Digit, Grid,
    engine::{self, Verdict},
    solutions::Solutions,
};

pub fn diagnose(clues: &Grid, solutions: &Solutions, diagnosis: &mut Diagnosis) {
    let (trials, grids): (Vec<Repair>, Vec<Grid>) = trials(clues, solutions).into_iter().unzip();
    let results = trials.into_iter().zip(&grids).zip(engine::solve_all(&grids));
    let unique = results.filter(|(_, answer)| answer.verdict == Verdict::Unique);
    diagnosis.repairs =
        likelihood::ranked(clues, unique.map(|(repair_and_grid, _)| repair_and_grid));
    if diagnosis.repairs.is_empty() && diagnosis.answer.values.is_none() {
        diagnosis.conflict = conflict(clues).map(|cell| Part::Clue(cell.index())).collect();
    }
}

/// Every edit that might be a repair, with the grid that it makes.
fn trials(clues: &Grid, solutions: &Solutions) -> Vec<(Repair, Grid)> {
    let trial = |edit, cell: Cell, digit: Digit, edited: Grid| {
        (Repair { edit, cell: cell.index(), digit: digit.get().into() }, edited)
    };
    let mut trials = Vec::new();
    let without: Vec<Grid> = clues.filled().map(|cell| clues.with(cell, None)).collect();
    for (((cell, digit), rest), answer) in
        clues.digits().zip(&without).zip(engine::solve_all(&without))
    {
        // If the other clues have no solution, nothing done to this one can help.
        if answer.solution.is_none() {
            continue;
        }
        if answer.verdict == Verdict::Unique {
            trials.push(trial(Edit::Remove, cell, digit, *rest));
        }
        let others = rest.candidates(cell) - digit.into();
        trials.extend(
            others.map(|digit| trial(Edit::Change, cell, digit, rest.with(cell, Some(digit)))),
        );
        let beside =
            [(0, -1), (0, 1), (-1, 0), (1, 0)].map(|(down, right)| cell.offset(down, right));
        let open = beside
            .into_iter()
            .flatten()
            .filter(|&to| clues[to].is_none() && rest.candidates(to).contains(digit));
        trials.extend(
            open.map(|to| trial(Edit::Move(to.index()), cell, digit, rest.with(to, Some(digit)))),
        );
    }
    for added in clues_to_add(solutions) {
        if let (Some(cell), Some(digit)) = (Cell::new(added.cell), Digit::new(added.digit))
            && clues[cell].is_none()
        {
            trials.push(trial(Edit::Add, cell, digit, clues.with(cell, Some(digit))));
        }
    }
    trials
}

/// Drops each clue that the contradiction can do without.
fn conflict(clues: &Grid) -> Cells {
    if let Some(clash) = clues.clashes().next() {
        return clash.cells.take(2).collect();
    }
    let needed = clues.filled().fold(*clues, |kept, cell| {
        let fewer = kept.with(cell, None);
        if engine::solve(&fewer).solution.is_none() { fewer } else { kept }
    });
    needed.filled()
}

/// The clues that could each be taken away, and leave one solution.
pub fn redundant(clues: &Grid) -> Cells {
    clues
        .filled()
        .filter(|&cell| engine::solve(&clues.with(cell, None)).verdict == Verdict::Unique)
        .collect()
}
