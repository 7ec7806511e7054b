//! Neighbours on a line differ by at least its number.

use super::{MANY, Order, RuleKind};

pub const WHISPER: RuleKind = RuleKind {
    numbers: 1..=1,
    cells: 1..=MANY,
    order: Order::Reversible,
    compile: |rule, grid| grid.pairs(rule.steps(), |a, b| (a - b).abs() >= rule.numbers[0].into()),
    meaning: "Neighbours on a solid green line differ by at least {number}.",
    ..RuleKind::named("whisper", "whisper line")
};
