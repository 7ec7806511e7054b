//! What the JSON of f-puzzles and of SudokuPad have in common.

use serde_json::Value;

use super::{parsed::ParseResult, symbols::Symbols, unsupported};
use crate::sudoku::{
    Ignored, TitledPuzzle,
    variant::{
        Cell, Puzzle, PuzzleError,
        error::{FOG, NO_ROWS_OR_COLUMNS, excerpt},
        rules::{self, RuleKind},
    },
};

/// The rules of the whole grid, by the names in SudokuPad's `metadata` and `global`.
pub const SWITCHES: [(&str, &RuleKind); 6] = [
    ("antiknight", &rules::ANTI_KNIGHT),
    ("antiking", &rules::ANTI_KING),
    ("nonconsecutive", &rules::ALL_WHITE),
    ("disjoint", &rules::DISJOINT_GROUPS),
    ("antiratio", &rules::ALL_BLACK),
    ("antixv", &rules::ALL_XV),
];

/// Turns on a rule of the whole grid. With no dots, "all white dots are given" has a plainer name.
pub fn switch_on(puzzle: &mut Puzzle, kind: &'static RuleKind) {
    let is_plain = kind == &rules::ALL_WHITE && !puzzle.has_dots();
    puzzle.switch_on(if is_plain { &rules::NON_CONSECUTIVE } else { kind });
}

/// The entries of its `metadata`, with their keys in lower case.
pub fn metadata(value: &Value) -> impl Iterator<Item = (String, Value)> {
    let objects = ["metadata", "metaData"].into_iter().filter_map(|key| value[key].as_object());
    objects.flatten().map(|(key, value)| (key.to_ascii_lowercase(), value.clone()))
}

/// The cells of a list of rows.
pub fn cells_of(rows: &Value) -> impl Iterator<Item = &Value> + Clone {
    list(rows).iter().flat_map(list)
}

/// The value's items, or none if it isn't a list.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.trim().is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(entries) => !entries.is_empty(),
        _ => true,
    }
}

/// Reads a number, which may be a string or end in `.0`. `owner` names what has it, for the error.
pub fn number(value: &Value, owner: impl FnOnce() -> String) -> Result<Option<u16>, PuzzleError> {
    let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned());
    let parsed =
        is_set(value).then(|| text.strip_suffix(".0").unwrap_or(&text).parse()).transpose();
    parsed.map_err(|_| PuzzleError::NotANumber { owner: owner(), text: excerpt(&text) })
}

pub fn add_cage(puzzle: &mut Puzzle, sum: &Value, cells: &[Cell]) -> Result<(), PuzzleError> {
    let Some(first) = cells.first() else { return Ok(()) };
    let sum = number(sum, || format!("the cage at {first}"))?.filter(|&sum| sum != 0);
    puzzle.add(&rules::KILLER, sum.as_slice(), cells);
    Ok(())
}

/// Whether a cage with this value is a light in the fog.
pub fn is_fog(value: &Value) -> bool {
    value.as_str().is_some_and(|text| {
        ["fow", "foglight"].contains(&text.trim().to_ascii_lowercase().as_str())
    })
}

/// A cage whose value is like `rules: …` isn't a cage, but a key and a value about the puzzle.
pub fn as_entry(value: &Value) -> Option<(String, Value)> {
    let (key, text) = value.as_str()?.split_once(':')?;
    let is_key = !key.is_empty() && key.chars().all(|letter| letter.is_ascii_alphabetic());
    is_key.then(|| (key.to_ascii_lowercase(), text.trim().into()))
}

/// Checks the puzzle, and adds the title and all else that these entries give. The first entry with
/// each key counts. `ignored` says of each kind of thing whether the puzzle has any.
pub fn finish(
    mut puzzle: Puzzle,
    entries: &[(String, Value)],
    ignored: &[(Ignored, bool)],
) -> ParseResult {
    let entry = |wanted: &str| {
        entries.iter().find(|(key, value)| key == wanted && is_set(value)).map(|(_, value)| value)
    };
    let text = |key| match entry(key) {
        Some(Value::Array(parts)) => {
            parts.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("\n")
        }
        value => value.and_then(Value::as_str).unwrap_or_default().trim().to_owned(),
    };
    let is_on = |key| entry(key).is_some_and(|value| value != "false");
    if entry("foglight").is_some() {
        return Err(unsupported::error([FOG]));
    } else if is_on("norowcol") {
        return Err(unsupported::error([NO_ROWS_OR_COLUMNS]));
    }
    for (_, kind) in SWITCHES.into_iter().filter(|(key, _)| is_on(key)) {
        switch_on(&mut puzzle, kind);
    }
    let picture = [(Ignored::Picture, entry("bgimage").is_some())];
    let present = ignored.iter().chain(&picture).filter(|(_, is_there)| *is_there);
    let ignored = present.map(|&(kind, _)| kind).collect();
    let solution =
        entry("solution").map(digits).filter(|digits| digits.len() == puzzle.size.area());
    let (title, credit, prose) = (text("title"), text("author"), text("rules"));
    let puzzle = puzzle.finish()?.into();
    Ok((TitledPuzzle { puzzle, title, credit, prose, solution, ignored }, Symbols::USUAL))
}

/// The digits of a solution. Anything that isn't a digit becomes 0.
fn digits(solution: &Value) -> Vec<u8> {
    let of_item =
        |item| number(item, String::new).ok().flatten().and_then(|digit| digit.try_into().ok());
    match solution.as_str() {
        Some(text) => {
            text.chars().map(|symbol| Symbols::USUAL.digit(symbol).unwrap_or(0)).collect()
        }
        None => list(solution).iter().map(|item| of_item(item).unwrap_or(0)).collect(),
    }
}
