//! Two cells hold the same digit.

use super::{Order, RuleKind};

pub const CLONE: RuleKind = RuleKind {
    cells: 2..=2,
    order: Order::Any,
    compile: |rule, grid| grid.pairs(rule.steps(), |first, second| first == second),
    meaning: "Shaded cells with the same letter hold the same digit.",
    ..RuleKind::named("clone", "clone")
};
