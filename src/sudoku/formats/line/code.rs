//! The packed forms that other programs give a puzzle, in a link or by themselves.

use std::iter::repeat_n;

use super::run::LONG;
use crate::sudoku::{
    Digit,
    formats::{
        error::ReadError,
        marks::marks_of_mask,
        record::Record,
        token::{self, CellToken},
    },
    variant::{PuzzleError, formats::read_code},
};

/// SudokuWiki spells each cell as two characters in this base.
const WIKI_BASE: u32 = 36;
/// SudokuWiki adds these offsets to a player's digit and to a mask of candidates.
const ENTRY_OFFSET: u32 = 9;
const MARKS_OFFSET: u32 = 18;
/// In the short form, a character's index here is a digit plus ten for each blank after it.
const SHORT_ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// Gives `None` unless the whole text is one of these forms.
pub fn read(line: u64, text: &str) -> Option<Record> {
    let is_word = || text.len() >= LONG && text.bytes().all(|b| b.is_ascii_alphanumeric());
    if text.starts_with("SCv") {
        Some(Record::refused(line, ReadError::CompressedLink { site: "sudoku.coach".into() }))
    } else if text.starts_with(char::is_uppercase) && text.get(1..3) == Some("9B") && is_word() {
        Some(sudokuwiki(line, text))
    } else {
        read_code(text).map(|parsed| Record::of(line, parsed))
    }
}

/// The cells that one character of the short form stands for.
fn short_cells(character: char) -> Option<impl Iterator<Item = CellToken>> {
    let code = if "._-".contains(character) { 0 } else { SHORT_ALPHABET.find(character)? };
    let first = Digit::new((code % 10) as u8).map_or(CellToken::Blank, CellToken::Clue);
    Some([first].into_iter().chain(repeat_n(CellToken::Blank, code / 10)))
}

/// Reads the short form of Sudoku Exchange and SudokuPad. Also returns the text after its 81 cells.
pub fn short_form(line: u64, text: &str) -> (Record, &str) {
    let (mut tokens, mut rest) = (Vec::new(), text);
    while let Some(character) = rest.chars().next().filter(|&c| c != '*' && tokens.len() < 81) {
        let Some(cells) = short_cells(character) else {
            return (Record::refused(line, ReadError::StrayCharacterInLink(character)), "");
        };
        tokens.extend(cells);
        rest = &rest[character.len_utf8()..];
    }
    (token::record(line, &tokens), rest)
}

/// Reads SudokuPad's `scf` payload: the short form, then `t` and a title, `a` and an author, or the
/// letter of a rule. A star may stand before each of these, and `**` is an escaped star.
pub fn sudokupad(line: u64, payload: &str) -> Record {
    const OWN_STAR: &str = "\0";
    let (mut record, rest) = short_form(line, payload);
    if !record.is_read() {
        return record;
    }
    for part in rest.replace("**", OWN_STAR).split('*').map(|part| part.replace(OWN_STAR, "*")) {
        match part.split_at_checked(1) {
            Some(("t", title)) => record.name(title, ""),
            Some(("a", author)) => record.name("", author),
            _ if part.trim_matches('.').is_empty() => {}
            _ => return Record::refused(line, ReadError::variant("it has extra rules")),
        }
    }
    record
}

/// Reads `S9B` and two characters for each cell. Another first letter marks a variant.
pub fn sudokuwiki(line: u64, board: &str) -> Record {
    let Some(pairs) = board.strip_prefix("S9B") else {
        let is_variant = board.get(1..3) == Some("9B");
        let error = if is_variant {
            ReadError::variant("SudokuWiki's")
        } else {
            ReadError::CompressedLink { site: "SudokuWiki".into() }
        };
        return Record::refused(line, error);
    };
    let place = |byte: u8| char::from(byte).to_digit(WIKI_BASE);
    let token = |pair: &[u8]| {
        let [high, low] = *pair else { return None };
        Some(match place(high)? * WIKI_BASE + place(low)? {
            code @ ..=ENTRY_OFFSET => {
                Digit::new(code as u8).map_or(CellToken::Blank, CellToken::Clue)
            }
            code @ ..=MARKS_OFFSET => CellToken::Entered(Digit::new((code - ENTRY_OFFSET) as u8)?),
            code => CellToken::Marks(marks_of_mask(code - MARKS_OFFSET)),
        })
    };
    match pairs.as_bytes().chunks(2).map(token).collect::<Option<Vec<_>>>() {
        Some(tokens) => token::record(line, &tokens),
        None => Record::refused(line, PuzzleError::DamagedLink.into()),
    }
}
