//! No digit repeats on a long diagonal.

use super::{Cell, Ink, Kind, Pen, Stroke, pen};
use crate::sudoku::variant::Size;

const MEANING: &str = "No digit repeats on a marked diagonal.";
/// From a cell's centre to its corner.
const TO_A_CORNER: i32 = 70;

pub const RISING: Kind = Kind {
    family: "diagonal",
    compile: |_, grid| grid.distinct(&rising(grid.size)),
    meaning: MEANING,
    draw: |_, pen| draw(&rising(pen.puzzle.size), pen),
    ..Kind::named("rising", "rising diagonal")
};

pub const FALLING: Kind = Kind {
    family: "diagonal",
    compile: |_, grid| grid.distinct(&falling(grid.size)),
    meaning: MEANING,
    draw: |_, pen| draw(&falling(pen.puzzle.size), pen),
    ..Kind::named("falling", "falling diagonal")
};

fn rising(size: Size) -> Vec<Cell> {
    size.ray(Cell { row: size.side() as i16 - 1, column: 0 }, (-1, 1))
}

fn falling(size: Size) -> Vec<Cell> {
    size.ray(size.cell(0), (1, 1))
}

fn draw(cells: &[Cell], pen: &mut Pen) {
    let [first, last] = [cells[0], cells[cells.len() - 1]].map(pen::centre);
    let corners =
        [(first, last), (last, first)].map(|(end, far)| pen::towards(end, far, -TO_A_CORNER, 0));
    pen.touch(cells);
    pen.trace(&corners, Stroke::solid(Ink::BLUE, 5));
}
