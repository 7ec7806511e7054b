//! Two cells hold the same digit.

use super::{Ink, Kind, Order, pen};

const LETTERS: usize = 26;
/// How far right of a cell's centre, and how far down, its letter is.
const LETTER_PLACE: i32 = 33;

pub const CLONE: Kind = Kind {
    cells: 2..=2,
    order: Order::Any,
    compile: |rule, grid| grid.pairs(rule.steps(), |first, second| first == second),
    meaning: "Shaded cells with the same letter hold the same digit.",
    draw: |rule, pen| {
        let place = pen.earlier.iter().filter(|other| other.kind == rule.kind).count();
        let letter = char::from(b'A' + (place % LETTERS) as u8);
        let name = letter.to_string().repeat(1 + (place / LETTERS).min(2));
        pen.shade(&rule.cells, 0, Ink::WASH);
        for (x, y) in rule.cells.iter().copied().map(pen::centre) {
            let at = (x + LETTER_PLACE, y + LETTER_PLACE);
            pen.on_top().text(at, pen::SMALL_TYPE, &name, Ink::TEXT);
        }
    },
    ..Kind::named("clone", "clone")
};
