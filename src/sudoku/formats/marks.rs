//! The two ways in which formats write one cell's pencil marks.

use crate::sudoku::{Candidates, Digit};

/// Reads a mask whose bit 0 is the digit 1. Gives `None` if a bit stands for no digit.
pub fn marks_of_mask(mask: u32) -> Option<Candidates> {
    u16::try_from(mask).ok().filter(|&mask| mask <= Candidates::ALL.bits()).map(Candidates::from)
}

/// Gives `None` unless the text is nothing but digits from 1 to 9, each at most once.
pub fn marks_of_digits(text: &str) -> Option<Candidates> {
    let marks: Candidates = text.chars().map(Digit::from_char).collect::<Option<_>>()?;
    (marks.len() == text.len()).then_some(marks)
}
