//! The parts of a move's sentence that are the same for every kind of puzzle.

use std::fmt::Display;

use crate::sudoku::words;

pub fn only_place(cell: impl Display, digit: impl Display, unit: impl Display) -> String {
    format!("{cell} is the only place for {digit} in {unit}")
}

pub fn guess<D: Display>(
    cell: impl Display,
    digit: D,
    options: impl Iterator<Item = D> + Copy,
    depth: impl Display,
) -> String {
    let among = match options.count() {
        1 => "its only candidate".into(),
        _ => format!("one of {}", words::list(options, "and")),
    };
    format!("Guess {digit} in {cell}, {among} (depth {depth})")
}

pub fn no_place(digit: impl Display, unit: impl Display) -> String {
    format!("No place is left for {digit} in {unit}")
}

pub fn all_tried(cell: impl Display) -> String {
    format!("Every candidate of {cell} has failed")
}

pub fn backtrack(dead_end: impl Display, cell: impl Display, digit: impl Display) -> String {
    format!("{dead_end}: take back the {digit} in {cell}")
}

// These finish the sentence "The guess 4 in r1c2 failed: …".

pub fn left_nothing(cell: impl Display) -> String {
    format!("it left nothing to fit {cell}")
}

pub fn left_no_place(digit: impl Display, unit: impl Display) -> String {
    format!("it left no place for {digit} in {unit}")
}

pub fn none_worked(cell: impl Display) -> String {
    format!("no digit then worked in {cell}")
}
