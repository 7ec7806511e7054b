//! The forms in which these puzzles are written down. `docs/variants.md` lists them.
//!
//! Each reader gives `None` for text that isn't in its form, and an error for a puzzle that is
//! malformed or has a rule that we lack. The classic reader decides which text to offer them.

mod fpuzzles;
mod grid;
pub mod iss;
mod jigsaw;
mod json;
mod killer;
mod lacking;
pub(crate) mod line;
mod link;
mod packed;
mod solo;
mod sudokupad;
mod symbols;

use serde_json::Value;

use super::Puzzle;
use crate::sudoku::TitledPuzzle;
pub use fpuzzles::write::{json as fpuzzles_json, links};
pub use grid::{of_rows, read_line as read_bare_line, row};
pub use line::starts as is_our_line;
pub use link::read as read_link;
pub use symbols::Symbols;

/// A puzzle, and the symbols that its digits were written in.
pub type Reading = Result<(TitledPuzzle, Symbols), String>;

/// A form that shows what it is, by its start or by its characters.
pub fn read_code(text: &str) -> Option<Reading> {
    let readers = [
        solo::read,
        killer::read_jsudoku,
        killer::read_arrows,
        jigsaw::read_sumocue,
        jigsaw::read_layout,
        grid::read_candidates,
        iss::read,
    ];
    let draft = || readers.into_iter().find_map(|read| read(text));
    line::read(text).or_else(|| draft().map(publish)).or_else(|| link::read_id(text))
}

/// The JSON of f-puzzles or of SudokuPad.
pub fn read_json(value: &Value) -> Option<Reading> {
    if fpuzzles::is_puzzle(value) {
        Some(fpuzzles::read(value))
    } else {
        sudokupad::is_puzzle(value).then(|| sudokupad::read(value))
    }
}

fn publish(draft: Result<Puzzle, String>) -> Reading {
    Ok((draft?.finish()?.into(), Symbols::USUAL))
}
