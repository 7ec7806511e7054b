//! Collects rows until it is clear where their grid ends.
//!
//! Borders and blank lines cut the rows into paragraphs, and a grid is whole paragraphs that add up
//! to its number of rows. So a grid that lacks a row can't borrow one from the next.

use std::mem;

use super::{
    row::Row,
    split::{self, Found, written},
};
use crate::sudoku::{formats::limits::BUFFER_LIMIT, variant::size::SIDES};

/// A line that comes between rows.
#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    Blank,
    Border,
    /// Only bars and spaces. In a grid with borders, it is a row that has lost its cells.
    Spacer,
    /// Text. It ends a grid, and may be a damaged row of that grid.
    Words,
    /// Anything else that ends a grid.
    End,
}

#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    /// Where the last paragraph starts.
    paragraph: usize,
    bytes: usize,
    first_gap: Option<Gap>,
    /// How many rows are still to come of a grid that text broke in two. They must not start the
    /// next grid.
    missing: usize,
    /// A line that was taken for a caption. It is the first row if the grid below lacks one.
    caption: Option<Row>,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether it has no row but a caption, such as a grid's number or size.
    pub fn is_before_a_grid(&self) -> bool {
        self.rows.len() <= 1 && self.rows.iter().all(Row::is_caption)
    }

    /// Whether its rows may be whole grids, so that one of another size could follow.
    pub fn is_between_grids(&self) -> bool {
        self.rows.first().is_none_or(|first| self.rows.len().is_multiple_of(first.side()))
    }

    /// Adds a row, and returns whatever that completes.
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
            row.filler.is_some() && self.missing > 0 && self.rows.len() == self.missing;
        self.rows.push(row);
        if ends_broken_grid || self.bytes > BUFFER_LIMIT && self.is_between_grids() {
            found.extend(self.gap(Gap::End));
        }
        found
    }

    /// Takes back the last row, if it is only a number or a date where a grid would start.
    pub fn take_caption(&mut self) -> Option<Row> {
        let starts_grid = self.rows.len() % self.rows.last()?.side() == 1 && self.missing == 0;
        let caption = self.rows.pop_if(|row| starts_grid && !row.is_doubtful() && row.is_caption());
        self.paragraph = self.paragraph.min(self.rows.len());
        caption
    }

    /// Adds a gap, and returns whatever that completes.
    pub fn gap(&mut self, gap: Gap) -> Vec<Found> {
        if self.rows.is_empty() {
            self.missing = if gap == Gap::End { 0 } else { self.missing };
            return Vec::new();
        }
        let mut found = Vec::new();
        if self.paragraph > 0 && written(&self.rows) > self.rows_wanted() {
            // Two grids may touch, and the last band of one then runs on into the first of the next.
            let band = self.rows[0].side().saturating_sub(self.paragraph);
            let is_two_bands = band > 1
                && self.rows.len() == self.paragraph + 2 * band
                && self.paragraph.is_multiple_of(band)
                && written(&self.rows) == self.rows.len();
            let last = self.rows.split_off(self.paragraph + if is_two_bands { band } else { 0 });
            found = self.read();
            self.rows = last;
        }
        // A blank line ends a grid whose first gap was a border.
        let has_borders =
            *self.first_gap.get_or_insert(gap) == Gap::Border && written(&self.rows) > 0;
        let is_broken = gap == Gap::Words || has_borders && gap == Gap::Spacer;
        if is_broken || gap == Gap::End || has_borders && gap == Gap::Blank || self.is_complete() {
            let missing = if is_broken { self.missing_after_break() } else { 0 };
            found.extend(self.read());
            let is_read = matches!(found.last(), Some(Found::Record(_, last)) if last.is_read());
            self.missing = if is_read { 0 } else { missing };
        }
        self.paragraph = self.rows.len();
        found
    }

    /// How many rows of this grid are still to come, if the line that ends it was one of them.
    fn missing_after_break(&self) -> usize {
        if self.rows.iter().all(Row::is_doubtful) {
            // These rows were only text, so the count stays as it was.
            return self.missing;
        }
        // In a spreadsheet, the current grid starts after the last empty row.
        let last_grid = self.rows.rsplit(|row| row.filler.is_some()).next().unwrap_or_default();
        let is_under_way = self.missing == 0 && !last_grid.is_empty();
        match is_under_way && last_grid.iter().all(Row::is_whole) {
            true => (self.rows[0].side() - 1).saturating_sub(last_grid.len()),
            false => 0,
        }
    }

    fn rows_wanted(&self) -> usize {
        self.rows[0].side() + usize::from(self.rows[0].is_numbering())
    }

    fn is_complete(&self) -> bool {
        let (first, count) = (&self.rows[0], written(&self.rows));
        let has_empty_rows = self.rows.len() == first.side() && !first.is_numbering();
        count >= self.rows_wanted()
            || count > 0
                && (count == self.missing
                    || has_empty_rows && split::rows_of_grid(&self.rows).is_ok())
            || first.cells() > first.side().max(*SIDES.end()) + 2
    }

    fn read(&mut self) -> Vec<Found> {
        let Self { mut rows, caption, .. } = mem::take(self);
        if let Some(caption) = caption.filter(|caption| rows.len() + 1 == caption.side()) {
            rows.insert(0, caption);
        }
        split::read(&rows)
    }
}
