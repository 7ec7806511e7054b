//! SudokuPad's own form. Only its clues, regions, cages and switches have a meaning.

use serde_json::Value;

use super::{
    json::{self, SWITCHES, is_set, list},
    parsed::ParseResult,
    unsupported,
};
use crate::sudoku::{
    Ignored,
    variant::{
        Cell, Puzzle, PuzzleError, Regions, Size,
        error::{DRAWING, FOG},
    },
};

/// The zipped dialect's short keys, and their full names.
const KEYS: [(&str, &str); 9] = [
    ("vd", "videos"),
    ("ce", "cells"),
    ("re", "regions"),
    ("ca", "cages"),
    ("v", "value"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
];
/// The lists that we read or can ignore. Any other list may be a rule.
const UNDERSTOOD: [&str; 5] = ["cells", "regions", "cages", "global", "videos"];
const DRAWINGS: [&str; 4] = ["lines", "arrows", "overlays", "underlays"];
/// The keys under which a cell has marks that a player is shown.
const MARKS: [&str; 3] = ["centremarks", "pencilMarks", "candidates"];

pub fn is_puzzle(value: &Value) -> bool {
    let has_positions = value["regions"][0][0][1].is_u64() || value["cages"].is_array();
    has_positions && value["cells"][0][0].is_object()
}

pub fn parse(text: &str) -> Result<Value, PuzzleError> {
    serde_json::from_str(text)
        .or_else(|_| serde_json::from_str(&unzipped(text)))
        .map_err(|_| PuzzleError::DamagedLink)
}

pub fn read(value: &Value) -> ParseResult {
    unsupported::refuse_any(&unsupported_keys(value))?;
    let rows = list(&value["cells"]);
    if rows.iter().any(|row| list(row).len() != rows.len()) {
        return Err(unsupported::error(["non-square"]));
    }
    let size = Size::new(rows.len())?;
    let mut puzzle = Puzzle::new(size);
    for (cell, content) in size.cells().zip(rows.iter().flat_map(list)) {
        if let Some(digit) = json::number(&content["value"], || cell.to_string())? {
            puzzle.give(cell, digit)?;
        }
    }
    let mut labels = vec![None; size.area()];
    for (label, region) in list(&value["regions"]).iter().enumerate() {
        for cell in cells(region)? {
            if !size.contains(cell) || labels[size.index(cell)].replace(label).is_some() {
                return Err(PuzzleError::BadRegionCell { cell });
            }
        }
    }
    puzzle.regions = Regions::labelled(size, &labels)?;

    let (mut entries, mut has_drawing) = (Vec::from_iter(json::metadata(value)), false);
    entries.extend(
        list(&value["global"]).iter().filter_map(|name| Some((name.as_str()?.into(), true.into()))),
    );
    for cage in list(&value["cages"]) {
        let sum = if is_set(&cage["value"]) { &cage["value"] } else { &cage["sum"] };
        match json::as_entry(sum) {
            Some(entry) => entries.push(entry),
            None if is_drawn_only(cage) => has_drawing = true,
            // A cage that is never shown holds the cells that are in no region.
            None if cage["hidden"] == true && cage["unique"] == false => {}
            None => json::add_cage(&mut puzzle, sum, &cells(&cage["cells"])?)?,
        }
    }
    let has_marks = |cell: &Value| MARKS.iter().any(|key| is_set(&cell[key]));
    let has_marks = json::cells_of(&value["cells"]).any(has_marks);
    json::finish(puzzle, &entries, &[(Ignored::Drawing, has_drawing), (Ignored::Marks, has_marks)])
}

/// SudokuPad checks nothing in a cage that has a colour of its own and isn't marked as unique.
fn is_drawn_only(cage: &Value) -> bool {
    is_set(&cage["outlineC"]) && cage["unique"] != true && is_set(&cage["cells"])
}

fn unsupported_keys(value: &Value) -> Vec<&str> {
    let lists =
        value.as_object().into_iter().flatten().filter(|(_, value)| !list(value).is_empty());
    let unknown = lists.map(|(key, _)| key.as_str()).filter(|key| !UNDERSTOOD.contains(key));
    let mut found: Vec<&str> =
        unknown.map(|key| if DRAWINGS.contains(&key) { DRAWING } else { key }).collect();
    found.extend(
        list(&value["global"])
            .iter()
            .filter_map(Value::as_str)
            .filter(|name| SWITCHES.iter().all(|(known, _)| known != name)),
    );
    for cage in list(&value["cages"]) {
        if json::is_fog(&cage["value"]) {
            found.push(FOG);
        } else if cage["unique"] == false && is_set(&cage["cells"]) && cage["hidden"] != true {
            found.push("a cage with repeats");
        }
    }
    found
}

/// Reads a list of positions, each a row and a column counted from 0.
fn cells(positions: &Value) -> Result<Vec<Cell>, PuzzleError> {
    let cell = |position: &Value| {
        let [row, column] =
            [0, 1].map(|at| position[at].as_i64().and_then(|at| i8::try_from(at).ok()));
        Some(Cell { row: row?.into(), column: column?.into() })
    };
    list(positions).iter().map(cell).collect::<Option<_>>().ok_or(PuzzleError::BadPosition)
}

/// Turns the zipped dialect into JSON. It has bare words, single quotes, and nothing for an empty
/// object.
fn unzipped(mut text: &str) -> String {
    let mut json = String::new();
    while let Some(first) = text.chars().next() {
        let mut length = first.len_utf8();
        if "'\"".contains(first) {
            length += quote(&text[1..], first, &mut json);
        } else if "[]{},:".contains(first) {
            let is_hole =
                matches!((json.chars().last(), first), (Some('[' | ','), ',') | (Some(','), ']'));
            json.extend(is_hole.then_some("{}"));
            json.push(first);
        } else {
            length = text.find(['[', ']', '{', '}', ',', ':']).unwrap_or(text.len());
            let (word, is_key) = (&text[..length], text[length..].starts_with(':'));
            let value = match word {
                _ if is_key => KEYS
                    .iter()
                    .find(|(short, _)| *short == word)
                    .map_or(word, |(_, full)| full)
                    .into(),
                "t" | "f" => Value::Bool(word == "t"),
                _ => word.parse().unwrap_or_else(|_| word.into()),
            };
            json.push_str(&value.to_string());
        }
        text = &text[length..];
    }
    json
}

/// Adds the string that `text` starts inside of. Returns its length, with its closing mark.
fn quote(text: &str, mark: char, json: &mut String) -> usize {
    json.push('"');
    let mut letters = text.char_indices();
    while let Some((at, letter)) = letters.next() {
        match letter {
            _ if letter == mark => {
                json.push('"');
                return at + 1;
            }
            '\\' => match letters.next() {
                Some((_, '\'')) => json.push('\''),
                escaped => json.extend(['\\'].into_iter().chain(escaped.map(|(_, letter)| letter))),
            },
            '"' => json.push_str("\\\""),
            _ => json.push(letter),
        }
    }
    text.len()
}
