//! The rules and all solving. No I/O, no clock, no Leptos, no database.
//!
//! | Word | Meaning |
//! |---|---|
//! | digit | 1 to 9 |
//! | cell | One of the 81 places, named `r1c1` to `r9c9` |
//! | unit | A row, a column or a box |
//! | peer | One of the 20 other cells that share a unit with a cell |
//! | candidate | A digit that no peer of an empty cell holds |
//! | grid | Any 81 cells, each empty or holding a digit |
//! | clue | A digit given at the start |
//! | clash | The same digit twice in a unit |
//! | puzzle | A grid of clues without a clash |
//! | verdict | Whether a grid has one solution, several, none, or a clash |
//! | step | One deduction by a named technique |
//! | move | One step of a search: forced, a guess or a backtrack |

#[doc(hidden)]
pub mod canon;
pub mod classics;
mod clues;
pub mod engine;
pub mod formats;
pub mod generate;
mod grid;
pub mod logic;
// Without the pages, only the export draws one.
#[cfg_attr(not(feature = "pages"), allow(dead_code))]
pub(crate) mod picture;
#[doc(hidden)]
pub mod practice;
mod random;
pub mod repair;
pub mod search;
#[doc(hidden)]
pub mod survey;
pub mod variant;
#[doc(hidden)]
pub mod words;

#[doc(hidden)]
pub use clues::Clues;
pub use grid::{Candidates, Cell, Cells, Clash, Digit, Grid, GridError, Puzzle, Symmetry, Unit};
pub use random::Random;
