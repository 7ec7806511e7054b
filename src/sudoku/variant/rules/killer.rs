//! The digits of a cage differ, and add up to its sum if it has one.

use super::{MANY, Order, RuleKind};

pub const KILLER: RuleKind = RuleKind {
    numbers: 0..=1,
    cells: 1..=MANY,
    order: Order::Any,
    compile: |rule, grid| match rule.number() {
        None | Some(0) => grid.distinct(&rule.cells_once()),
        Some(sum) => grid.cage(&rule.cells_once(), sum),
    },
    meaning: "The digits in a dashed cage differ, and add up to the sum in its corner, if it has one.",
    ..RuleKind::named("killer", "cage")
};
