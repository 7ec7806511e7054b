//! A line reads the same from either end.

use super::{Kind, MANY};

pub const PALINDROME: Kind = Kind {
    cells: 1..=MANY,
    compile: |rule, grid| {
        let pairs = rule.cells.iter().zip(rule.cells.iter().rev()).take(rule.cells.len() / 2);
        grid.pairs(pairs.map(|(&near, &far)| [near, far]), |near, far| near == far);
    },
    ..Kind::named("palindrome", "palindrome")
};
