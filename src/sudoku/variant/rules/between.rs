//! The inner digits of a line lie strictly between those at its ends.

use super::{Digits, MANY, Order, RuleKind};

pub const BETWEEN: RuleKind = RuleKind {
    cells: 2..=MANY,
    order: Order::Reversible,
    compile: |rule, grid| {
        let [first, ref inner @ .., last] = rule.cells[..] else { return };
        let side = grid.size.side() as i32;
        let both_ways = |middle| {
            let [below, own, above] = [(1, middle - 1), (middle, middle), (middle + 1, side)]
                .map(|(low, high)| Digits::range(low, high));
            [[below, own, above], [above, own, below]]
        };
        for &cell in inner {
            grid.cases(&[first, cell, last], (2..side).flat_map(both_ways));
        }
    },
    meaning: "The digits on a line between two circles lie strictly between the digits in the circles.",
    ..RuleKind::named("between", "between line")
};
