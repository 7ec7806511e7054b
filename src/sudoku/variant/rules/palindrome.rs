//! A line reads the same from either end.

use super::{Ink, Kind, MANY, Order, Stroke};

const DOTS: Stroke = Stroke { dashes: "0 20", ..Stroke::solid(Ink::ORANGE, 16) };

pub const PALINDROME: Kind = Kind {
    cells: 1..=MANY,
    order: Order::Reversible,
    compile: |rule, grid| {
        let pairs = rule.cells.iter().zip(rule.cells.iter().rev()).take(rule.cells.len() / 2);
        grid.pairs(pairs.map(|(&near, &far)| [near, far]), |near, far| near == far);
    },
    meaning: "A dotted line reads the same from either end.",
    draw: |rule, pen| pen.line(&rule.cells, DOTS),
    ..Kind::named("palindrome", "palindrome")
};
