//! The packed forms that other programs give a puzzle, in a link or by themselves.

use std::iter::repeat_n;

use super::run::LONG;
use crate::sudoku::{
    formats::{error::ReadError, marks::marks_of_mask, record::Record, token::CellToken, tokens},
    variant::{Puzzle, PuzzleError, Size, formats::read_code, rules},
};

/// SudokuWiki spells each cell as two characters in this base.
const WIKI_BASE: u32 = 36;
const OLDER_WIKI_BASE: u32 = 32;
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
    let first = CellToken::Number((code % 10) as u8);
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
    (classic(line, &tokens), rest)
}

/// These forms have no other size, so another number of cells means that one was cut short.
fn classic(line: u64, cells: &[CellToken]) -> Record {
    match cells.len() {
        count if count == Size::CLASSIC.area() => tokens::grid(line, cells, Size::CLASSIC),
        count => Record::refused(line, ReadError::CellCount(count)),
    }
}

/// The change to a puzzle that a letter stands for, in SudokuPad's codes and in SudokuWiki's.
pub fn rule_of(letter: char) -> Option<fn(&mut Puzzle)> {
    match letter.to_ascii_lowercase() {
        'x' => Some(Puzzle::switch_on_diagonals),
        'w' => Some(|puzzle| puzzle.switch_on(&rules::WINDOKU)),
        _ => None,
    }
}

/// Reads SudokuPad's `scf` payload: the short form, then the letters of any rules, `t` and a title,
/// and `a` and an author. A star may stand before each of these, and `**` is an escaped star.
pub fn sudokupad(line: u64, payload: &str) -> Record {
    const OWN_STAR: &str = "\0";
    let (mut record, rest) = short_form(line, payload);
    if !record.is_read() {
        return record;
    }
    for part in rest.replace("**", OWN_STAR).split('*').map(|part| part.replace(OWN_STAR, "*")) {
        let rules = part.chars().map_while(rule_of).map(|rule| record.amend(rule)).count();
        let part = &part[rules..];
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
    let rule = board.chars().next().and_then(rule_of);
    let is_known = (board.starts_with('S') || rule.is_some()) && board.get(1..3) == Some("9B");
    let Some(pairs) = board.get(3..).filter(|_| is_known) else {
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
            code @ ..=ENTRY_OFFSET => CellToken::Number(code as u8),
            code @ ..=MARKS_OFFSET => CellToken::Entered((code - ENTRY_OFFSET) as u8),
            code => CellToken::Marks(marks_of_mask(code - MARKS_OFFSET)),
        })
    };
    let Some(cells) = pairs.as_bytes().chunks(2).map(token).collect::<Option<Vec<_>>>() else {
        return Record::refused(line, PuzzleError::DamagedLink.into());
    };
    let mut record = classic(line, &cells);
    rule.into_iter().for_each(|rule| record.amend(rule));
    record
}

/// Reads SudokuWiki's older packing, if that is what this is. Each cell is two characters in base
/// 32, which hold a mask of candidates and, in the lowest bit, whether the cell is a clue.
pub fn older_sudokuwiki(line: u64, board: &str) -> Option<Record> {
    let token = |pair: &[u8]| {
        let code = u32::from_str_radix(str::from_utf8(pair).ok()?, OLDER_WIKI_BASE).ok()?;
        let marks = marks_of_mask(code >> 1)?;
        match (marks.single(), code & 1 == 1) {
            (Some(digit), true) => Some(CellToken::Number(digit)),
            (Some(digit), false) => Some(CellToken::Entered(digit)),
            (None, is_clue) => (!is_clue).then_some(CellToken::Marks(Some(marks))),
        }
    };
    let cells: Vec<CellToken> = board.as_bytes().chunks(2).map(token).collect::<Option<_>>()?;
    (board.len() == 2 * Size::CLASSIC.area()).then(|| classic(line, &cells))
}
