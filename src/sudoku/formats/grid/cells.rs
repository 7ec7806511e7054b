//! Reads the cells of rows that are known to belong together.

use super::{
    boxes, columns,
    row::{Row, rank_of_label},
};
use crate::sudoku::formats::{
    error::ReadError,
    record::Record,
    token::{self, CellToken, LAST_NUMERAL},
    tokens,
};

pub fn texts<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Vec<&'a str> {
    rows.into_iter().map(|row| row.text.as_str()).collect()
}

/// Reads a list of cells that is wrapped at a fixed width, or has a cell on each line.
pub fn wrapped(rows: &[&Row]) -> Option<Record> {
    let is_wrapped = |lengths: Vec<usize>| {
        let [others @ .., last] = &lengths[..] else { return false };
        let Some(&width) = others.first() else { return false };
        // A row may have a label. Short lines make a small grid by chance too often to count.
        let is_no_row = |side: usize| width == 1 || width > side.max(LAST_NUMERAL) + 1;
        others.iter().all(|&length| length == width)
            && *last <= width
            && tokens::size_of_list(lengths.iter().sum()).is_some_and(|size| is_no_row(size.side()))
    };
    let words: Vec<&str> = rows.iter().flat_map(|row| &row.words).map(String::as_str).collect();
    let characters = |row: &&Row| row.words.iter().map(|word| word.chars().count()).sum();
    let by_char = (is_wrapped(rows.iter().map(characters).collect()) && !words.contains(&"-1"))
        .then(|| tokens::of_characters(&words.concat()));
    let by_word = || {
        let cells = tokens::of_words(&words).filter(|cells| !cells.iter().any(CellToken::is_marks));
        cells.filter(|_| is_wrapped(rows.iter().map(|row| row.words.len()).collect()))
    };
    let record = tokens::list(rows[0].line, &by_char.flatten().or_else(by_word)?);
    // Four rows of a 16×16 that was cut short are no 8×8.
    let is_cut = rows.iter().all(|row| row.cells() == row.side());
    Some(record).filter(|record| record.is_read() && !is_cut)
}

/// Reads the rows of one grid, which must all be written the same way.
pub fn grid(rows: &[&Row]) -> Record {
    let (line, notation, lines) = (rows[0].line, rows[0].notation, texts(rows.iter().copied()));
    // A data frame writes 2 as `2.0`, which is one cell and not three.
    let are_decimals = rows.iter().flat_map(|row| &row.words).all(|word| word.ends_with(".0"));
    let cells = unlabelled(rows, |word| notation.of_word(word).map(|token| vec![token]))
        .or_else(|| unlabelled(rows, |word| notation.of_each(word).filter(|_| !are_decimals)))
        .or_else(|| columns::grid(&lines, notation));
    if let Some(cells) = cells {
        let mut record = tokens::grid(line, &cells, notation.size);
        match boxes::drawn(rows) {
            Ok(None) => {}
            Ok(Some(boxes)) => record.take_regions(Ok(boxes)),
            Err(error) => record = Record::refused(line, error),
        }
        return record;
    }
    let numbered = || (1..).zip(rows);
    let is_odd = |row: &Row| !row.is_whole() || columns::odd_field(&row.text, notation).is_some();
    let odd = numbered().find(|(_, row)| is_odd(row));
    match odd.or_else(|| numbered().find(|(_, row)| row.width() != row.side())) {
        Some((number, row)) => Record::refused(row.line, row.error(number)),
        None => Record::refused(line, ReadError::MixedRows),
    }
}

/// The cells of rows that have the right number each, apart from a bullet or their own labels.
fn unlabelled(
    rows: &[&Row],
    cells_of: impl Fn(&str) -> Option<Vec<CellToken>>,
) -> Option<Vec<CellToken>> {
    let are_labels = |word_of: fn(&[String]) -> Option<&String>| {
        token::are_labels(rows.iter().map(|row| rank_of_label(word_of(&row.words)?)))
    };
    let has_left = are_labels(<[_]>::first) || rows.iter().all(|row| row.has_bullet());
    let (left, right) = (usize::from(has_left), usize::from(are_labels(<[_]>::last)));
    let read = |(left, right): (usize, usize)| {
        let of_row = |row: &&Row| {
            let words = row.words.get(left..row.words.len().checked_sub(right)?)?;
            let cells = words.iter().map(|word| cells_of(word)).collect::<Option<Vec<_>>>()?;
            Some(cells.concat()).filter(|cells| cells.len() == row.side())
        };
        Some(rows.iter().map(of_row).collect::<Option<Vec<_>>>()?.concat())
    };
    [(0, 0), (left, 0), (0, right), (left, right)].into_iter().find_map(read)
}
