//! The usual line of JSON Lines: one object, with a classic as 81 digits and dots, perhaps a solution,
//! a title and a credit, and other short values that don't matter.
//!
//! This gives the same record as the `json` module, with far less work. It decides what the keys mean
//! only when they differ from those of the line before.

use std::{borrow::Cow, fmt};

use serde::{
    Deserializer,
    de::{MapAccess, Visitor},
};
use serde_json::value::RawValue;

use super::json;
use crate::sudoku::formats::{
    line,
    names::{self, ExtraFields, PUZZLE},
    record::Record,
    variant_signs,
};

/// Each key of an object, and its value as it is written.
type Entries<'a> = Vec<(&'a str, &'a str)>;

#[derive(Default)]
pub struct FlatObjects {
    keys: Vec<String>,
    /// `None` if one of those keys may hold a rule or a player's position.
    fields: Option<Fields>,
}

/// Where each part of a record is among the keys.
struct Fields {
    /// More than one key may be named like a puzzle, as `clues` is when it counts them.
    puzzles: Vec<usize>,
    extras: ExtraFields,
}

impl FlatObjects {
    /// Gives `None` for any other kind of line.
    pub fn read(&mut self, number: u64, text: &str) -> Option<Record> {
        let entries = entries(text)?;
        let keys = entries.iter().map(|&(key, _)| key);
        if !keys.clone().eq(&self.keys) {
            self.fields = Fields::of(keys.clone());
            self.keys = keys.map(String::from).collect();
        }
        self.fields.as_ref()?.record(number, &entries)
    }
}

impl Fields {
    fn of<'a>(keys: impl Iterator<Item = &'a str> + Clone) -> Option<Self> {
        let is_special = |key| variant_signs::is_key(key) || json::may_hold_position(key);
        let puzzles = keys.clone().enumerate().filter(|(_, key)| names::is(PUZZLE, key));
        (!keys.clone().any(is_special)).then(|| Self {
            puzzles: puzzles.map(|(at, _)| at).collect(),
            extras: ExtraFields::among(keys.clone()),
        })
    }

    fn record(&self, number: u64, entries: &Entries) -> Option<Record> {
        let value = |at: usize| entries[at].1;
        let grid = |at: usize| line::plain_grid(value(at).strip_prefix('"')?.strip_suffix('"')?);
        let mut puzzles = self.puzzles.iter().filter(|&&at| value(at).parse::<u8>().is_err());
        let (Some(&puzzle), None) = (puzzles.next(), puzzles.next()) else { return None };
        let ExtraFields { solution, title, credit } = self.extras;
        let taken = [Some(puzzle), solution, title, credit];
        let is_harmless = |at: usize| {
            let is_short = value(at).len() < line::LONG;
            !value(at).starts_with(['[', '{']) && (is_short || taken.contains(&Some(at)))
        };
        let mut record = Record::new(number, grid(puzzle)?);
        if !(0..entries.len()).all(is_harmless) || record.as_region_map().is_some() {
            return None;
        }
        if let Some(at) = solution.filter(|&at| value(at) != "null") {
            record.check_against(&grid(at)?.to_numbers());
        }
        let text = |at: Option<usize>| at.map_or(Some("".into()), |at| words(value(at)));
        record.name(&text(title)?, &text(credit)?);
        Some(record)
    }
}

/// The content of a string. Any other value has no words.
fn words(value: &str) -> Option<Cow<'_, str>> {
    match value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(text) if text.contains('\\') => serde_json::from_str(value).ok(),
        text => Some(text.unwrap_or_default().into()),
    }
}

fn entries(text: &str) -> Option<Entries<'_>> {
    let mut parser = serde_json::Deserializer::from_str(text);
    let entries = text.starts_with('{').then(|| parser.deserialize_map(InOrder))?.ok()?;
    parser.end().ok().map(|()| entries)
}

/// Collects an object's entries in their order, with any repeated keys.
struct InOrder;

impl<'a> Visitor<'a> for InOrder {
    type Value = Entries<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Entries<'a>, A::Error> {
        let mut entries = Vec::new();
        while let Some((key, value)) = map.next_entry::<&str, &RawValue>()? {
            entries.push((key, value.get()));
        }
        Ok(entries)
    }
}
