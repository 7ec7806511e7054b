//! JSON: grids as strings or lists, at any depth, perhaps in objects that name them.

use std::fmt;

use serde::{
    Deserializer,
    de::{MapAccess, Visitor},
};
use serde_json::value::RawValue;

use super::{
    LINE_LIMIT, Record,
    jottings::marks_of_digits,
    line::LONG,
    spot::{self, ENTRIES_NOTE, MARKS_NOTE},
    table::{self, CREDIT, PUZZLE, SOLUTION, TITLE},
    text,
};
use crate::sudoku::{Candidates, Grid};

/// A list of more items than this is no row of any grid.
const MOST_IN_ROW: usize = 30;
/// The rows of the smallest grid.
const FEWEST_ROWS: usize = 4;
/// Parts of the keys whose grids are not clues, and what to say of them.
const OTHER_LAYERS: [(&str, &str); 9] = [
    ("cand", MARKS_NOTE),
    ("mark", MARKS_NOTE),
    ("pencil", MARKS_NOTE),
    ("user", ENTRIES_NOTE),
    ("player", ENTRIES_NOTE),
    ("progress", ENTRIES_NOTE),
    ("current", ENTRIES_NOTE),
    ("state", ENTRIES_NOTE),
    ("entries", ENTRIES_NOTE),
];
/// Keys for the clues alone, and for a board beside them that holds a player's digits too.
const GIVENS: &str = "givens clues puzzle initial";
const BOARD: &str = "board grid";

/// `None` if this isn't JSON, or is a list that holds no grid.
pub fn read(line: u64, text: &str) -> Option<Vec<Record>> {
    let value: &RawValue = serde_json::from_str(text).ok()?;
    let breaks = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
    let records = Source { line, text, breaks }.walk(value.get());
    (!records.is_empty() || value.get().starts_with('{')).then_some(records)
}

struct Source<'a> {
    line: u64,
    text: &'a str,
    breaks: Vec<usize>,
}

impl Source<'_> {
    /// `value` is a slice of the document.
    fn line_of(&self, value: &str) -> u64 {
        let offset = value.as_ptr().addr() - self.text.as_ptr().addr();
        self.line + self.breaks.partition_point(|&at| at < offset) as u64
    }

    fn walk(&self, value: &str) -> Vec<Record> {
        match value.as_bytes()[0] {
            b'{' => self.object(value),
            b'[' => self.list(value),
            b'"' if value.len() < LONG => Vec::new(),
            b'"' => text::read_inner(self.line_of(value), &string(value)),
            _ if value.len() < LONG => Vec::new(),
            _ => text::read_inner(self.line_of(value), value),
        }
    }

    fn list(&self, value: &str) -> Vec<Record> {
        let items: Vec<&RawValue> = serde_json::from_str(value).unwrap_or_default();
        let items = || items.iter().map(|item| item.get());
        let is_cell = |item: &str| item.len() < LONG && !item.starts_with(['{', '[']);
        let is_row = |item: &str| {
            item.starts_with('[')
                && !item[1..].contains(['[', '{'])
                && item.matches(',').count() < MOST_IN_ROW
                && !item.split(',').any(|cell| cell.trim().len() >= LONG)
        };
        let flat = |item: &str| item.replace('\n', " ");
        let line = self.line_of(value);
        if value.len() > LINE_LIMIT || items().len() < FEWEST_ROWS {
            items().flat_map(|item| self.walk(item)).collect()
        } else if items().all(|item| is_row(item) || is_cell(item) && item.len() >= 9) {
            let row = |item| if is_row(item) { flat(item) } else { string(item) };
            text::read_inner(line, &items().map(row).collect::<Vec<_>>().join("\n"))
        } else if items().all(is_cell) && items().len() >= spot::FEWEST_CELLS {
            text::read_inner(line, &flat(value))
        } else {
            items().flat_map(|item| self.walk(item)).collect()
        }
    }

    fn object(&self, value: &str) -> Vec<Record> {
        let entries =
            serde_json::Deserializer::from_str(value).deserialize_map(Entries).unwrap_or_default();
        let named = |names: &str| {
            table::find(names, entries.iter().map(|(key, _)| key.as_str())).map(|at| entries[at].1)
        };
        let text = |names: &str| named(names).map(string).unwrap_or_default();
        let is_set = |value: &str| !["null", "false", "[]", "{}", "\"\"", "0"].contains(&value);
        let rule = |(key, value): &(String, &str)| match key.as_str() {
            "variant" | "type" | "rules" | "constraints" => spot::variant(value),
            _ if value.starts_with('[') && value.contains("\"puzzle\"") => None,
            _ => spot::variant(key).filter(|_| is_set(value)),
        };
        if let Some(cause) = entries.iter().find_map(rule) {
            return vec![Record::refused(self.line_of(value), cause)];
        }

        let layer = |key: &str| OTHER_LAYERS.iter().find(|(part, _)| key.contains(part));
        let is_other = |key: &str| {
            let is_text =
                [TITLE, CREDIT].iter().any(|names| names.split(' ').any(|name| name == key));
            is_text
                || key.contains("solut")
                || key == "solved"
                || key.contains("answer")
                || layer(key).is_some()
        };
        // A board beside the clues holds a player's digits too, so the clues are tried first.
        let mut by_name = ["givens", "clues"]
            .into_iter()
            .chain(PUZZLE.split(' ').filter(|name| !["givens", "clues"].contains(name)));
        let mut records = by_name
            .find_map(|name| Some(self.puzzle(named(name)?)).filter(|found| !found.is_empty()))
            .unwrap_or_default();
        if PUZZLE.split(' ').all(|name| named(name).is_none()) {
            let others = entries.iter().filter(|(key, _)| !is_other(key));
            records = others.flat_map(|(_, value)| self.walk(value)).collect();
        }
        if let [only] = &mut records[..] {
            only.name(&text(TITLE), "");
            if let Ok(solution) = text(SOLUTION).parse() {
                only.check_against(&solution);
            }
            let layers = entries.iter().filter(|(_, value)| value.len() >= LONG);
            layers.filter_map(|(key, _)| layer(key)).for_each(|(_, note)| only.note(note));
            for (key, value) in &entries {
                let note = layer(key).map(|&(_, note)| note);
                if note == Some(MARKS_NOTE) || key.contains("notes") {
                    if let Some(marks) = marks(value) {
                        only.take_marks(marks);
                    }
                } else if note == Some(ENTRIES_NOTE)
                    && let Some(digits) = self.digits(value)
                {
                    only.take_entries(&digits);
                }
            }
            // A full board may as well be the solution.
            if let Some(board) = named(GIVENS).and_then(|_| self.digits(named(BOARD)?))
                && !board.is_full()
                && only.clues.as_ref().is_ok_and(|clues| board != *clues && board.extends(clues))
            {
                only.take_entries(&board);
            }
        }
        let credit = text(CREDIT);
        records.iter_mut().for_each(|record| record.name("", &credit));
        records
    }

    /// One grid, as a string or in lists.
    fn digits(&self, value: &str) -> Option<Grid> {
        if value.contains('{') { None } else { text::only_digits(&self.walk(value)) }
    }

    /// The value of a key that names a puzzle, where even a short run of cells is meant as one.
    fn puzzle(&self, value: &str) -> Vec<Record> {
        match value.starts_with('"') && value.len() > 8 {
            true => text::read_inner(self.line_of(value), &string(value)),
            false => self.walk(value),
        }
    }
}

/// A list of cells, or nine lists of nine.
fn marks(value: &str) -> Option<Vec<Candidates>> {
    let mut cells = items(value)?;
    if cells.len() == 9 {
        let row = |row| items(row).filter(|cells| cells.len() == 9);
        cells = cells.into_iter().map(row).collect::<Option<Vec<_>>>()?.concat();
    }
    cells.into_iter().map(cell_marks).collect()
}

/// A list or a string of digits. A bare number could be digits or a mask, so it is neither.
fn cell_marks(cell: &str) -> Option<Candidates> {
    match cell {
        "null" | "0" => Some(Candidates::NONE),
        _ if cell.starts_with('"') => marks_of_digits(&string(cell)),
        _ => {
            let digits = items(cell)?.into_iter().map(|item| item.trim_matches('"'));
            let digits = digits.map(|digit| (digit.len() == 1).then_some(digit));
            marks_of_digits(&digits.collect::<Option<String>>()?)
        }
    }
}

/// A list's items as they are written.
fn items(value: &str) -> Option<Vec<&str>> {
    let items: Vec<&RawValue> = serde_json::from_str(value).ok()?;
    Some(items.into_iter().map(RawValue::get).collect())
}

/// Reads an object's keys in lower case and its values as they are written, in their order.
struct Entries;

impl<'a> Visitor<'a> for Entries {
    type Value = Vec<(String, &'a str)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut entries = Vec::new();
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            entries.push((key.to_ascii_lowercase(), value.get()));
        }
        Ok(entries)
    }
}

/// Empty unless the value is a string.
fn string(value: &str) -> String {
    serde_json::from_str(value).unwrap_or_default()
}
