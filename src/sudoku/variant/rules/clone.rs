//! Two cells hold the same digit.

use super::Kind;

pub const CLONE: Kind = Kind {
    cells: 2..=2,
    compile: |rule, grid| grid.pairs(rule.steps(), |first, second| first == second),
    ..Kind::named("clone", "clone")
};
