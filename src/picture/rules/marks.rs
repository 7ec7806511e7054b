//! The rules that are drawn as a small mark in a cell, on an edge or at a corner.

use super::pen::{self, Ink, Pen, Stroke};
use crate::sudoku::variant::rules::{self, Rule};

/// How far from a cell's centre the signs of a minimum or a maximum begin and end.
const SIGN_INNER: i32 = 33;
const SIGN_OUTER: i32 = 44;

pub fn white_dot(rule: &Rule, pen: &mut Pen) {
    dot(rule, pen, rules::USUAL_DIFFERENCE, [Ink::WHITE, Ink::BLACK]);
}

pub fn black_dot(rule: &Rule, pen: &mut Pen) {
    dot(rule, pen, rules::USUAL_RATIO, [Ink::BLACK, Ink::WHITE]);
}

/// A dot shows its number only if that isn't the usual one.
fn dot(rule: &Rule, pen: &mut Pen, usual: i32, [fill, print]: [Ink; 2]) {
    const RADIUS: i32 = 12;
    const NUMBERED_RADIUS: i32 = 16;
    let (edge, number) = (pen.edge(&rule.cells), rule.number().filter(|&own| own != usual));
    let radius = if number.is_some() { NUMBERED_RADIUS } else { RADIUS };
    pen.disc(edge, radius, fill);
    pen.ring([edge; 2], radius, Stroke::FINE);
    if let Some(number) = number {
        pen.text(edge, radius * 3 / 2, &number.to_string(), print);
    }
}

pub fn xv(rule: &Rule, pen: &mut Pen) {
    const TYPE_SIZE: i32 = 36;
    const V: i32 = 5;
    let edge = pen.edge(&rule.cells);
    pen.label(edge, TYPE_SIZE, if rule.number() == Some(V) { "V" } else { "X" });
}

pub fn greater_than(rule: &Rule, pen: &mut Pen) {
    let (edge, greater) = (pen.edge(&rule.cells), pen::centre(rule.cells[0]));
    let tip = pen::towards(edge, greater, -pen::BARB / 2, 0);
    pen.disc(edge, pen::BARB * 3 / 4, Ink::PAPER);
    pen.arrowhead(greater, tip, pen::BARB, Stroke { width: 4, ..Stroke::FINE });
}

pub fn minimum(rule: &Rule, pen: &mut Pen) {
    signs_to_neighbours(rule, pen, [SIGN_OUTER, SIGN_INNER]);
}

pub fn maximum(rule: &Rule, pen: &mut Pen) {
    signs_to_neighbours(rule, pen, [SIGN_INNER, SIGN_OUTER]);
}

fn signs_to_neighbours(rule: &Rule, pen: &mut Pen, [base, tip]: [i32; 2]) {
    pen.shade(&rule.cells, 0, Ink::GREY);
    for pair in rules::with_neighbours(rule, pen.puzzle) {
        let [own, other] = pair.map(pen::centre);
        let at = |along, aside| pen::towards(own, other, along, aside);
        let spread = SIGN_OUTER - SIGN_INNER;
        pen.on_top().trace(&[at(base, spread), at(tip, 0), at(base, -spread)], Stroke::FINE);
    }
}

pub fn odd(rule: &Rule, pen: &mut Pen) {
    pen.disc(pen::centre(rule.cells[0]), pen::RING, Ink::GREY);
}

pub fn even(rule: &Rule, pen: &mut Pen) {
    const INSET: i32 = 12;
    pen.shade(&rule.cells, INSET, Ink::GREY);
}

pub fn candidates(rule: &Rule, pen: &mut Pen) {
    const BELOW_CENTRE: i32 = 38;
    // The list's length times the size of its type is at most this.
    const ROOM: i32 = 150;
    let ((x, y), list) = (pen::centre(rule.cells[0]), listed(&rule.numbers));
    let size = (ROOM / list.len().max(1) as i32).min(pen::SMALL_TYPE * 3 / 4);
    pen.on_top().text((x, y + BELOW_CENTRE), size, &list, Ink::TEXT);
}

pub fn quadruple(rule: &Rule, pen: &mut Pen) {
    const RADIUS: i32 = 27;
    const TYPE_SIZE: i32 = 22;
    let at @ (x, y) = pen::middle(&rule.cells);
    pen.on_top().disc(at, RADIUS, Ink::PAPER);
    pen.ring([at; 2], RADIUS, Stroke::FINE);
    let lines = rule.numbers.chunks(2);
    let top = y - (lines.len() as i32 - 1) * TYPE_SIZE / 2;
    for (line, digits) in (0..).zip(lines.map(listed)) {
        let size = TYPE_SIZE * 3 / (digits.len() as i32).max(3);
        pen.text((x, top + line * TYPE_SIZE), size, &digits, Ink::TEXT);
    }
}

/// Small numbers, run together if each is one digit.
fn listed(numbers: &[u16]) -> String {
    let gap = if numbers.iter().any(|&number| number > 9) { " " } else { "" };
    numbers.iter().map(u16::to_string).collect::<Vec<_>>().join(gap)
}
