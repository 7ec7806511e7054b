//! One digit is greater than its neighbour, or than all of them.

use super::{Cell, Compiler, Kind, Rule};

/// The first cell is the greater.
pub const GREATER_THAN: Kind = Kind {
    cells: 2..=2,
    compile: |rule, grid| grid.pairs(rule.steps(), |first, second| first > second),
    ..Kind::named("greater-than", "greater-than sign")
};

pub const MINIMUM: Kind = Kind {
    family: "min-max",
    cells: 1..=1,
    compile: |rule, grid| grid.pairs(with_neighbours(rule, grid), |own, other| own < other),
    ..Kind::named("minimum", "minimum")
};

pub const MAXIMUM: Kind = Kind {
    family: "min-max",
    cells: 1..=1,
    compile: |rule, grid| grid.pairs(with_neighbours(rule, grid), |own, other| own > other),
    ..Kind::named("maximum", "maximum")
};

/// The rule's cell with each neighbour that lacks the same mark.
fn with_neighbours(rule: &Rule, grid: &Compiler) -> Vec<[Cell; 2]> {
    let is_bare = |&cell: &Cell| grid.puzzle.rules_of(rule.kind).all(|mark| mark.cells != [cell]);
    grid.size
        .neighbours(rule.cells[0])
        .filter(is_bare)
        .map(|other| [rule.cells[0], other])
        .collect()
}
