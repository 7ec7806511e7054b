//! The rules that are drawn by outlining or shading their cells.

use super::pen::{self, Ink, Pen, Stroke};
use crate::sudoku::variant::{
    Cell,
    rules::{self, Rule},
};

pub fn cage(rule: &Rule, pen: &mut Pen) {
    const DASHES: Stroke = Stroke { dashes: "6 6.5", ..Stroke::solid(Ink::TEXT, 2) };
    // The outline is this far from the cells' edges, and further for each cage that it overlaps.
    const INSET: i32 = 8;
    const FURTHER: i32 = 5;
    const MOST_FURTHER: usize = 3;
    // From the centre of a cell to the middle of the sum's left edge.
    const SUM_PLACE: (i32, i32) = (-46, -33);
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

pub fn extra_region(rule: &Rule, pen: &mut Pen) {
    shaded_region(&rule.cells_once(), pen);
}

pub fn windoku(_: &Rule, pen: &mut Pen) {
    for window in rules::windows(pen.puzzle.size) {
        pen.touch(&window);
        shaded_region(&window, pen);
    }
}

/// The outline tells apart two regions that touch.
fn shaded_region(cells: &[Cell], pen: &mut Pen) {
    const INSET: i32 = 7;
    pen.shade(cells, 0, Ink::WASH);
    pen.outline(cells, INSET, Stroke::solid(Ink::SLATE, 2));
}

/// The two cells share a letter.
pub fn clone(rule: &Rule, pen: &mut Pen) {
    const LETTERS: usize = 26;
    // The letter is this far right of a cell's centre, and as far down.
    const LETTER_PLACE: i32 = 33;
    let place = pen.earlier.iter().filter(|other| other.kind == rule.kind).count();
    let letter = char::from(b'A' + (place % LETTERS) as u8);
    let name = letter.to_string().repeat(1 + (place / LETTERS).min(2));
    pen.shade(&rule.cells, 0, Ink::WASH);
    for (x, y) in rule.cells.iter().copied().map(pen::centre) {
        pen.on_top().text((x + LETTER_PLACE, y + LETTER_PLACE), pen::SMALL_TYPE, &name, Ink::TEXT);
    }
}
