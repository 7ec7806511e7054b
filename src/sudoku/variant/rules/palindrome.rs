//! A line reads the same from either end.

use super::{MANY, Order, RuleKind};

pub const PALINDROME: RuleKind = RuleKind {
    cells: 1..=MANY,
    order: Order::Reversible,
    compile: |rule, grid| {
        let pairs = rule.cells.iter().zip(rule.cells.iter().rev()).take(rule.cells.len() / 2);
        grid.pairs(pairs.map(|(&near, &far)| [near, far]), |near, far| near == far);
    },
    meaning: "A dotted line reads the same from either end.",
    ..RuleKind::named("palindrome", "palindrome")
};
