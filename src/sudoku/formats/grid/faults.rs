//! What rows that make no grid seem to be, so that their error is true of them.

use super::{boxes, row::Row};
use crate::sudoku::formats::error::ReadError;

/// Fewer rows than this show no pattern.
const FEWEST_ROWS: usize = 3;
/// Five overlapping classics span this many rows and columns.
const SAMURAI_SIDE: usize = 21;

/// Gives `None` if most are rows of the size that is expected, so that the fault is a small one.
pub fn of_shape(rows: &[&Row]) -> Option<ReadError> {
    let (count, side) = (rows.len(), rows.first()?.side());
    let mut widths: Vec<usize> = rows.iter().map(|row| row.width()).collect();
    widths.sort_unstable();
    let commonest = widths.chunk_by(usize::eq).max_by_key(|same| same.len())?;
    let is_even = 2 * commonest.len() > count;
    let are_whole = 3 * rows.iter().filter(|row| row.is_whole()).count() >= 2 * count;
    let has_labels = is_even && (side..=side + 2).contains(&commonest[0]);
    // A list of cages has many lines, and most may be as long as each other by chance.
    let is_ragged = count > 2 * side && 4 * commonest.len() < 3 * count;
    let is_of_pairs = |row: &&Row| {
        row.text.matches('(').count() > 2 && 2 * row.text.matches('(').count() == row.width()
    };
    match commonest[0] {
        _ if count < FEWEST_ROWS => None,
        _ if count == SAMURAI_SIDE && widths.last() == Some(&count) && !has_large_digit(rows) => {
            Some(ReadError::Samurai)
        }
        _ if boxes::has_walls(rows) => Some(ReadError::Walls),
        _ if rows.iter().all(is_of_pairs) => Some(ReadError::CellLists { lines: count }),
        _ if is_ragged => Some(ReadError::NotAGrid { lines: count }),
        _ if are_whole || has_labels => None,
        // As many rows as the longest has cells are a grid, though some may have lost their zeros.
        _ if !is_even && count == side && widths.last() == Some(&side) => None,
        _ if !is_even => Some(ReadError::NotAGrid { lines: count }),
        side if side == count => Some(ReadError::BadGridOfOtherSize { side }),
        side => Some(ReadError::RowCount { rows: count, side }),
    }
}

fn has_large_digit(rows: &[&Row]) -> bool {
    rows.iter().any(|row| {
        row.notation.has_letters || row.by_char.as_ref().map(Vec::len) != Some(row.cells())
    })
}
