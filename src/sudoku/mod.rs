//! The rules and all solving. No I/O, no clock, no Leptos, no database.
//!
//! Start from [`AnyPuzzle`]: [`formats`] reads one, [`analysis`] solves and rates it, [`trace`] searches
//! it move by move, and [`PuzzleKind`] generates one. `docs/architecture.md` has the glossary.

pub mod analysis;
pub mod canon;
pub mod classics;
// Only the pages ask all of its questions.
#[cfg_attr(not(feature = "pages"), allow(dead_code))]
pub(crate) mod compiled;
mod digits;
pub mod engine;
pub mod formats;
pub mod generate;
mod grid;
mod kind;
pub mod logic;
pub mod practice;
mod puzzle;
mod random;
pub mod repair;
pub mod search;
pub mod solutions;
pub mod survey;
pub mod trace;
pub mod variant;
mod verdict;
pub mod words;

pub(crate) use compiled::CompiledRules;
pub use digits::Digits;
pub use grid::{Candidates, Cell, Cells, Clash, Digit, Grid, GridError, Puzzle, Symmetry, Unit};
pub use kind::PuzzleKind;
pub use puzzle::{AnyPuzzle, CellDigit, Ignored, PlayerPosition, PositionError, TitledPuzzle};
pub use random::Random;
