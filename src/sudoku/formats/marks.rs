//! The two ways in which formats write one cell's pencil marks.

use crate::sudoku::{
    Digits,
    variant::{Size, formats::Symbols},
};

/// Reads a classic's mask, whose bit 0 is the digit 1. Gives `None` if a bit stands for no digit.
pub fn marks_of_mask(mask: u32) -> Option<Digits> {
    Some(Digits(mask)).filter(|&marks| Size::CLASSIC.digits().covers(marks))
}

/// Gives `None` unless the text is nothing but digits, each at most once. A is 10.
pub fn marks_of_digits(text: &str) -> Option<Digits> {
    let marks: Digits = text.chars().map(|it| Symbols::USUAL.digit(it)).collect::<Option<_>>()?;
    (marks.len() == text.len()).then_some(marks)
}
