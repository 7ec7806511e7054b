//! Reads the cells of rows that are known to belong together.

use super::{columns, row::Row};
use crate::sudoku::formats::{
    Record,
    spot::{self, Spot},
};

/// Nine cells and a label. A longer line is part of a wrapped list.
const WIDEST_ROW: usize = 10;

pub fn texts<'a>(rows: impl Iterator<Item = &'a Row>) -> Vec<&'a str> {
    rows.map(|row| row.text.as_str()).collect()
}

/// One list of 81 cells, wrapped at a fixed width or written a cell to a line.
pub fn wrapped(rows: &[&Row]) -> Option<Vec<Spot>> {
    let read = |reading: fn(&Row) -> Option<&[Spot]>| {
        let lines = rows.iter().map(|row| reading(row)).collect::<Option<Vec<_>>>()?;
        let (last, others) = lines.split_last()?;
        let width = others.first()?.len();
        let is_even = others.iter().all(|line| line.len() == width) && last.len() <= width;
        let cells = others.len() * width + last.len();
        (is_even && cells == 81 && (width == 1 || width > WIDEST_ROW)).then(|| lines.concat())
    };
    read(|row| row.by_char.as_deref().filter(|_| !row.text.contains("-1"))).or_else(|| {
        read(|row| row.by_word.as_deref().filter(|spots| !spots.iter().any(Spot::is_marks)))
    })
}

/// Nine rows, all read the same way.
pub fn grid(rows: &[&Row]) -> Record {
    let spots = unlabelled(rows, |row| row.by_word.as_deref())
        .or_else(|| unlabelled(rows, |row| row.by_char.as_deref()))
        .or_else(|| columns::grid(&texts(rows.iter().copied())));
    if let Some(spots) = spots {
        return spot::record(rows[0].line, &spots);
    }
    let numbered = || (1..).zip(rows);
    let odd =
        numbered().find(|(_, row)| !row.is_whole() || columns::odd_field(&row.text).is_some());
    match odd.or_else(|| numbered().find(|(_, row)| row.width() != 9)) {
        Some((number, row)) => Record::refused(row.line, format!("row {number} {}", row.fault())),
        None => Record::refused(rows[0].line, "its rows aren't all written the same way"),
    }
}

/// The cells of rows that have nine each, apart from a bullet or their own numbers.
fn unlabelled(rows: &[&Row], reading: fn(&Row) -> Option<&[Spot]>) -> Option<Vec<Spot>> {
    let lines = rows.iter().map(|row| reading(row)).collect::<Option<Vec<_>>>()?;
    let width = lines[0].len();
    if lines.iter().any(|line| line.len() != width) {
        return None;
    }
    let is_numbers = |at: usize| {
        let numbers = || lines.iter().map(|line| line[at].number());
        numbers().eq(1..10) || numbers().eq(0..9)
    };
    let start = match width {
        9 => 0,
        10 if is_numbers(0) || rows.iter().all(|row| row.has_bullet()) => 1,
        10 if is_numbers(9) => 0,
        11 if is_numbers(0) && is_numbers(10) => 1,
        _ => return None,
    };
    Some(lines.iter().flat_map(|line| &line[start..start + 9]).copied().collect())
}
