//! The rules that are drawn by outlining or shading their cells.

use super::pen::{self, Ink, Pen, Stroke};
use crate::sudoku::variant::{
    Cell,
    rules::{self, Rule},
};

pub fn cage(rule: &Rule, pen: &mut Pen) {
    // The outline is this far from the cells' edges, and further for each cage that it overlaps.
    const INSET: i32 = 10;
    const FURTHER: i32 = 5;
    const MOST_FURTHER: usize = 3;
    // From the centre of a cell to the middle of the sum's left edge.
    const SUM_PLACE: (i32, i32) = (-45, -32);
    // A large grid is seen smaller, so it gets bolder dashes and larger sums.
    let (dashes, type_size) = match pen.puzzle.side() {
        ..=10 => (Stroke { dashes: "6 8.5", ..Stroke::solid(Ink::TEXT, 3) }, 29),
        _ => (Stroke { dashes: "9 11", ..Stroke::solid(Ink::TEXT, 4) }, 35),
    };
    let cells = rule.cells_once();
    let size = pen.puzzle.size;
    let mut is_inside = vec![false; size.area()];
    cells.iter().for_each(|&cell| is_inside[size.index(cell)] = true);
    let others = pen.earlier.iter().filter(|other| other.kind == rule.kind);
    let overlapped: Vec<&Rule> = others
        .filter(|other| other.cells.iter().any(|&cell| is_inside[size.index(cell)]))
        .collect();
    let inset = INSET + FURTHER * overlapped.len().min(MOST_FURTHER) as i32;
    pen.on_top().outline(&cells, inset, dashes);
    pen.figure.takes_a_corner = true;

    // Each sum stands in the cell that its cage is named for, after any others that are there.
    let sum_of = |cage: &Rule| cage.number().filter(|&sum| sum != 0).map(|sum| sum.to_string());
    let width = |sum: &String| sum.len() as i32 * type_size * 3 / 5;
    let sharing = overlapped.iter().filter(|other| other.named_cell() == rule.named_cell());
    let taken: i32 = sharing.filter_map(|other| sum_of(other)).map(|sum| width(&sum) + INSET).sum();
    if let Some(sum) = sum_of(rule) {
        let (x, y) = pen::centre(cells[0]);
        pen.label((x + SUM_PLACE.0 + taken + width(&sum) / 2, y + SUM_PLACE.1), type_size, &sum);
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
