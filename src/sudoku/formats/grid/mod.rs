//! Puzzles that are written over several lines.
//!
//! `row` sizes up one line, `block` gathers rows, `split` finds the grids among them, and `cells`
//! reads each grid.

mod block;
mod cells;
mod columns;
mod row;
mod split;
mod words;

use super::{Record, text::Span};
pub use block::{Block, Gap};
pub use row::{Row, Shape};

/// What some rows turned out to be.
pub enum Found {
    Record(Span, Record),
    /// A line of text that had digits in it.
    Words(Row),
    /// Column numbers, or empty rows around a grid.
    Frame(Span),
}
