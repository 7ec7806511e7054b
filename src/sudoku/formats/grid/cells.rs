//! Reads the cells of rows that are known to belong together.

use super::{columns, row::Row};
use crate::sudoku::formats::{
    error::ReadError,
    record::Record,
    token::{self, CellToken},
};

/// A row has at most nine cells and a label. A longer line is part of a wrapped list.
const WIDEST_ROW: usize = 10;

pub fn texts<'a>(rows: impl Iterator<Item = &'a Row>) -> Vec<&'a str> {
    rows.map(|row| row.text.as_str()).collect()
}

/// Reads a list of 81 cells that is wrapped at a fixed width, or has a cell on each line.
pub fn wrapped(rows: &[&Row]) -> Option<Vec<CellToken>> {
    let read = |cells_of: fn(&Row) -> Option<&[CellToken]>| {
        let lines = rows.iter().map(|row| cells_of(row)).collect::<Option<Vec<_>>>()?;
        let (last, others) = lines.split_last()?;
        let width = others.first()?.len();
        let is_even = others.iter().all(|line| line.len() == width) && last.len() <= width;
        let cells = others.len() * width + last.len();
        (is_even && cells == 81 && (width == 1 || width > WIDEST_ROW)).then(|| lines.concat())
    };
    read(|row| row.by_char.as_deref().filter(|_| !row.text.contains("-1"))).or_else(|| {
        read(|row| row.by_word.as_deref().filter(|tokens| !tokens.iter().any(CellToken::is_marks)))
    })
}

/// Reads nine rows, which must all be written the same way.
pub fn grid(rows: &[&Row]) -> Record {
    let tokens = unlabelled(rows, |row| row.by_word.as_deref())
        .or_else(|| unlabelled(rows, |row| row.by_char.as_deref()))
        .or_else(|| columns::grid(&texts(rows.iter().copied())));
    if let Some(tokens) = tokens {
        return token::record(rows[0].line, &tokens);
    }
    let numbered = || (1..).zip(rows);
    let odd =
        numbered().find(|(_, row)| !row.is_whole() || columns::odd_field(&row.text).is_some());
    match odd.or_else(|| numbered().find(|(_, row)| row.width() != 9)) {
        Some((number, row)) => Record::refused(row.line, row.error(number)),
        None => Record::refused(rows[0].line, ReadError::MixedRows),
    }
}

/// The cells of rows that have nine each, apart from a bullet or their own numbers.
fn unlabelled(rows: &[&Row], cells_of: fn(&Row) -> Option<&[CellToken]>) -> Option<Vec<CellToken>> {
    let lines = rows.iter().map(|row| cells_of(row)).collect::<Option<Vec<_>>>()?;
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
