//! Keeps lines from being lost. Each is entered as it comes, and is reported unless it is claimed.

use std::ops::RangeInclusive;

use crate::sudoku::formats::Record;

/// The first and last lines of something.
pub type Span = RangeInclusive<u64>;

/// No more lines than this wait to learn whether they are a comment.
const MOST_WAITING: usize = 1000;

#[derive(Default)]
pub struct Ledger {
    /// The lines that nothing has claimed yet, in order.
    open: Vec<u64>,
}

impl Ledger {
    pub fn enter(&mut self, line: u64) {
        self.open.push(line);
    }

    /// These lines are part of a record, a title or a comment.
    pub fn claim(&mut self, lines: &Span) {
        let start = self.open.partition_point(|line| line < lines.start());
        let end = self.open.partition_point(|line| line <= lines.end());
        self.open.drain(start..end.max(start));
    }

    /// A report for each line above this one that was never claimed.
    pub fn close_before(&mut self, line: u64) -> impl Iterator<Item = Record> + use<'_> {
        let end = self.open.partition_point(|&open| open < line);
        self.open.drain(..end).map(|line| Record::refused(line, "this line holds no puzzle"))
    }

    pub fn is_long(&self) -> bool {
        self.open.len() > MOST_WAITING
    }

    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }
}
