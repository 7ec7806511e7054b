//! Tests of the `sudoku` module, which need no features and run in seconds.

mod engine;
mod generate;
mod public_data;
mod search;
mod support;
mod timeline;
