//! Lists in the sentences that explain steps.

use crate::sudoku::words;

/// A sentence lists no more alternatives than this.
pub const MOST_NAMED: usize = 4;

pub fn and<T: std::fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    words::list(items, "and")
}

pub fn or<T: std::fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    words::list(items, "or")
}
