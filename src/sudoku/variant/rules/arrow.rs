//! The digits along an arrow add up to its circle, or to the number in its pill.

use super::{Cell, Kind, MANY, Order, Pen, Stroke, pen, weighted};

const PILL_LENGTHS: [i32; 2] = [2, 3];

/// The circle comes first.
pub const ARROW: Kind = Kind {
    cells: 2..=MANY,
    order: Order::AnyAfterHead,
    compile: |rule, grid| {
        let (circle, shaft) = rule.cells.split_at(1);
        grid.sum(weighted(shaft, 1).chain(weighted(circle, -1)), 0);
    },
    meaning: "The digits along an arrow add up to the digit in its circle.",
    draw: |rule, pen| draw(rule.cells.split_at(1), pen),
    ..Kind::named("arrow", "arrow")
};

/// Its number is the pill's length. The pill comes first, from its most significant digit.
pub const PILL_ARROW: Kind = Kind {
    numbers: 1..=1,
    cells: 3..=MANY,
    order: Order::AnyAfterHead,
    fault: |rule, _| match rule.number()? {
        length if !PILL_LENGTHS.contains(&length) => Some("needs a pill of 2 or 3 cells".into()),
        length => (rule.cells.len() <= length as usize).then(|| "has no shaft".into()),
    },
    compile: |rule, grid| {
        let (pill, shaft) = rule.cells.split_at(rule.numbers[0].into());
        grid.sum(weighted(shaft, 1).chain(pill.iter().rev().copied().zip([-1, -10, -100])), 0);
    },
    meaning: "The digits along an arrow add up to the number in its pill, read across or down.",
    draw: |rule, pen| draw(rule.cells.split_at(rule.numbers[0].into()), pen),
    ..Kind::named("pill-arrow", "arrow")
};

fn draw((head, shaft): (&[Cell], &[Cell]), pen: &mut Pen) {
    let (first, last) = (head[0], head[head.len() - 1]);
    if first.row == last.row || first.column == last.column {
        pen.ring([first.min(last), first.max(last)].map(pen::centre), pen::RING, Stroke::THIN);
    } else {
        pen.outline(head, pen::RING / 4, Stroke::THIN);
    }
    let distance =
        |cell: &&Cell| (cell.row - shaft[0].row).abs() + (cell.column - shaft[0].column).abs();
    let root = pen::centre(*head.iter().min_by_key(distance).unwrap_or(&first));
    let mut points = vec![pen::towards(root, pen::centre(shaft[0]), pen::RING, 0)];
    points.extend(shaft.iter().copied().map(pen::centre));
    // The tip goes past the centre, so that a digit doesn't hide it.
    let (from, end) = (points[points.len() - 2], points[points.len() - 1]);
    points.push(pen::towards(end, from, -pen::BARB * 3 / 2, 0));
    pen.trace(&points, Stroke::THIN);
    pen.arrowhead(from, points[points.len() - 1], pen::BARB, Stroke::THIN);
}
