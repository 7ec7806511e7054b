//! The borders of regions cut a line into parts that have the same sum.

use super::{Cell, MANY, Order, RuleKind, weighted};

/// Each part is compared with so many of those after it. One would do, but more rule out more.
const PARTS_COMPARED: usize = 3;

pub const REGION_SUM: RuleKind = RuleKind {
    cells: 1..=MANY,
    order: Order::Reversible,
    compile: |rule, grid| {
        let (regions, size) = (grid.puzzle.regions.numbers(), grid.size);
        let share_region = |&a: &Cell, &b: &Cell| regions[size.index(a)] == regions[size.index(b)];
        let mut cells = rule.cells.clone();
        if cells.len() > 1 && cells.first() == cells.last() {
            // A loop has no ends, so it is begun at a border.
            cells.pop();
            let run = cells.iter().take_while(|cell| share_region(cell, &cells[0])).count();
            cells.rotate_left(run);
        }
        let parts: Vec<&[Cell]> = cells.chunk_by(share_region).collect();
        for (at, part) in parts.iter().enumerate() {
            for later in parts[at + 1..].iter().take(PARTS_COMPARED) {
                grid.sum(weighted(part, 1).chain(weighted(later, -1)), 0);
            }
        }
    },
    meaning: "Region borders cut a dashed blue line into parts that have the same sum.",
    ..RuleKind::named("region-sum", "region sum line")
};
