//! Links that hold their puzzle, to f-puzzles, SudokuPad, the Interactive Sudoku Solver and ours.

use percent_encoding::percent_decode_str;

use super::{Reading, fpuzzles, iss, packed, publish, sudokupad};

/// What SudokuPad's id may follow.
const BEFORE_AN_ID: [&str; 3] = ["puzzleid=", ".com/sudoku/", "sudokupad.app/"];
/// Every JSON object starts so when it is packed.
const PACKED_START: &str = "N4";
/// These end the part of a link that holds the puzzle.
const ENDS: [char; 7] = ['&', '?', '#', '"', ')', '>', '<'];

/// The link may stand anywhere in the line.
pub fn read(line: &str) -> Option<Reading> {
    let after = |marker: &str| {
        let (_, rest) = line.split_once(marker)?;
        Some(percent_decode_str(rest.split(ENDS).next()?).decode_utf8_lossy())
    };
    if let Some(own) = after("#v=").filter(|own| super::is_our_line(own)) {
        super::line::read(&own)
    } else if let Some(data) = after("load=").filter(|data| data.starts_with(PACKED_START)) {
        Some(read_fpuzzles(&data))
    } else if let Some(text) =
        after("?q=").or_else(|| after("&q=")).filter(|text| iss::starts(text))
    {
        iss::read(&text.replace('+', " ")).map(publish)
    } else {
        BEFORE_AN_ID
            .into_iter()
            .filter_map(after)
            .find_map(|id| read_id(id.trim_start_matches("sudoku/")))
    }
}

/// What follows the site's name in a SudokuPad link.
pub fn read_id(id: &str) -> Option<Reading> {
    let data = |prefixes: [&str; 2]| {
        prefixes
            .into_iter()
            .filter_map(|prefix| id.strip_prefix(prefix))
            .find(|data| data.starts_with(PACKED_START))
    };
    let native = |data| sudokupad::read(&sudokupad::parse(&packed::unpack(data)?)?);
    data(["fpuz", "fpuzzles"]).map(read_fpuzzles).or_else(|| data(["scl", "ctc"]).map(native))
}

fn read_fpuzzles(data: &str) -> Reading {
    fpuzzles::read(&serde_json::from_str(&packed::unpack(data)?).map_err(|_| packed::DAMAGED)?)
}
