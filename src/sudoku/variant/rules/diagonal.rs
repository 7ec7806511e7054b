//! No digit repeats on a long diagonal.

use super::{Cell, RuleKind};
use crate::sudoku::variant::Size;

const MEANING: &str = "No digit repeats on a marked diagonal.";

pub const RISING: RuleKind = RuleKind {
    family: "diagonal",
    compile: |_, grid| grid.distinct(&rising(grid.size)),
    meaning: MEANING,
    ..RuleKind::named("rising", "rising diagonal")
};

pub const FALLING: RuleKind = RuleKind {
    family: "diagonal",
    compile: |_, grid| grid.distinct(&falling(grid.size)),
    meaning: MEANING,
    ..RuleKind::named("falling", "falling diagonal")
};

pub fn rising(size: Size) -> Vec<Cell> {
    size.ray(Cell { row: size.side() as i16 - 1, column: 0 }, (-1, 1))
}

pub fn falling(size: Size) -> Vec<Cell> {
    size.ray(size.cell(0), (1, 1))
}
