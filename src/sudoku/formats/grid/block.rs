//! Gathers rows until they can be read.
//!
//! Rules and blank lines cut the rows into paragraphs, and a grid is whole paragraphs that add up to
//! nine rows. So a grid that lacks a row can't borrow one from the next.

use std::mem;

use super::{
    Found,
    row::Row,
    split::{self, written},
};
use crate::sudoku::formats::spot;

/// Rows with no gap between them are read before their end once they hold this many bytes.
const MOST_HELD: usize = 1 << 20;
const ONE_ROW_SHORT: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    Blank,
    Rule,
    /// Bars and spaces alone. In a ruled grid it is a row that lost its cells.
    Spacer,
    /// Text, which ends a grid, and may be one of its rows gone bad.
    Words,
    /// Anything else that no grid can go on past.
    End,
}

#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    /// Where the last paragraph starts.
    paragraph: usize,
    bytes: usize,
    first_gap: Option<Gap>,
    /// The rows still to come of a grid that text broke in two. They must not start the next.
    owed: usize,
    /// A line that was taken for a caption. It is the first row if the grid below lacks one.
    caption: Option<Row>,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// What this row completes.
    pub fn push(&mut self, row: Row) -> Vec<Found> {
        let mut found = Vec::new();
        if self
            .rows
            .last()
            .is_some_and(|last| (last.is_doubtful() || row.is_doubtful()) && !row.is_like(last))
        {
            found = self.gap(Gap::Words);
        } else if row.is_whole()
            && let Some(caption) = self.take_caption()
        {
            found = self.gap(Gap::End);
            self.caption = Some(caption.clone());
            found.push(Found::Words(caption));
        }
        self.bytes += row.text.len() + 1;
        let ends_broken_grid =
            row.filler.is_some() && self.owed > 0 && self.rows.len() == self.owed;
        self.rows.push(row);
        if ends_broken_grid || self.bytes > MOST_HELD && self.rows.len().is_multiple_of(9) {
            found.extend(self.gap(Gap::End));
        }
        found
    }

    /// Takes back the last row, if it is only a number or a date where a grid would start.
    pub fn take_caption(&mut self) -> Option<Row> {
        let starts_grid = self.rows.len() % 9 == 1 && self.owed == 0;
        let caption = self.rows.pop_if(|row| starts_grid && !row.is_doubtful() && row.is_caption());
        self.paragraph = self.paragraph.min(self.rows.len());
        caption
    }

    /// What this gap completes.
    pub fn gap(&mut self, gap: Gap) -> Vec<Found> {
        if self.rows.is_empty() {
            self.owed = if gap == Gap::End { 0 } else { self.owed };
            return Vec::new();
        }
        let mut found = Vec::new();
        if self.paragraph > 0 && written(&self.rows) > self.rows_wanted() {
            let last = self.rows.split_off(self.paragraph);
            found = self.read();
            self.rows = last;
        }
        // A grid that is ruled has no blank line inside it, unless it has them throughout.
        let is_ruled = *self.first_gap.get_or_insert(gap) == Gap::Rule && written(&self.rows) > 0;
        let is_broken = gap == Gap::Words || is_ruled && gap == Gap::Spacer;
        if is_broken || gap == Gap::End || is_ruled && gap == Gap::Blank || self.is_complete() {
            let owed = if is_broken { self.owed_after_break() } else { 0 };
            found.extend(self.read());
            let is_read =
                matches!(found.last(), Some(Found::Record(_, last)) if last.clues.is_ok());
            self.owed = if is_read { 0 } else { owed };
        }
        self.paragraph = self.rows.len();
        found
    }

    /// How many rows of this grid are still to come, if the line that ends it was one of them.
    fn owed_after_break(&self) -> usize {
        if self.rows.iter().all(Row::is_doubtful) {
            // These were only text, so they settle nothing.
            return self.owed;
        }
        // In a sheet, the grid under way follows the last empty row.
        let last_grid = self.rows.rsplit(|row| row.filler.is_some()).next().unwrap_or_default();
        let is_under_way = self.owed == 0 && !last_grid.is_empty();
        match is_under_way && last_grid.iter().all(Row::is_whole) {
            true => ONE_ROW_SHORT.saturating_sub(last_grid.len()),
            false => 0,
        }
    }

    fn rows_wanted(&self) -> usize {
        9 + usize::from(self.rows[0].is_numbering())
    }

    fn is_complete(&self) -> bool {
        let (first, count) = (&self.rows[0], written(&self.rows));
        let has_empty_rows = self.rows.len() == 9 && !first.is_numbering();
        count >= self.rows_wanted()
            || count > 0
                && (count == self.owed || has_empty_rows && split::nine(&self.rows).is_ok())
            || first.cells() > spot::HEX_SIDE
    }

    fn read(&mut self) -> Vec<Found> {
        let Self { mut rows, caption, .. } = mem::take(self);
        if let Some(caption) = caption.filter(|_| rows.len() == ONE_ROW_SHORT) {
            rows.insert(0, caption);
        }
        split::read(&rows)
    }
}
