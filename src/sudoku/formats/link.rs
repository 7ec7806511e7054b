//! Links that hold their puzzle. None is ever fetched.

use percent_encoding::percent_decode_str;

use super::{
    Jottings, Record,
    jottings::marks_of_mask,
    line,
    spot::{self, Spot},
};
use crate::sudoku::Digit;

/// A longer path holds the puzzle itself, and not only its name.
const LONGEST_SHORT_PATH: usize = 60;
/// SudokuWiki adds these to a player's digit and to a mask of candidates.
const ENTRY_OFFSET: u32 = 9;
const MARKS_OFFSET: u32 = 18;
const SITES: [&str; 5] =
    ["sudokuwiki.org", "sudokuexchange.com", "sudoku.coach", "sudokupad.app", "crackingthecryptic"];

/// `None` unless the line has a link to a puzzle.
pub fn read(line: u64, text: &str) -> Option<Record> {
    if text.trim_start().starts_with("SCv") {
        return Some(Record::refused(line, packed("sudoku.coach")));
    }
    let mut words = text.split(|c: char| c.is_whitespace() || "\"<>()[],".contains(c));
    let is_link = |word: &&str| {
        word.contains('/')
            && (word.contains("://")
                || SITES.iter().any(|site| word.contains(site))
                || is_game(word))
    };
    let link = words.clone().find(is_link)?;
    // A link beside a puzzle only says where it came from.
    if words.any(|word| word != link && line::is_run(word)) {
        return None;
    }
    let link = percent_decode_str(link).decode_utf8_lossy();
    let after = |marker: &str| link.split_once(marker)?.1.split(['&', '#']).next();
    let path = link.rsplit("://").next()?.split_once('/').map_or("", |(_, path)| path);
    let run = path.split(['/', '=', '&', '?', '#']).find(|part| line::is_run(part));
    let refused = |cause: String| Some(Record::refused(line, cause));

    // Ours comes first, because its marks can spell "cage".
    if is_game(&link)
        && let Some(clues) = after("#p=")
    {
        Some(game(line, clues, after("&e="), after("&m=")))
    } else if let Some(payload) = after("/scf").or_else(|| after("=scf")) {
        Some(sudokupad(line, payload))
    } else if let Some(cause) =
        spot::variant(path).filter(|_| run.is_some() || link.contains("bd="))
    {
        refused(cause)
    } else if let Some(board) = after("bd=").filter(|board| board.starts_with(char::is_alphabetic))
    {
        Some(sudokuwiki(line, board))
    } else if let Some(short) = after("?s=").or_else(|| after("&s="))
        && link.contains("sudokuexchange")
    {
        Some(short_form(line, short))
    } else if let Some(run) = run.or_else(|| after("#p=")).or_else(|| after("bd=")) {
        Some(line::read_run(line, run))
    } else {
        let site = SITES.iter().find(|site| link.contains(*site))?;
        let is_packed = ["fpuz", "scl", "ctc", "SCv"].iter().any(|name| path.contains(name));
        let is_short = path.contains("/s/") || SITES[3..].contains(site) && !path.is_empty();
        match (is_packed && path.len() > LONGEST_SHORT_PATH, is_short) {
            (true, _) => refused(packed(site)),
            (_, true) => refused(format!(
                "this short link needs {site}, which holds its puzzle. Open it there and copy the digits"
            )),
            _ => None,
        }
    }
}

/// Whether it is our link to a game under way.
fn is_game(link: &str) -> bool {
    link.contains("/play#p=") && (link.contains("&e=") || link.contains("&m="))
}

/// Each layer is read alone, so that a damaged one doesn't cost the other.
fn game(line: u64, clues: &str, entries: Option<&str>, marks: Option<&str>) -> Record {
    let mut record = line::read_run(line, clues);
    if let Ok(jottings) = Jottings::from_link(entries, None) {
        record.take_entries(&jottings.entries);
    }
    if let Ok(jottings) = Jottings::from_link(None, marks) {
        record.take_marks(jottings.marks);
    }
    record
}

fn packed(site: &str) -> String {
    format!(
        "this is {site}'s compressed form, which can't be read. Open it there and copy the digits"
    )
}

/// Each character is a digit and up to five blanks after it.
fn short_form(line: u64, text: &str) -> Record {
    let mut spots = Vec::new();
    for character in text.chars() {
        let code = match character {
            '0'..='9' => character as u8 - b'0',
            'A'..='Z' => character as u8 - b'A' + 10,
            'a'..='x' => character as u8 - b'a' + 36,
            '.' => 0,
            _ => return Record::refused(line, format!("the link has a stray {character:?}")),
        };
        spots.push(Digit::new(code % 10).map_or(Spot::Blank, Spot::Clue));
        spots.extend((0..code / 10).map(|_| Spot::Blank));
    }
    spot::record(line, &spots)
}

/// The short form, then perhaps `*t` and a title, `*a` and an author, or `*` and a rule.
fn sudokupad(line: u64, payload: &str) -> Record {
    let mut parts = payload.split('?').next().unwrap_or(payload).split('*');
    let mut record = short_form(line, parts.next().unwrap_or_default());
    for part in parts.filter(|part| !part.is_empty()) {
        match (spot::variant(part), part.strip_prefix('t'), part.strip_prefix('a')) {
            (Some(cause), ..) => return Record::refused(line, cause),
            (_, Some(title), _) => record.name(title, ""),
            (_, _, Some(author)) => record.name("", author),
            _ => return Record::refused(line, spot::named_variant("it has extra rules")),
        }
    }
    record
}

/// `S9B`, then each cell as two characters in base 36.
fn sudokuwiki(line: u64, board: &str) -> Record {
    let Some(pairs) = board.strip_prefix("S9B") else {
        let is_variant = board.get(1..3) == Some("9B");
        let cause =
            if is_variant { spot::named_variant("SudokuWiki's") } else { packed("SudokuWiki") };
        return Record::refused(line, cause);
    };
    let spot = |pair: &[u8]| {
        let [high, low] = *pair else { return None };
        Some(match char::from(high).to_digit(36)? * 36 + char::from(low).to_digit(36)? {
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
