//! One digit is greater than its neighbour, or than all of them.

use super::{Cell, Draft, Ink, Kind, Pen, Rule, Stroke, pen};

/// How far from a cell's centre the signs of a minimum or a maximum begin and end.
const SIGN_INNER: i32 = 33;
const SIGN_OUTER: i32 = 44;

/// The first cell is the greater.
pub const GREATER_THAN: Kind = Kind {
    cells: 2..=2,
    compile: |rule, grid| grid.pairs(rule.steps(), |first, second| first > second),
    meaning: "A sign between two cells points to the smaller digit.",
    draw: |rule, pen| {
        let (edge, greater) = (pen.edge(&rule.cells), pen::centre(rule.cells[0]));
        let tip = pen::towards(edge, greater, -pen::BARB / 2, 0);
        pen.disc(edge, pen::BARB * 3 / 4, Ink::PAPER);
        pen.arrowhead(greater, tip, pen::BARB, Stroke { width: 4, ..Stroke::FINE });
    },
    ..Kind::named("greater-than", "greater-than sign")
};

pub const MINIMUM: Kind = Kind {
    family: "min-max",
    cells: 1..=1,
    compile: |rule, grid| grid.pairs(with_neighbours(rule, grid.puzzle), |own, other| own < other),
    meaning: "A cell with signs that point inwards is less than each neighbour that they face.",
    draw: |rule, pen| draw_extreme(rule, pen, [SIGN_OUTER, SIGN_INNER]),
    ..Kind::named("minimum", "minimum")
};

pub const MAXIMUM: Kind = Kind {
    family: "min-max",
    cells: 1..=1,
    compile: |rule, grid| grid.pairs(with_neighbours(rule, grid.puzzle), |own, other| own > other),
    meaning: "A cell with signs that point outwards is greater than each neighbour that they face.",
    draw: |rule, pen| draw_extreme(rule, pen, [SIGN_INNER, SIGN_OUTER]),
    ..Kind::named("maximum", "maximum")
};

/// The rule's cell with each neighbour that lacks the same mark.
fn with_neighbours(rule: &Rule, puzzle: &Draft) -> Vec<[Cell; 2]> {
    let is_bare = |&cell: &Cell| puzzle.rules_of(rule.kind).all(|mark| mark.cells != [cell]);
    puzzle
        .size
        .neighbours(rule.cells[0])
        .filter(is_bare)
        .map(|other| [rule.cells[0], other])
        .collect()
}

fn draw_extreme(rule: &Rule, pen: &mut Pen, [base, tip]: [i32; 2]) {
    pen.shade(&rule.cells, 0, Ink::GREY);
    for pair in with_neighbours(rule, pen.puzzle) {
        let [own, other] = pair.map(pen::centre);
        let at = |along, aside| pen::towards(own, other, along, aside);
        let spread = SIGN_OUTER - SIGN_INNER;
        pen.on_top().trace(&[at(base, spread), at(tip, 0), at(base, -spread)], Stroke::FINE);
    }
}
