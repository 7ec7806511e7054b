//! Four cells hold each listed digit at least as often as it is listed.

use super::{Digits, Order, RuleKind, has_no_such_digit, only};

const CELLS: usize = 4;

pub const QUADRUPLE: RuleKind = RuleKind {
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
    ..RuleKind::named("quadruple", "quadruple")
};
