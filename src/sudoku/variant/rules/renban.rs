//! A line holds a run of consecutive digits, in any order.

use super::{Digits, Ink, Kind, MANY, Order, Stroke};

/// A darker edge tells it from a thermometer without colour.
const WIDTH: i32 = 30;

pub const RENBAN: Kind = Kind {
    cells: 1..=MANY,
    order: Order::Any,
    compile: |rule, grid| {
        let cells = rule.cells_once();
        let (length, side) = (cells.len() as i32, grid.size.side() as i32);
        grid.one_of(
            &cells,
            (length..=side).map(|top| Digits::range(top - length + 1, top)).collect(),
        );
    },
    meaning: "A broad purple line holds consecutive digits, in any order.",
    draw: |rule, pen| {
        pen.line(&rule.cells, Stroke::solid(Ink::SLATE, WIDTH + 4));
        pen.line(&rule.cells, Stroke::solid(Ink::PURPLE, WIDTH));
    },
    ..Kind::named("renban", "renban line")
};
