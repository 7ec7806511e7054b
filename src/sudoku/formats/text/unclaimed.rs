//! Tracks the lines that belong to nothing yet, so that none is dropped without an error.

use crate::sudoku::formats::{
    error::ReadError,
    record::{Record, Span},
};

/// No more lines than this wait to learn whether they are a comment.
const MOST_WAITING: usize = 1000;

#[derive(Default)]
pub struct UnclaimedLines {
    /// The lines that nothing has claimed yet, in order.
    open: Vec<u64>,
}

impl UnclaimedLines {
    pub fn enter(&mut self, line: u64) {
        self.open.push(line);
    }

    /// Marks these lines as part of a record, a title or a comment.
    pub fn claim(&mut self, lines: &Span) {
        let start = self.open.partition_point(|line| line < lines.start());
        let end = self.open.partition_point(|line| line <= lines.end());
        self.open.drain(start..end.max(start));
    }

    /// Gives an error for each line above this one that was never claimed.
    pub fn close_before(&mut self, line: u64) -> impl Iterator<Item = Record> + use<'_> {
        let end = self.open.partition_point(|&open| open < line);
        self.open.drain(..end).map(|line| Record::refused(line, ReadError::NoPuzzleInLine))
    }

    pub fn is_long(&self) -> bool {
        self.open.len() > MOST_WAITING
    }

    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }
}
