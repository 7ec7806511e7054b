//! The rules that are drawn as lines.

use super::pen::{self, Ink, Pen, Stroke};
use crate::sudoku::variant::rules::{self, Rule};

pub fn arrow(rule: &Rule, pen: &mut Pen) {
    // Only an arrow with a pill has a number, which is the pill's length.
    let (head, shaft) = rule.cells.split_at(rule.number().unwrap_or(1) as usize);
    let (first, last) = (head[0], head[head.len() - 1]);
    if first.row == last.row || first.column == last.column {
        pen.ring([first.min(last), first.max(last)].map(pen::centre), pen::RING, Stroke::THIN);
    } else {
        pen.outline(head, pen::RING / 4, Stroke::THIN);
    }
    let nearest = head
        .iter()
        .min_by_key(|cell| (cell.row - shaft[0].row).abs() + (cell.column - shaft[0].column).abs());
    let root = pen::centre(*nearest.unwrap_or(&first));
    let mut points = vec![pen::towards(root, pen::centre(shaft[0]), pen::RING, 0)];
    points.extend(shaft.iter().copied().map(pen::centre));
    // The tip goes past the centre, so that a digit doesn't hide it.
    let (from, end) = (points[points.len() - 2], points[points.len() - 1]);
    points.push(pen::towards(end, from, -pen::BARB * 3 / 2, 0));
    pen.trace(&points, Stroke::THIN);
    pen.arrowhead(from, points[points.len() - 1], pen::BARB, Stroke::THIN);
}

pub fn between(rule: &Rule, pen: &mut Pen) {
    let mut points: Vec<_> = rule.cells.iter().copied().map(pen::centre).collect();
    let last = points.len() - 1;
    let ends = [(0, points[0], points[1]), (last, points[last], points[last - 1])];
    for (place, end, next) in ends {
        pen.ring([end; 2], pen::RING, Stroke::THIN);
        points[place] = pen::towards(end, next, pen::RING, 0);
    }
    pen.trace(&points, Stroke::THIN);
}

pub fn diagonal(rule: &Rule, pen: &mut Pen) {
    const CENTRE_TO_CORNER: i32 = 70;
    let size = pen.puzzle.size;
    let cells =
        if rule.kind == &rules::RISING { rules::rising(size) } else { rules::falling(size) };
    let [first, last] = [cells[0], cells[cells.len() - 1]].map(pen::centre);
    let corners = [(first, last), (last, first)]
        .map(|(end, far)| pen::towards(end, far, -CENTRE_TO_CORNER, 0));
    pen.touch(&cells);
    pen.trace(&corners, Stroke::solid(Ink::BLUE, 5));
}

pub fn palindrome(rule: &Rule, pen: &mut Pen) {
    const DOTS: Stroke = Stroke { dashes: "0 20", ..Stroke::solid(Ink::ORANGE, 16) };
    pen.line(&rule.cells, DOTS);
}

pub fn region_sum(rule: &Rule, pen: &mut Pen) {
    const DASHES: Stroke = Stroke { dashes: "26 24", ..Stroke::solid(Ink::BLUE, 14) };
    pen.line(&rule.cells, DASHES);
}

/// Its darker edge tells it from a thermometer without colour.
pub fn renban(rule: &Rule, pen: &mut Pen) {
    const WIDTH: i32 = 30;
    pen.line(&rule.cells, Stroke::solid(Ink::SLATE, WIDTH + 4));
    pen.line(&rule.cells, Stroke::solid(Ink::PURPLE, WIDTH));
}

pub fn thermo(rule: &Rule, pen: &mut Pen) {
    const STEM: Stroke = Stroke::solid(Ink::GREY, 28);
    pen.line(&rule.cells, STEM);
    pen.disc(pen::centre(rule.cells[0]), pen::RING, Ink::GREY);
}

pub fn whisper(rule: &Rule, pen: &mut Pen) {
    const LINE: Stroke = Stroke::solid(Ink::GREEN, 14);
    pen.line(&rule.cells, LINE);
    // Lines with different gaps each show their own.
    if pen.puzzle.rules_of(rule.kind).any(|other| other.numbers != rule.numbers) {
        let at = pen::middle(&rule.cells[..rule.cells.len().min(2)]);
        pen.on_top().label(at, pen::SMALL_TYPE, &rule.numbers[0].to_string());
    }
}
