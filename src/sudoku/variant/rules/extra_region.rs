//! No digit repeats in a region that is added to the usual ones.

use super::{Cell, MANY, Order, RuleFault, RuleKind};
use crate::sudoku::variant::Size;

pub const EXTRA_REGION: RuleKind = RuleKind {
    cells: 1..=MANY,
    order: Order::Any,
    compile: |rule, grid| grid.distinct(&rule.cells_once()),
    meaning: "No digit repeats in a shaded region.",
    ..RuleKind::named("extra-region", "extra region")
};

pub const WINDOKU: RuleKind = RuleKind {
    fault: |_, puzzle| windows(puzzle.size).is_empty().then_some(RuleFault::SizeWithoutBoxes),
    compile: |_, grid| windows(grid.size).iter().for_each(|window| grid.distinct(window)),
    meaning: "No digit repeats in a shaded window.",
    ..RuleKind::named("windoku", "Windoku rule")
};

/// They have the shape of a box, start at r2c2, and are one cell apart.
pub fn windows(size: Size) -> Vec<Vec<Cell>> {
    let Some((rows, columns)) = size.usual_box() else { return Vec::new() };
    let spans = |length: usize| {
        let starts = (1..size.side() - length).step_by(length + 1);
        starts.map(move |start| start as i16..(start + length) as i16)
    };
    let mut windows = Vec::new();
    for down in spans(rows) {
        for across in spans(columns) {
            let is_inside = |cell: &Cell| down.contains(&cell.row) && across.contains(&cell.column);
            windows.push(size.cells().filter(is_inside).collect());
        }
    }
    windows
}
