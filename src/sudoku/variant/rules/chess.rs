//! Cells that are a chess piece's move apart hold different digits.

use super::{Compiler, RuleKind};
use crate::sudoku::variant::size::Step;

pub const ANTI_KNIGHT: RuleKind = RuleKind {
    compile: |_, grid| keep_apart(grid, &[(1, -2), (1, 2), (2, -1), (2, 1)]),
    meaning: "Cells a knight's move apart hold different digits.",
    ..RuleKind::named("anti-knight", "anti-knight rule")
};

pub const ANTI_KING: RuleKind = RuleKind {
    compile: |_, grid| keep_apart(grid, &[(1, -1), (1, 1)]),
    meaning: "Cells that touch at a corner hold different digits.",
    ..RuleKind::named("anti-king", "anti-king rule")
};

fn keep_apart(grid: &mut Compiler, steps: &[Step]) {
    grid.size.pairs(steps).for_each(|pair| grid.distinct(&pair));
}
