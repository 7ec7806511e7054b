//! Cells that are a chess piece's move apart hold different digits.

use super::{Compiler, Kind};
use crate::sudoku::variant::size::Step;

pub const ANTI_KNIGHT: Kind = Kind {
    compile: |_, grid| keep_apart(grid, &[(1, -2), (1, 2), (2, -1), (2, 1)]),
    meaning: "Cells a knight's move apart hold different digits.",
    ..Kind::named("anti-knight", "anti-knight rule")
};

pub const ANTI_KING: Kind = Kind {
    compile: |_, grid| keep_apart(grid, &[(1, -1), (1, 1)]),
    meaning: "Cells that touch at a corner hold different digits.",
    ..Kind::named("anti-king", "anti-king rule")
};

fn keep_apart(grid: &mut Compiler, steps: &[Step]) {
    grid.size.pairs(steps).for_each(|pair| grid.distinct(&pair));
}
