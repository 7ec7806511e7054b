//! The rules that are drawn as a small mark in a cell, on an edge or at a corner.

use super::pen::{self, Ink, Pen, Stroke};
use crate::sudoku::{
    variant::rules::{self, Rule},
    words,
};

/// A greater digit is written as two numerals.
const LAST_NUMERAL: usize = 9;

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
    let gap = if pen.puzzle.side() > LAST_NUMERAL { " " } else { "" };
    let ((x, y), list) = (pen::centre(rule.cells[0]), words::joined(&rule.numbers, gap));
    let size = (ROOM / list.len().max(1) as i32).min(pen::SMALL_TYPE * 3 / 4);
    pen.on_top().text((x, y + BELOW_CENTRE), size, &list, Ink::TEXT);
}

pub fn quadruple(rule: &Rule, pen: &mut Pen) {
    const RADIUS: i32 = 29;
    const TYPE_SIZE: i32 = 23;
    // Each digit has a place of its own, this far from the middle, so that 1 and 6 aren't 16.
    const OFFSET: i32 = 11;
    let at @ (x, y) = pen::middle(&rule.cells);
    pen.on_top().disc(at, RADIUS, Ink::PAPER);
    pen.ring([at; 2], RADIUS, Stroke::FINE);
    let places: &[(i32, i32)] = match rule.numbers.len() {
        1 => &[(0, 0)],
        2 => &[(0, -1), (0, 1)],
        3 => &[(-1, -1), (1, -1), (0, 1)],
        _ => &[(-1, -1), (1, -1), (-1, 1), (1, 1)],
    };
    for (&(right, down), &digit) in places.iter().zip(&rule.numbers) {
        let is_crowded = right != 0 && usize::from(digit) > LAST_NUMERAL;
        let size = if is_crowded { TYPE_SIZE * 2 / 3 } else { TYPE_SIZE };
        pen.text(
            (x + right * (OFFSET + 1), y + down * OFFSET),
            size,
            &digit.to_string(),
            Ink::TEXT,
        );
    }
}
