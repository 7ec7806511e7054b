//! Tests of the `sudoku` and `vision` modules, which need no features and run in seconds.

mod canon;
mod damage;
mod engine;
mod familiar;
mod formats;
mod generate;
mod kinds;
mod layouts;
mod logic;
mod positions;
mod premises;
mod proofs;
mod public_data;
mod repair;
mod search;
mod shapes;
mod short_cuts;
mod strategies;
mod support;
mod timeline;
mod variant;
mod vision;
