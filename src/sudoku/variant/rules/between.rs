//! The inner digits of a line lie strictly between those at its ends.

use super::{Digits, Kind, MANY, Order, Stroke, pen};

pub const BETWEEN: Kind = Kind {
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
    draw: |rule, pen| {
        let mut points: Vec<_> = rule.cells.iter().copied().map(pen::centre).collect();
        let last = points.len() - 1;
        let ends = [(0, points[0], points[1]), (last, points[last], points[last - 1])];
        for (place, end, next) in ends {
            pen.ring([end; 2], pen::RING, Stroke::THIN);
            points[place] = pen::towards(end, next, pen::RING, 0);
        }
        pen.trace(&points, Stroke::THIN);
    },
    ..Kind::named("between", "between line")
};
