//! The packed forms that other programs give a puzzle, in a link or by themselves.

use std::iter::repeat_n;

use super::is_run;
use crate::sudoku::{
    Digit,
    formats::{
        Record,
        jottings::marks_of_mask,
        spot::{self, Spot},
        variant,
    },
};

/// SudokuWiki spells each cell as two characters in this base.
const WIKI_BASE: u32 = 36;
/// It adds these to a player's digit and to a mask of candidates.
const ENTRY_OFFSET: u32 = 9;
const MARKS_OFFSET: u32 = 18;
/// A character's place here is a digit, plus ten for each blank after it.
const SHORT_ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
/// The letters among a Solo id's parameters that add a rule.
const SOLO_RULES: [(char, &str); 3] = [('k', "killer"), ('j', "jigsaw"), ('x', "diagonal")];

/// `None` unless the text is one of these forms and nothing else.
pub fn read(line: u64, text: &str) -> Option<Record> {
    let is_word = || text.len() >= super::LONG && text.bytes().all(|b| b.is_ascii_alphanumeric());
    let refused = |cause| Some(Record::refused(line, cause));
    if text.starts_with("SCv") {
        refused(compressed("sudoku.coach"))
    } else if text.starts_with(char::is_uppercase) && text.get(1..3) == Some("9B") && is_word() {
        Some(sudokuwiki(line, text))
    } else if text.starts_with("SumoCueV1") {
        refused(variant::refusal(if text.contains('J') { "jigsaw" } else { "killer" }))
    } else if text.starts_with("3x3::k:") || text.starts_with("3x3:d:k:") {
        refused(variant::refusal("killer"))
    } else if text.starts_with('.') && text.contains("~R") {
        refused(constraints(text))
    } else {
        solo(line, text)
    }
}

pub fn compressed(site: &str) -> String {
    format!(
        "this is {site}'s compressed form, which can't be read. Open it there and copy the digits"
    )
}

/// The Interactive Sudoku Solver lists `.Name~cell~cell` for each rule, and clues have no name.
fn constraints(text: &str) -> String {
    let names = text.split('.').filter_map(|item| item.split('~').next()).map(str::trim);
    match names.into_iter().find(|name| !["", "Shape"].contains(name)) {
        Some(name) => variant::refusal(name),
        None => "this is the Interactive Sudoku Solver's notation, which can't be read".into(),
    }
}

/// Simon Tatham's `3x3:7g1a8_2…`, in which `a` to `z` skip 1 to 26 cells.
fn solo(line: u64, text: &str) -> Option<Record> {
    let (parameters, cells) = text.split_once([':', '#'])?;
    let is_digit = |c: char| c.is_ascii_digit();
    let (height, rest) = parameters.split_at(parameters.find(|c| !is_digit(c))?);
    let height: u8 = height.parse().ok()?;
    let (width, flags) = match rest.strip_prefix('x') {
        Some(rest) => {
            let (width, flags) = rest.split_at(rest.find(|c| !is_digit(c)).unwrap_or(rest.len()));
            (width.parse().ok()?, flags)
        }
        None => (1_u8, Some(rest).filter(|flags| flags.starts_with('j'))?),
    };
    let is_code = |c: char| c.is_ascii_lowercase() || is_digit(c) || "_,".contains(c);
    if cells.is_empty() || !cells.chars().chain(flags.chars()).all(is_code) || is_run(cells) {
        return None;
    }
    // A `d` and the letter after it are the difficulty.
    let flags = flags.split('d').next().unwrap_or(flags);
    let side = usize::from(height) * usize::from(width);
    let cause = if let Some((_, rule)) = SOLO_RULES.iter().find(|(flag, _)| flags.contains(*flag)) {
        variant::refusal(rule)
    } else if side != 9 {
        spot::other_size(side)
    } else if text.contains('#') {
        "this is a random seed, which only Solo can turn into a puzzle. Copy its game ID".into()
    } else {
        let spots = cells.bytes().flat_map(|byte| match byte {
            b'a'..=b'z' => repeat_n(Spot::Blank, usize::from(byte - b'a') + 1),
            _ => Spot::of_char(byte.into())
                .filter(|_| byte != b'_')
                .map_or(repeat_n(Spot::Blank, 0), |spot| repeat_n(spot, 1)),
        });
        return Some(spot::record(line, &spots.collect::<Vec<_>>()));
    };
    Some(Record::refused(line, cause))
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
