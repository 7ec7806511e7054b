//! The inner digits of a line lie strictly between those at its ends.

use super::{Digits, Kind, MANY};

pub const BETWEEN: Kind = Kind {
    cells: 2..=MANY,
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
    ..Kind::named("between", "between line")
};
