//! The digits along an arrow add up to its circle, or to the number in its pill.

use super::{MANY, Order, RuleFault, RuleKind, weighted};

const PILL_LENGTHS: [i32; 2] = [2, 3];

/// The circle comes first.
pub const ARROW: RuleKind = RuleKind {
    cells: 2..=MANY,
    order: Order::AnyAfterHead,
    compile: |rule, grid| {
        let (circle, shaft) = rule.cells.split_at(1);
        grid.sum(weighted(shaft, 1).chain(weighted(circle, -1)), 0);
    },
    meaning: "The digits along an arrow add up to the digit in its circle.",
    ..RuleKind::named("arrow", "arrow")
};

/// Its number is the pill's length. The pill comes first, from its most significant digit.
pub const PILL_ARROW: RuleKind = RuleKind {
    numbers: 1..=1,
    cells: 3..=MANY,
    order: Order::AnyAfterHead,
    fault: |rule, _| match rule.number()? {
        length if !PILL_LENGTHS.contains(&length) => Some(RuleFault::PillLength),
        length => (rule.cells.len() <= length as usize).then_some(RuleFault::NoShaft),
    },
    compile: |rule, grid| {
        let (pill, shaft) = rule.cells.split_at(rule.numbers[0].into());
        grid.sum(weighted(shaft, 1).chain(pill.iter().rev().copied().zip([-1, -10, -100])), 0);
    },
    meaning: "The digits along an arrow add up to the number in its pill, read across or down.",
    ..RuleKind::named("pill-arrow", "arrow")
};
