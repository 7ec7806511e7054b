//! The boxes that a grid is drawn with. Those of a 6×6 may be wide or tall.

use std::collections::BTreeSet;

use super::{
    cells::texts,
    columns,
    row::Row,
    words::{self, Word, longest, stretches},
};
use crate::sudoku::{formats::error::ReadError, variant::Regions};

/// What may stand between two boxes, the surest sign first.
const SEPARATORS: [&str; 5] = ["||", "|", "\t", "  ", " "];
/// A cell may be a word, or a character.
const MEASURES: [fn(&[Word]) -> usize; 2] = [|words| words.len(), words::size];
/// A slip of the hand can move the bars of a row or two. More patterns than this are a jigsaw's.
const MOST_PATTERNS: usize = 2;

/// `None` if the grid shows no boxes, or its size has only one kind.
pub fn drawn(rows: &[&Row]) -> Result<Option<Regions>, ReadError> {
    let (size, side) = (rows[0].notation.size, rows[0].side());
    let lengths: Vec<usize> = (2..side).filter(|&length| side.is_multiple_of(length)).collect();
    if has_walls(rows) {
        return Err(ReadError::Walls);
    } else if lengths.len() < 2 {
        return Ok(None);
    }
    let gaps = (1..side).filter(|&at| rows[at].line > rows[at - 1].line + 1);
    let height = lengths.iter().copied().find(|&own| gaps.clone().eq((own..side).step_by(own)));
    let shape = match (height, width(rows, &lengths)) {
        (None, None) => return Ok(None),
        (Some(rows), Some(columns)) if rows * columns != side => {
            return Err(ReadError::OddBoxes { rows, columns, side });
        }
        (Some(height), _) => (height, side / height),
        (None, Some(width)) => (side / width, width),
    };
    Ok(Some(Regions::boxes(size, shape)))
}

fn width(rows: &[&Row], lengths: &[usize]) -> Option<usize> {
    let side = rows[0].side();
    let written: Vec<&Row> = rows.iter().copied().filter(|row| row.filler.is_none()).collect();
    let first_that = |fits: &dyn Fn(&Row, usize) -> bool| {
        lengths.iter().copied().find(|&width| written.iter().all(|row| fits(row, width)))
    };
    let by_groups = |separator: &str, measure| {
        first_that(&|row, width| {
            // A label is a group of its own, or makes a box seem one cell wider.
            let (mut sizes, boxes) = (groups(row, separator, measure), side / width);
            sizes.retain(|&size| size > 1);
            sizes.len() == boxes && sizes.iter().filter(|&&size| size != width).count() <= 1
        })
    };
    first_that(&|row, width| row.thick_bars + 1 == side / width)
        .or_else(|| {
            SEPARATORS.iter().find_map(|it| MEASURES.iter().find_map(|&by| by_groups(it, by)))
        })
        .or_else(|| columns::box_width(&texts(rows.iter().copied()), rows[0].notation))
}

/// How many cells stand between each two separators.
fn groups(row: &Row, separator: &str, measure: fn(&[Word]) -> usize) -> Vec<usize> {
    row.text
        .split(separator)
        .map(|part| measure(longest(&stretches(part, row.notation).0)))
        .collect()
}

/// Whether the bars stand in other places from row to row, as the walls of a jigsaw's regions do.
pub fn has_walls(rows: &[&Row]) -> bool {
    let bars = |row: &Row| row.text.match_indices('|').map(|(at, _)| at).collect::<Vec<usize>>();
    let varies = |pattern: &dyn Fn(&Row) -> Vec<usize>| {
        rows.iter().map(|row| pattern(row)).collect::<BTreeSet<_>>().len() > MOST_PATTERNS
    };
    rows.iter().all(|row| row.text.contains('|'))
        && rows.iter().any(|row| bars(row).len() + 1 < row.side())
        && varies(&bars)
        && MEASURES.iter().all(|&measure| varies(&|row| groups(row, "|", measure)))
}
