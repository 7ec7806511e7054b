//! The cells with the same place in their boxes hold different digits.

use super::{RuleFault, RuleKind};

pub const DISJOINT_GROUPS: RuleKind = RuleKind {
    fault: |_, puzzle| {
        let has_boxes = puzzle.regions.are_boxes(puzzle.size);
        (!has_boxes).then_some(RuleFault::GridWithoutBoxes)
    },
    compile: |_, grid| {
        let boxes = grid.puzzle.regions.cells(grid.size);
        for place in 0..grid.size.side() {
            grid.distinct(&boxes.iter().map(|cells| cells[place]).collect::<Vec<_>>());
        }
    },
    meaning: "Cells with the same place in their boxes hold different digits.",
    ..RuleKind::named("disjoint-groups", "rule of disjoint groups")
};
