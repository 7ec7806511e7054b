//! The `data` of a game in OpenSudoku's XML.

use crate::sudoku::{
    formats::{
        error::ReadError,
        line,
        marks::marks_of_digits,
        normalize::normalize,
        record::Record,
        token::{CellToken, Notation},
        tokens,
    },
    variant::Size,
};

/// Each cell has its value, its notes and whether it can be edited. Later versions add more between.
const FEWEST_FIELDS: usize = 3;
/// How many fields after the value can hold notes. A further field is a colour.
const MOST_NOTES: usize = 2;

/// Reads 81 digits, or a version and then `value|notes|editable|` for each cell.
pub fn game(line: u64, data: &str) -> Record {
    let data = normalize(data);
    let Some(rest) = data.trim().strip_prefix("version:").map(str::trim_start) else {
        return line::read_run(line, data.trim());
    };
    let (version, cells) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    let fields: Vec<&str> = cells.trim().split_terminator('|').collect();
    let width = (fields.len() / Size::CLASSIC.area()).max(FEWEST_FIELDS);
    match fields.chunks(width).map(|cell| token(cell, version)).collect::<Option<Vec<_>>>() {
        Some(cells) if fields.len().is_multiple_of(width) => tokens::list(line, &cells),
        _ => Record::refused(line, ReadError::DamagedSavedGame),
    }
}

fn token(fields: &[&str], version: &str) -> Option<CellToken> {
    let [value, between @ .., editable] = fields else { return None };
    let notes = between.iter().take(MOST_NOTES).find(|notes| !["-", "0", ""].contains(notes));
    match (Notation::default().of_word(value)?, notes, *editable) {
        (token, _, "0") => Some(token),
        (CellToken::Number(digit @ 1..), _, "1") => Some(CellToken::Entered(digit)),
        (_, None, "1") => Some(CellToken::Blank),
        (_, Some(notes), "1") => {
            // Only the first version is known to list the digits. A number in another may be a mask.
            let is_list = version == "1" && notes.split(',').all(|digit| digit.len() <= 1);
            Some(CellToken::Marks(marks_of_digits(&notes.replace(',', "")).filter(|_| is_list)))
        }
        _ => None,
    }
}
