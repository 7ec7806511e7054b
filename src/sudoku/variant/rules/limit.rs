//! A cell holds one of certain digits.

use super::{Cell, Digits, Draft, Ink, Kind, MANY, has_no_such_digit, listed, pen};

/// From a cell's edges to an even cell's square, and from its centre down to a list of candidates.
const SQUARE_INSET: i32 = 12;
const LIST_DROP: i32 = 38;
/// The most that the length of that list and the size of its type multiply to.
const LIST_ROOM: i32 = 150;

pub const ODD: Kind = Kind {
    family: "odd-even",
    cells: 1..=1,
    compile: |rule, grid| grid.limit(rule.cells[0], grid.size.digits().step_by(2).collect()),
    meaning: "A grey circle holds an odd digit.",
    draw: |rule, pen| pen.disc(pen::centre(rule.cells[0]), pen::RING, Ink::GREY),
    ..Kind::named("odd", "odd mark")
};

pub const EVEN: Kind = Kind {
    family: "odd-even",
    cells: 1..=1,
    compile: |rule, grid| {
        grid.limit(rule.cells[0], grid.size.digits().skip(1).step_by(2).collect())
    },
    meaning: "A grey square holds an even digit.",
    draw: |rule, pen| pen.shade(&rule.cells, SQUARE_INSET, Ink::GREY),
    ..Kind::named("even", "even mark")
};

/// Its numbers are the digits.
pub const CANDIDATES: Kind = Kind {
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
    draw: |rule, pen| {
        let ((x, y), list) = (pen::centre(rule.cells[0]), listed(&rule.numbers));
        let size = (LIST_ROOM / list.len().max(1) as i32).min(pen::SMALL_TYPE * 3 / 4);
        pen.on_top().text((x, y + LIST_DROP), size, &list, Ink::TEXT);
    },
    ..Kind::named("candidates", "list of candidates")
};

/// Limits a cell to these digits, in the plainest way that says so.
pub fn allow(puzzle: &mut Draft, cell: Cell, digits: &[u16]) -> Result<(), String> {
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
