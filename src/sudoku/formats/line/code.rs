//! The packed forms that other programs give a puzzle, in a link or by themselves.

use std::iter::repeat_n;

use crate::sudoku::{
    Digit,
    formats::{
        Record,
        jottings::marks_of_mask,
        spot::{self, Spot},
        variant,
    },
    variant::formats::read_code,
};

/// SudokuWiki spells each cell as two characters in this base.
const WIKI_BASE: u32 = 36;
/// It adds these to a player's digit and to a mask of candidates.
const ENTRY_OFFSET: u32 = 9;
const MARKS_OFFSET: u32 = 18;
/// A character's place here is a digit, plus ten for each blank after it.
const SHORT_ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// `None` unless the text is one of these forms and nothing else.
pub fn read(line: u64, text: &str) -> Option<Record> {
    let is_word = || text.len() >= super::LONG && text.bytes().all(|b| b.is_ascii_alphanumeric());
    if text.starts_with("SCv") {
        Some(Record::refused(line, compressed("sudoku.coach")))
    } else if text.starts_with(char::is_uppercase) && text.get(1..3) == Some("9B") && is_word() {
        Some(sudokuwiki(line, text))
    } else {
        read_code(text).map(|reading| Record::of(line, reading))
    }
}

pub fn compressed(site: &str) -> String {
    format!(
        "this is {site}'s compressed form, which can't be read. Open it there and copy the digits"
    )
}

/// The cells that one character of the short form stands for.
fn short_cells(character: char) -> Option<impl Iterator<Item = Spot>> {
    let code = if "._-".contains(character) { 0 } else { SHORT_ALPHABET.find(character)? };
    let first = Digit::new((code % 10) as u8).map_or(Spot::Blank, Spot::Clue);
    Some([first].into_iter().chain(repeat_n(Spot::Blank, code / 10)))
}

/// The short form of Sudoku Exchange and SudokuPad, and whatever follows its 81 cells.
pub fn short_form(line: u64, text: &str) -> (Record, &str) {
    let (mut spots, mut rest) = (Vec::new(), text);
    while let Some(character) = rest.chars().next().filter(|&c| c != '*' && spots.len() < 81) {
        let Some(cells) = short_cells(character) else {
            return (Record::refused(line, format!("the link has a stray {character:?}")), "");
        };
        spots.extend(cells);
        rest = &rest[character.len_utf8()..];
    }
    (spot::record(line, &spots), rest)
}

/// The short form, then `t` and a title, `a` and an author, or the letter of a rule. A star may
/// stand before each of these, and two stars are one that belongs to the text.
pub fn sudokupad(line: u64, payload: &str) -> Record {
    const OWN_STAR: &str = "\0";
    let (mut record, rest) = short_form(line, payload);
    if record.clues.is_err() {
        return record;
    }
    for part in rest.replace("**", OWN_STAR).split('*').map(|part| part.replace(OWN_STAR, "*")) {
        match part.split_at_checked(1) {
            Some(("t", title)) => record.name(title, ""),
            Some(("a", author)) => record.name("", author),
            _ if part.trim_matches('.').is_empty() => {}
            _ => return Record::refused(line, variant::refusal("it has extra rules")),
        }
    }
    record
}

/// `S9B`, then two characters for each cell. Another first letter is a variant.
pub fn sudokuwiki(line: u64, board: &str) -> Record {
    let Some(pairs) = board.strip_prefix("S9B") else {
        let is_variant = board.get(1..3) == Some("9B");
        let cause =
            if is_variant { variant::refusal("SudokuWiki's") } else { compressed("SudokuWiki") };
        return Record::refused(line, cause);
    };
    let place = |byte: u8| char::from(byte).to_digit(WIKI_BASE);
    let spot = |pair: &[u8]| {
        let [high, low] = *pair else { return None };
        Some(match place(high)? * WIKI_BASE + place(low)? {
            code @ ..=ENTRY_OFFSET => Digit::new(code as u8).map_or(Spot::Blank, Spot::Clue),
            code @ ..=MARKS_OFFSET => Spot::Entered(Digit::new((code - ENTRY_OFFSET) as u8)?),
            code => Spot::Marks(marks_of_mask(code - MARKS_OFFSET)),
        })
    };
    match pairs.as_bytes().chunks(2).map(spot).collect::<Option<Vec<_>>>() {
        Some(spots) => spot::record(line, &spots),
        None => Record::refused(line, "the link is cut short or damaged"),
    }
}
