//! Puzzles that are written over several lines.
//!
//! `row` classifies one line, `block` collects rows, `split` finds the grids among them, and
//! `cells` reads each grid.

mod block;
mod cells;
mod columns;
mod row;
mod split;
mod words;

pub use block::{Block, Gap};
pub use row::{LineClass, Row};
pub use split::Found;
