//! Links that hold their puzzle, to f-puzzles, SudokuPad, the Interactive Sudoku Solver and ours.

use percent_encoding::percent_decode_str;

use super::{
    fpuzzles, iss, line, lz_string,
    parsed::{self, ParseResult},
    sudokupad,
};
use crate::sudoku::variant::PuzzleError;

/// What SudokuPad's id may follow.
const BEFORE_AN_ID: [&str; 3] = ["puzzleid=", ".com/sudoku/", "sudokupad.app/"];
/// Every JSON object starts so when it is packed.
const PACKED_START: &str = "N4";
/// These end the part of a link that holds the puzzle.
const ENDS: [char; 7] = ['&', '?', '#', '"', ')', '>', '<'];

/// Reads a link that stands anywhere in the text.
pub fn read(text: &str) -> Option<ParseResult> {
    let after = |marker: &str| {
        let (_, rest) = text.split_once(marker)?;
        Some(percent_decode_str(rest.split(ENDS).next()?).decode_utf8_lossy())
    };
    if let Some(own) = after("#v=").filter(|own| line::starts(own)) {
        line::read(&own)
    } else if let Some(data) = after("load=").filter(|data| data.starts_with(PACKED_START)) {
        Some(read_fpuzzles(&data))
    } else if let Some(text) =
        after("?q=").or_else(|| after("&q=")).filter(|text| iss::starts(text))
    {
        iss::read(&text.replace('+', " ")).map(parsed::finish)
    } else {
        BEFORE_AN_ID
            .into_iter()
            .filter_map(after)
            .find_map(|id| read_id(id.trim_start_matches("sudoku/")))
    }
}

/// Reads a SudokuPad id, which is what follows the site's name in a link.
pub fn read_id(id: &str) -> Option<ParseResult> {
    let data = |prefixes: [&str; 2]| {
        prefixes
            .into_iter()
            .filter_map(|prefix| id.strip_prefix(prefix))
            .find(|data| data.starts_with(PACKED_START))
    };
    let native = |data| sudokupad::read(&sudokupad::parse(&lz_string::unpack(data)?)?);
    data(["fpuz", "fpuzzles"]).map(read_fpuzzles).or_else(|| data(["scl", "ctc"]).map(native))
}

fn read_fpuzzles(data: &str) -> ParseResult {
    fpuzzles::read(
        &serde_json::from_str(&lz_string::unpack(data)?).map_err(|_| PuzzleError::DamagedLink)?,
    )
}
