//! A white dot joins digits with a given difference, and a black one digits in a given ratio.

use super::{Compiler, Order, Rule, RuleKind, unmarked};

pub const USUAL_DIFFERENCE: i32 = 1;
pub const USUAL_RATIO: i32 = 2;

pub const WHITE: RuleKind = RuleKind {
    family: "kropki",
    numbers: 0..=1,
    cells: 2..=2,
    order: Order::Any,
    compile: |rule, grid| {
        let difference = rule.number().unwrap_or(USUAL_DIFFERENCE);
        grid.pairs(rule.steps(), |a, b| differ_by(difference, a, b));
    },
    meaning: "The digits across a white dot differ by 1, or by the number in it.",
    ..RuleKind::named("white", "white dot")
};

pub const BLACK: RuleKind = RuleKind {
    family: "kropki",
    numbers: 0..=1,
    cells: 2..=2,
    order: Order::Any,
    compile: |rule, grid| {
        let ratio = rule.number().unwrap_or(USUAL_RATIO);
        grid.pairs(rule.steps(), |a, b| are_in_ratio(ratio, a, b));
    },
    meaning: "Across a black dot, one digit is twice the other, or as many times as the number in it.",
    ..RuleKind::named("black", "black dot")
};

/// Neighbours with no dot of either colour are not consecutive.
pub const ALL_WHITE: RuleKind = RuleKind {
    family: "negative-kropki",
    compile: |_, grid| forbid_without_dot(grid, |a, b| differ_by(USUAL_DIFFERENCE, a, b)),
    meaning: "Neighbours with no dot between them aren't consecutive.",
    ..RuleKind::named("all-white", "lack of a white dot")
};

/// Neighbours with no dot of either colour are in no ratio that a black dot shows.
pub const ALL_BLACK: RuleKind = RuleKind {
    family: "negative-kropki",
    compile: |_, grid| {
        let ratio = |dot: &Rule| dot.number().unwrap_or(USUAL_RATIO);
        let mut ratios: Vec<i32> = grid.puzzle.rules_of(&BLACK).map(ratio).collect();
        if ratios.is_empty() {
            ratios.push(USUAL_RATIO);
        }
        forbid_without_dot(grid, |a, b| ratios.iter().any(|&ratio| are_in_ratio(ratio, a, b)));
    },
    meaning: "Neighbours with no dot between them are in no ratio that a black dot stands for.",
    ..RuleKind::named("all-black", "lack of a black dot")
};

/// No neighbours are consecutive, with a dot or without.
pub const NON_CONSECUTIVE: RuleKind = RuleKind {
    compile: |_, grid| grid.pairs(grid.size.dominoes(), |a, b| !differ_by(USUAL_DIFFERENCE, a, b)),
    meaning: "Neighbours never hold consecutive digits.",
    ..RuleKind::named("non-consecutive", "non-consecutive rule")
};

fn differ_by(difference: i32, a: i32, b: i32) -> bool {
    (a - b).abs() == difference
}

fn are_in_ratio(ratio: i32, a: i32, b: i32) -> bool {
    a == ratio * b || b == ratio * a
}

fn forbid_without_dot(grid: &mut Compiler, test: impl Fn(i32, i32) -> bool) {
    grid.pairs(unmarked(grid.puzzle, &[&WHITE, &BLACK]), |a, b| !test(a, b));
}
