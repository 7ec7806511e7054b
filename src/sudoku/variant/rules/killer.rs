//! The digits of a cage differ, and add up to its sum if it has one.

use super::{Kind, MANY};

pub const KILLER: Kind = Kind {
    numbers: 0..=1,
    cells: 1..=MANY,
    compile: |rule, grid| match rule.number() {
        None | Some(0) => grid.distinct(&rule.cells_once()),
        Some(sum) => grid.cage(&rule.cells_once(), sum),
    },
    ..Kind::named("killer", "cage")
};
