//! A line holds a run of consecutive digits, in any order.

use super::{Digits, MANY, Order, RuleKind};

pub const RENBAN: RuleKind = RuleKind {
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
    ..RuleKind::named("renban", "renban line")
};
