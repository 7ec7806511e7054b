//! The formats of variants and other sizes. `docs/variants.md` lists them.
//!
//! Each reader gives `None` for text that isn't in its format, and an error for a puzzle that is
//! malformed or has a rule that we lack. `sudoku::formats` decides which text to offer them.

mod fpuzzles;
mod grid;
pub mod iss;
mod jigsaw;
mod json;
mod killer;
pub(crate) mod line;
mod link;
mod lz_string;
mod parsed;
mod solo;
mod sudokupad;
mod symbols;
mod unsupported;

use serde_json::Value;

pub use fpuzzles::write::{FpuzzlesError, json as fpuzzles_json, links};
pub use grid::{of_rows, read_line as read_bare_line, row};
pub use line::starts as is_our_line;
pub use link::read as read_link;
pub use parsed::ParseResult;
pub use symbols::Symbols;

/// Reads any format that can be recognised by how it starts, or by its characters.
pub fn read_code(text: &str) -> Option<ParseResult> {
    let readers = [
        solo::read,
        killer::read_jsudoku,
        killer::read_arrows,
        jigsaw::read_sumocue,
        jigsaw::read_layout,
        grid::read_candidates,
        iss::read,
    ];
    let unchecked = || readers.into_iter().find_map(|read| read(text));
    line::read(text).or_else(|| unchecked().map(parsed::finish)).or_else(|| link::read_id(text))
}

/// Reads the JSON of f-puzzles or of SudokuPad.
pub fn read_json(value: &Value) -> Option<ParseResult> {
    if fpuzzles::is_puzzle(value) {
        Some(fpuzzles::read(value))
    } else {
        sudokupad::is_puzzle(value).then(|| sudokupad::read(value))
    }
}
