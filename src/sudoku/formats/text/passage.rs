//! Holds back lines that may be the rows of a grid, until their layout shows its size.

use super::{NumberedLines, annotation::Annotation};
use crate::sudoku::{
    formats::{
        grid::size::{self, LONGEST_PASSAGE, Sizing},
        limits::LINE_LIMIT,
        normalize::normalize,
        token::Notation,
    },
    variant::formats::iss,
};

#[derive(Default)]
pub struct Passage {
    /// They include the borders, blank lines and comments between rows.
    lines: NumberedLines,
}

impl Passage {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.lines.len() >= LONGEST_PASSAGE
    }

    pub fn may_start_with(raw: &str) -> bool {
        let is_border = raw.contains("+-") || raw.contains('─');
        !is_border && is_like_a_row(raw) && Annotation::of(raw.trim()).is_none()
    }

    /// Holds the line if it can be part of a grid, and says whether it did.
    pub fn takes(&mut self, number: u64, raw: &str) -> bool {
        let is_taken = raw.len() <= LINE_LIMIT
            && match Annotation::of(raw.trim()) {
                Some(annotation) => matches!(annotation, Annotation::Comment(_)),
                None => {
                    !raw.contains(char::is_alphanumeric)
                        || normalize(raw).trim_start().starts_with("+-")
                        || is_like_a_row(raw)
                }
            };
        self.lines.extend(is_taken.then(|| (number, raw.into())));
        is_taken
    }

    /// `present` is the notation of the grid before it.
    pub fn finish(self, present: Notation) -> (Sizing, NumberedLines) {
        let lines = self.lines.iter().map(|(number, line)| (*number, line.as_str()));
        let rows: Vec<_> =
            lines.filter(|(_, line)| Annotation::of(line.trim()).is_none()).collect();
        (size::find(&rows, present), self.lines)
    }
}

fn is_like_a_row(raw: &str) -> bool {
    let text = normalize(raw);
    !size::sides(&text).is_empty() && !iss::starts(text.trim())
}
