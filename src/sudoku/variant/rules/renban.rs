//! A line holds a run of consecutive digits, in any order.

use super::{Digits, Kind, MANY};

pub const RENBAN: Kind = Kind {
    cells: 1..=MANY,
    compile: |rule, grid| {
        let cells = rule.cells_once();
        let (length, side) = (cells.len() as i32, grid.size.side() as i32);
        grid.one_of(
            &cells,
            (length..=side).map(|top| Digits::range(top - length + 1, top)).collect(),
        );
    },
    ..Kind::named("renban", "renban line")
};
