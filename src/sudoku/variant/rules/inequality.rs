//! One digit is greater than its neighbour, or than all of them.

use super::{Cell, Puzzle, Rule, RuleKind};

/// The first cell is the greater.
pub const GREATER_THAN: RuleKind = RuleKind {
    cells: 2..=2,
    compile: |rule, grid| grid.pairs(rule.steps(), |first, second| first > second),
    meaning: "A sign between two cells points to the smaller digit.",
    ..RuleKind::named("greater-than", "greater-than sign")
};

pub const MINIMUM: RuleKind = RuleKind {
    family: "min-max",
    cells: 1..=1,
    compile: |rule, grid| grid.pairs(with_neighbours(rule, grid.puzzle), |own, other| own < other),
    meaning: "A cell with signs that point inwards is less than each neighbour that they face.",
    ..RuleKind::named("minimum", "minimum")
};

pub const MAXIMUM: RuleKind = RuleKind {
    family: "min-max",
    cells: 1..=1,
    compile: |rule, grid| grid.pairs(with_neighbours(rule, grid.puzzle), |own, other| own > other),
    meaning: "A cell with signs that point outwards is greater than each neighbour that they face.",
    ..RuleKind::named("maximum", "maximum")
};

/// The rule's cell with each neighbour that lacks the same mark.
pub fn with_neighbours(rule: &Rule, puzzle: &Puzzle) -> Vec<[Cell; 2]> {
    let is_bare = |&cell: &Cell| puzzle.rules_of(rule.kind).all(|mark| mark.cells != [cell]);
    puzzle
        .size
        .neighbours(rule.cells[0])
        .filter(is_bare)
        .map(|other| [rule.cells[0], other])
        .collect()
}
