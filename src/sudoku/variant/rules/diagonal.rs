//! No digit repeats on a long diagonal.

use super::{Cell, Kind};

pub const RISING: Kind = Kind {
    family: "diagonal",
    compile: |_, grid| {
        let corner = Cell { row: grid.size.side() as i16 - 1, column: 0 };
        grid.distinct(&grid.size.ray(corner, (-1, 1)));
    },
    ..Kind::named("rising", "rising diagonal")
};

pub const FALLING: Kind = Kind {
    family: "diagonal",
    compile: |_, grid| grid.distinct(&grid.size.ray(grid.size.cell(0), (1, 1))),
    ..Kind::named("falling", "falling diagonal")
};
