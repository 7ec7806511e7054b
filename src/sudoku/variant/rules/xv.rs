//! The digits on either side of an X add up to 10, and those of a V to 5.

use super::{Order, RuleFault, RuleKind, unmarked};

const SUMS: [i32; 2] = [5, 10];

/// Its number is the sum.
pub const XV: RuleKind = RuleKind {
    numbers: 1..=1,
    cells: 2..=2,
    order: Order::Any,
    fault: |rule, _| (!SUMS.contains(&rule.number()?)).then_some(RuleFault::XvSum),
    compile: |rule, grid| {
        grid.sum(rule.cells.iter().map(|&cell| (cell, 1)), rule.numbers[0].into())
    },
    meaning: "The digits across an X add up to 10, and those across a V to 5.",
    ..RuleKind::named("xv", "pair")
};

/// Neighbours with no mark add up to neither.
pub const ALL_XV: RuleKind = RuleKind {
    family: "negative-xv",
    compile: |_, grid| grid.pairs(unmarked(grid.puzzle, &[&XV]), |a, b| !SUMS.contains(&(a + b))),
    meaning: "Neighbours with no X or V between them add up to neither 10 nor 5.",
    ..RuleKind::named("all-xv", "lack of an X or a V")
};
