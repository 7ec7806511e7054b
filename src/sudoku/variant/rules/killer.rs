//! The digits of a cage differ, and add up to its sum if it has one.

use super::{Ink, Kind, MANY, Order, Pen, Rule, Stroke, pen};

const DASHES: Stroke = Stroke { dashes: "6 6.5", ..Stroke::solid(Ink::TEXT, 2) };
/// How far the outline is from the cells' edges, and how much further for each cage that it overlaps.
const INSET: i32 = 8;
const FURTHER: i32 = 5;
const MOST_FURTHER: usize = 3;
/// From the centre of a cell to where a sum starts, and to its middle.
const SUM_PLACE: (i32, i32) = (-46, -33);

pub const KILLER: Kind = Kind {
    numbers: 0..=1,
    cells: 1..=MANY,
    order: Order::Any,
    compile: |rule, grid| match rule.number() {
        None | Some(0) => grid.distinct(&rule.cells_once()),
        Some(sum) => grid.cage(&rule.cells_once(), sum),
    },
    meaning: "The digits in a dashed cage differ, and add up to the sum in its corner, if it has one.",
    draw,
    ..Kind::named("killer", "cage")
};

fn draw(rule: &Rule, pen: &mut Pen) {
    let cells = rule.cells_once();
    let size = pen.puzzle.size;
    let mut is_inside = vec![false; size.area()];
    cells.iter().for_each(|&cell| is_inside[size.index(cell)] = true);
    let others = pen.earlier.iter().filter(|other| other.kind == rule.kind);
    let overlapped: Vec<&Rule> = others
        .filter(|other| other.cells.iter().any(|&cell| is_inside[size.index(cell)]))
        .collect();
    let inset = INSET + FURTHER * overlapped.len().min(MOST_FURTHER) as i32;
    pen.on_top().outline(&cells, inset, DASHES);
    pen.figure.takes_a_corner = true;

    let is_free = |cell: &&_| overlapped.iter().all(|other| other.cells.iter().min() != Some(cell));
    let (x, y) = pen::centre(*cells.iter().find(is_free).unwrap_or(&cells[0]));
    if let Some(sum) = rule.number().filter(|&sum| sum != 0).map(|sum| sum.to_string()) {
        let half_width = sum.len() as i32 * pen::SMALL_TYPE * 3 / 10;
        pen.label((x + SUM_PLACE.0 + half_width, y + SUM_PLACE.1), pen::SMALL_TYPE, &sum);
    }
}
