//! The digits of a thermometer rise from its bulb.

use super::{Digits, MANY, RuleKind};

/// The bulb comes first.
pub const THERMO: RuleKind = RuleKind {
    cells: 1..=MANY,
    compile: |rule, grid| {
        let spare = grid.size.side() as i32 - rule.cells.len() as i32;
        for (least, &cell) in (1..).zip(&rule.cells) {
            grid.limit(cell, Digits::range(least, least + spare));
        }
        for gap in (1..rule.cells.len()).filter(|_| spare >= 0) {
            let pairs = rule.cells.iter().zip(&rule.cells[gap..]).map(|(&low, &high)| [low, high]);
            grid.pairs(pairs, |low, high| high - low >= gap as i32);
        }
    },
    meaning: "The digits on a thermometer rise from its bulb.",
    ..RuleKind::named("thermo", "thermometer")
};
