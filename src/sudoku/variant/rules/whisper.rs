//! Neighbours on a line differ by at least its number.

use super::{Ink, Kind, MANY, Order, Stroke, pen};

const WIDTH: i32 = 14;

pub const WHISPER: Kind = Kind {
    numbers: 1..=1,
    cells: 1..=MANY,
    order: Order::Reversible,
    compile: |rule, grid| grid.pairs(rule.steps(), |a, b| (a - b).abs() >= rule.numbers[0].into()),
    meaning: "Neighbours on a solid green line differ by at least {number}.",
    draw: |rule, pen| {
        pen.line(&rule.cells, Stroke::solid(Ink::GREEN, WIDTH));
        // Lines with different gaps each show their own.
        if pen.puzzle.rules_of(rule.kind).any(|other| other.numbers != rule.numbers) {
            let at = pen::middle(&rule.cells[..rule.cells.len().min(2)]);
            pen.on_top().label(at, pen::SMALL_TYPE, &rule.numbers[0].to_string());
        }
    },
    ..Kind::named("whisper", "whisper line")
};
