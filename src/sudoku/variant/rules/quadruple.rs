//! Four cells hold each listed digit at least as often as it is listed.

use super::{Digits, Ink, Kind, Order, Stroke, has_no_such_digit, listed, only, pen};

const CELLS: usize = 4;
const RADIUS: i32 = 27;
const TYPE_SIZE: i32 = 22;

pub const QUADRUPLE: Kind = Kind {
    numbers: 0..=CELLS,
    cells: CELLS..=CELLS,
    order: Order::Any,
    fault: has_no_such_digit,
    compile: |rule, grid| {
        let mut cases = vec![[Digits::ANY; CELLS]];
        for &digit in &rule.numbers {
            let with_it_somewhere = |case: [Digits; CELLS]| {
                (0..CELLS).filter(move |&place| case[place] == Digits::ANY).map(move |place| {
                    let mut case = case;
                    case[place] = only(digit);
                    case
                })
            };
            cases = cases.into_iter().flat_map(with_it_somewhere).collect();
        }
        grid.cases(&rule.cells, cases);
    },
    meaning: "The digits in a circle at a corner are all in the four cells round it.",
    draw: |rule, pen| {
        let at @ (x, y) = pen::middle(&rule.cells);
        pen.on_top().disc(at, RADIUS, Ink::PAPER);
        pen.ring([at; 2], RADIUS, Stroke::FINE);
        let lines = rule.numbers.chunks(2);
        let top = y - (lines.len() as i32 - 1) * TYPE_SIZE / 2;
        for (line, digits) in (0..).zip(lines.map(listed)) {
            let size = TYPE_SIZE * 3 / (digits.len() as i32).max(3);
            pen.text((x, top + line * TYPE_SIZE), size, &digits, Ink::TEXT);
        }
    },
    ..Kind::named("quadruple", "quadruple")
};
