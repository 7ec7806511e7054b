//! Puzzles that are written over several lines.
//!
//! `size` looks at a passage of lines, and finds the size and notation in which they make a grid.
//! Given those, `row` classifies one line, `block` collects rows, `split` finds the grids among
//! them, `cells` reads each grid, and `boxes` reads the boxes that it is drawn with.

mod block;
mod boxes;
mod cells;
mod columns;
mod faults;
mod long_line;
mod row;
pub mod size;
mod split;
mod words;

pub use block::{Block, Gap};
pub use row::{LineClass, Row};
pub use split::Found;
