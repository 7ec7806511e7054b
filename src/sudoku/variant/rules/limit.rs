//! A cell holds one of certain digits.

use super::{Cell, Digits, MANY, Puzzle, PuzzleError, RuleKind, has_no_such_digit};

pub const ODD: RuleKind = RuleKind {
    family: "odd-even",
    cells: 1..=1,
    compile: |rule, grid| grid.limit(rule.cells[0], grid.size.digits().step_by(2).collect()),
    meaning: "A grey circle holds an odd digit.",
    ..RuleKind::named("odd", "odd cell")
};

pub const EVEN: RuleKind = RuleKind {
    family: "odd-even",
    cells: 1..=1,
    compile: |rule, grid| {
        grid.limit(rule.cells[0], grid.size.digits().skip(1).step_by(2).collect())
    },
    meaning: "A grey square holds an even digit.",
    ..RuleKind::named("even", "even cell")
};

/// Its numbers are the digits.
pub const CANDIDATES: RuleKind = RuleKind {
    numbers: 0..=MANY,
    cells: 1..=1,
    fault: has_no_such_digit,
    compile: |rule, grid| {
        grid.limit(
            rule.cells[0],
            rule.numbers.iter().map(|&digit| digit as u8).collect::<Digits>(),
        );
    },
    meaning: "A cell with small digits at its foot holds one of them.",
    ..RuleKind::named("candidates", "candidate list")
};

/// Limits a cell to these digits, in the plainest way that says so.
pub fn allow(puzzle: &mut Puzzle, cell: Cell, digits: &[u16]) -> Result<(), PuzzleError> {
    let are_all = |first: u16, step| {
        digits.iter().copied().eq((first..=puzzle.size.side() as u16).step_by(step))
    };
    let is_free = || !puzzle.size.contains(cell) || puzzle.clues[puzzle.size.index(cell)] == 0;
    match *digits {
        [digit] if is_free() => return puzzle.give(cell, digit),
        _ if are_all(1, 1) => {}
        _ if are_all(1, 2) => puzzle.add(&ODD, &[], &[cell]),
        _ if are_all(2, 2) => puzzle.add(&EVEN, &[], &[cell]),
        _ => puzzle.add(&CANDIDATES, digits, &[cell]),
    }
    Ok(())
}
