//! The `data` of a game in OpenSudoku's XML.

use crate::sudoku::formats::{
    Record,
    jottings::marks_of_digits,
    line,
    plain::plain,
    spot::{self, Spot},
};

/// Each cell has its value, its notes and whether it can be edited. Later versions add more between.
const FEWEST_FIELDS: usize = 3;
/// The fields after the value that can hold notes. One more is a colour.
const MOST_NOTES: usize = 2;

/// 81 digits, or a version and then `value|notes|editable|` for each cell.
pub fn game(line: u64, data: &str) -> Record {
    let data = plain(data);
    let Some(rest) = data.trim().strip_prefix("version:").map(str::trim_start) else {
        return line::read_run(line, data.trim());
    };
    let (version, cells) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    let fields: Vec<&str> = cells.trim().split_terminator('|').collect();
    let width = (fields.len() / 81).max(FEWEST_FIELDS);
    match fields.chunks(width).map(|cell| spot(cell, version)).collect::<Option<Vec<_>>>() {
        Some(spots) if fields.len().is_multiple_of(width) => spot::record(line, &spots),
        _ => Record::refused(line, "this saved game is cut short, or in a form that can't be read"),
    }
}

fn spot(fields: &[&str], version: &str) -> Option<Spot> {
    let [value, between @ .., editable] = fields else { return None };
    let notes = between.iter().take(MOST_NOTES).find(|notes| !["-", "0", ""].contains(notes));
    match (Spot::of_word(value)?, notes, *editable) {
        (spot, _, "0") => Some(spot),
        (Spot::Clue(digit), _, "1") => Some(Spot::Entered(digit)),
        (_, None, "1") => Some(Spot::Blank),
        (_, Some(notes), "1") => {
            // Only the first version is known to list the digits. A number in another may be a mask.
            let is_list = version == "1" && notes.split(',').all(|digit| digit.len() <= 1);
            Some(Spot::Marks(marks_of_digits(&notes.replace(',', "")).filter(|_| is_list)))
        }
        _ => None,
    }
}
