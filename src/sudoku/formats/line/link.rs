//! Links that hold their puzzle. None is ever fetched.

use percent_encoding::percent_decode_str;

use super::{
    code,
    run::{is_run, read_run},
};
use crate::sudoku::{
    PlayerPosition,
    formats::{error::ReadError, record::Record, variant_signs},
    variant::{error::excerpt, formats::read_link},
};

/// A puzzle's name that is longer than this is the puzzle itself, compressed.
const LONGEST_SHORT_NAME: usize = 60;
const SUDOKUWIKI: &str = "sudokuwiki.org";
const EXCHANGE: &str = "sudokuexchange.com";
const COACH: &str = "sudoku.coach";
/// Sites whose every address names a puzzle.
const PLAYERS: [&str; 4] =
    ["sudokupad.app", "crackingthecryptic", "cracking-the-cryptic", "f-puzzles.com"];
/// SudokuWiki's pages for a rule that we have, each with that rule's letter.
const RULE_PAGES: [(&str, char); 2] = [("sudokux.", 'x'), ("windoku.", 'w')];
/// What may follow a link in a sentence.
const PUNCTUATION: [char; 6] = ['.', '!', '?', ';', ':', '\''];

struct Link<'a> {
    host: &'a str,
    /// The path, without its first slash.
    path: String,
    /// The fields of the query and of the fragment. One with no `=` has an empty value.
    fields: Vec<(String, String)>,
}

/// Gives `None` unless the line has a link to a puzzle.
pub fn read(line: u64, text: &str) -> Option<Record> {
    if !text.contains('/') {
        return None;
    } else if let Some(parsed) = read_link(text) {
        return Some(Record::of(line, parsed));
    }
    let mut words = words(text);
    let address = words.clone().find(|word| is_link(word))?;
    // A link beside a puzzle only says where it came from.
    if words.any(|word| word != address && is_run(word)) {
        return None;
    }
    // A dot at the end is a blank if the puzzle needs one, and otherwise it ends the sentence.
    let bare = address.trim_end_matches(PUNCTUATION).len();
    let lengths = [address.len(), address.len() - 1, bare].into_iter().filter(|&end| end >= bare);
    let records: Vec<_> =
        lengths.filter_map(|end| Link::parse(&address[..end]).read(line)).collect();
    records.iter().find(|record| record.is_read()).or(records.last()).cloned()
}

/// The site of the first link in the text.
pub fn site_in(text: &str) -> Option<String> {
    Some(excerpt(Link::parse(words(text).find(|word| is_link(word))?).host))
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| c.is_whitespace() || "\"<>()[],".contains(c))
}

fn is_link(word: &str) -> bool {
    let mut sites = [SUDOKUWIKI, EXCHANGE, COACH].into_iter().chain(PLAYERS);
    word.contains("://")
        || word.contains("/play#p=")
        || word.contains("/puzzles/")
        || word.contains('/') && sites.any(|site| word.contains(site))
}

impl<'a> Link<'a> {
    fn parse(address: &'a str) -> Self {
        let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let address = address.split_once("://").map_or(address, |(_, rest)| rest);
        let (place, fields) = address.split_once(['?', '#']).unwrap_or((address, ""));
        let (host, path) = place.split_once('/').unwrap_or((place, ""));
        let field = |field: &'a str| field.split_once('=').unwrap_or((field, ""));
        let fields = fields.split(['&', '#']).map(field);
        let fields = fields.map(|(key, value)| (decoded(key), decoded(value))).collect();
        Self { host, path: decoded(path), fields }
    }

    fn field(&self, name: &str) -> Option<&str> {
        self.fields.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    fn read(&self, line: u64) -> Option<Record> {
        let mut record =
            self.puzzle(line).or_else(|| Some(Record::refused(line, self.missing_puzzle()?)))?;
        let has_map = record.take_regions_among(self.fields.iter().map(|(_, value)| &**value));
        let page =
            if self.host.contains(SUDOKUWIKI) { self.path.to_lowercase() } else { "".into() };
        let known = RULE_PAGES.iter().find(|(name, _)| page.starts_with(name));
        let of_page = match known.and_then(|&(_, letter)| code::rule_of(letter)) {
            Some(rule) => {
                record.amend(rule);
                None
            }
            None => variant_signs::in_page_name(&page),
        };
        let of_fields =
            self.fields.iter().filter_map(|(key, value)| variant_signs::in_entry(key, value));
        let error =
            of_page.into_iter().chain(of_fields).find(|it| !(has_map && it.wants_regions()));
        Some(error.map_or(record, |error| Record::refused(line, error)))
    }

    fn puzzle(&self, line: u64) -> Option<Record> {
        let keys_and_values = self.fields.iter().flat_map(|(key, value)| [key, value]);
        let parts = || [&self.path].into_iter().chain(keys_and_values.clone());
        let run =
            parts().flat_map(|part| part.split(['/', '=', '&', '?'])).find(|part| is_run(part));
        if let Some(clues) = self.field("p").filter(|_| self.path == "play") {
            Some(self.game(line, clues))
        } else if let Some(payload) = self.sudokupad_payload() {
            Some(code::sudokupad(line, payload))
        } else if let Some(board) = self.field("bd").filter(|bd| bd.starts_with(char::is_uppercase))
            && !is_run(board)
        {
            Some(code::sudokuwiki(line, board))
        } else if let Some(record) =
            self.field("bd").and_then(|bd| code::older_sudokuwiki(line, bd))
        {
            Some(record)
        } else if let Some(short) = self.field("s").filter(|_| self.host.contains(EXCHANGE)) {
            Some(match code::short_form(line, short) {
                (record, "") => record,
                _ => Record::refused(line, ReadError::TooManyCellsInLink),
            })
        } else if let Some(record) = parts().find_map(|part| code::read(line, part)) {
            Some(record)
        } else {
            let ours = self.field("p").filter(|_| self.path.is_empty() && self.is_digits("p"));
            run.or(ours).or(self.field("bd")).map(|run| read_run(line, run))
        }
    }

    fn is_digits(&self, name: &str) -> bool {
        self.field(name).is_some_and(|value| value.chars().all(|c| c.is_ascii_digit() || c == '.'))
    }

    /// What follows `scf`, in the path or in `puzzleid`.
    fn sudokupad_payload(&self) -> Option<&str> {
        let path = self.path.strip_prefix("sudoku/").unwrap_or(&self.path).strip_prefix("scf");
        match self.field("puzzleid") {
            Some(id) => id.strip_prefix("scf").or(path.map(|_| id)),
            None => path,
        }
    }

    /// Reads our link to a game. The digits and the marks are parsed apart, so that damage to one
    /// doesn't lose the other.
    fn game(&self, line: u64, clues: &str) -> Record {
        let mut record = read_run(line, clues);
        if let Ok(position) = PlayerPosition::from_link(9, self.field("e"), None) {
            record.take_entries(&position.entries);
        }
        if let Ok(PlayerPosition { marks, .. }) =
            PlayerPosition::from_link(9, None, self.field("m"))
        {
            record.take_marks(marks);
        }
        record
    }

    /// The error for a link that refers to a puzzle without holding it in a form that we read.
    fn missing_puzzle(&self) -> Option<ReadError> {
        let is_number = |id: &str| id.trim_end_matches('/').parse::<u64>().is_ok();
        if self.path.strip_prefix("puzzles/").is_some_and(is_number) {
            return Some(ReadError::LibraryLink);
        }
        let known = PLAYERS.into_iter().chain([COACH]).find(|site| self.host.contains(site))?;
        let site = self.host.trim_start_matches("www.");
        let name = ["puzzleid", "load", "id"].iter().find_map(|name| self.field(name));
        let name = name.unwrap_or(&self.path);
        if name.len() > LONGEST_SHORT_NAME {
            Some(ReadError::CompressedLink { site: site.into() })
        } else if name.contains("/s/") || known != COACH && !name.is_empty() {
            Some(ReadError::ShortLink { site: site.into() })
        } else {
            None
        }
    }
}
