//! The rules whose clues stand in the margin.

use super::pen::{self, Ink, Pen, Stroke};
use crate::{
    picture::draw::CELL,
    sudoku::variant::{Cell, rules::Rule},
};

pub fn little_killer(rule: &Rule, pen: &mut Pen) {
    // In hundredths of the margin: the size of the sum, how far it is from the grid and along its
    // edge, and the reach of the arrow.
    const TYPE_SIZE: i32 = 48;
    const AWAY: i32 = 62;
    const ALONG: i32 = 36;
    const ARROW: i32 = 30;
    let (first, size, margin) = (rule.cells[0], pen.puzzle.size, pen.margin());
    let (down, right) = rule.diagonal_step(pen.puzzle).unwrap_or_default();
    let outside = first.moved((-down, -right));
    let (x, y) = pen::middle(&[first, outside]);
    let back = |across: i32, up: i32| {
        (x - i32::from(right) * across * margin / 100, y - i32::from(down) * up * margin / 100)
    };
    let reach = |is_within: bool| if is_within { ALONG } else { AWAY };
    let across = reach(size.contains(Cell { row: 0, ..outside }));
    let up = reach(size.contains(Cell { column: 0, ..outside }));
    let (tail, tip) = (back(ARROW, ARROW), back(ARROW / 5, ARROW / 5));
    pen.on_top().trace(&[tail, tip], Stroke::FINE);
    pen.arrowhead(tail, tip, margin * ARROW / 200, Stroke::FINE);
    pen.text(back(across, up), margin * TYPE_SIZE / 100, &rule.numbers[0].to_string(), Ink::TEXT);
}

/// The sum stands before its line. A second sum for the same line stands after it.
pub fn sandwich(rule: &Rule, pen: &mut Pen) {
    let is_second =
        pen.earlier.iter().any(|other| other.kind == rule.kind && other.cells == rule.cells);
    let mut ends = [rule.cells[0], rule.cells[rule.cells.len() - 1]].map(pen::centre);
    ends.rotate_left(is_second.into());
    let margin = pen.margin();
    let at = pen::towards(ends[0], ends[1], -(CELL + margin * 9 / 10) / 2, 0);
    pen.on_top().text(at, margin / 2, &rule.numbers[0].to_string(), Ink::TEXT);
}
