//! Neighbours on a line differ by at least its number.

use super::{Kind, MANY};

pub const WHISPER: Kind = Kind {
    numbers: 1..=1,
    cells: 1..=MANY,
    compile: |rule, grid| grid.pairs(rule.steps(), |a, b| (a - b).abs() >= rule.numbers[0].into()),
    ..Kind::named("whisper", "whisper line")
};
