//! The formats that hold a variant's rules. `docs/variants.md` lists them.
//!
//! Each reader gives `None` for text that isn't in its format, and an error for a puzzle that is
//! malformed or has a rule that we lack. `sudoku::formats` decides which text to offer them.

mod fpuzzles;
pub mod iss;
mod json;
mod killer;
pub(crate) mod line;
mod link;
mod lz_string;
mod parsed;
mod puzz_link;
mod solo;
mod sudokupad;
mod sukaku;
mod sumocue;
mod symbols;
mod unsupported;

use serde_json::Value;

pub use fpuzzles::write::{FpuzzlesError, Site, caveat as fpuzzles_caveat, json as fpuzzles_json};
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
        killer::read_colours,
        sumocue::read,
        sukaku::read,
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
