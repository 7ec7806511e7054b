//! Tests of the `sudoku` module, which need no features and run in seconds.

mod engine;
mod formats;
mod generate;
mod jottings;
mod logic;
mod public_data;
mod repair;
mod search;
mod support;
mod timeline;
