//! Links that hold a variant or another size. `docs/variants.md` lists their sites.

use percent_encoding::percent_decode_str;

use super::{
    fpuzzles, iss, killer, line, lz_string,
    parsed::{self, ParseResult},
    puzz_link, solo, sudokupad,
};
use crate::sudoku::variant::PuzzleError;

/// What SudokuPad's id may follow.
const BEFORE_AN_ID: [&str; 3] = ["puzzleid=", ".com/sudoku/", "sudokupad.app/"];
/// What the size and the clues follow at puzz.link, and at its older addresses.
const BEFORE_PUZZ_LINK: [&str; 2] = ["?sudoku/", "?sudoku_edit/"];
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
    // These forms have no spaces, so their link may stand in a sentence.
    let word_after = |marker: &str| {
        let rest = after(marker)?;
        Some(rest.split_whitespace().next()?.trim_end_matches(['.', ',']).to_owned())
    };
    let solo = || solo::read(&word_after("solo.html#")?);
    let puzz_link = || Some(puzz_link::read(&BEFORE_PUZZ_LINK.into_iter().find_map(word_after)?));
    let is_killer = text.contains('?') && text.to_ascii_lowercase().contains("/killersudoku.");
    let killer = || killer::read_colours(&word_after("bd=").filter(|_| is_killer)?);
    if let Some(puzzle) = solo().or_else(puzz_link).or_else(killer) {
        Some(parsed::finish(puzzle))
    } else if let Some(own) = after("#v=").filter(|own| line::starts(own)) {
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
