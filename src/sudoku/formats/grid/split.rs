//! Decides which rows of a block make up each grid.

use super::{
    cells::{self, texts},
    columns,
    row::Row,
};
use crate::sudoku::formats::{
    error::ReadError,
    record::{Record, Span},
    token::{self, CellToken},
};

/// Fewer lines than this, with words beside their digits, are only text.
const FEWEST_WORDY_ROWS: usize = 3;
/// The side of the smallest grid.
const SMALLEST_SIDE: usize = 4;
/// The most empty rows between two grids of a spreadsheet.
const WIDEST_SEPARATOR: usize = 3;

/// What some rows turned out to be.
pub enum Found {
    Record(Span, Record),
    /// A line of text that had digits in it.
    Words(Row),
    /// Column numbers, or empty rows around a grid.
    Frame(Span),
}

/// How many of the rows aren't empty.
pub fn written(rows: &[Row]) -> usize {
    rows.iter().filter(|row| row.filler.is_none()).count()
}

pub fn read(rows: &[Row]) -> Vec<Found> {
    let (Some(top), Some(bottom)) = (rows.first(), rows.last()) else { return Vec::new() };
    let all = |record| vec![Found::Record(top.line..=bottom.line, record)];
    let Some(start) = rows.iter().position(|row| row.filler.is_none()) else {
        return match rows.len() == 9 && columns::grid(&texts(rows.iter())).is_some() {
            true => all(token::record(top.line, &[CellToken::Blank; 81])),
            false => vec![Found::Frame(top.line..=bottom.line)],
        };
    };
    let real: Vec<&Row> = rows.iter().filter(|row| row.filler.is_none()).collect();
    let (first, count) = (real[0], real.len());
    let each = |found: fn(&Row) -> Found| -> Vec<Found> {
        let or_frame = |row: &Row| match row.filler {
            Some(_) => Found::Frame(row.line..=row.line),
            None => found(row),
        };
        rows.iter().map(or_frame).collect()
    };

    if count > 1 && is_heading(first, &real[1..]) {
        let mut found = vec![Found::Frame(top.line..=first.line)];
        found.extend(read(&rows[start + 1..]));
        return found;
    }
    if let Some(tokens) = cells::wrapped(&real) {
        return all(token::record(first.line, &tokens));
    }
    if count < FEWEST_WORDY_ROWS && real.iter().all(|row| row.has_text) {
        return each(|row| Found::Words(row.clone()));
    }
    let width = first.width();
    if width != 9 && width >= SMALLEST_SIDE && [count, rows.len()].contains(&width) {
        return all(Record::refused(first.line, ReadError::BadGridOfOtherSize { side: width }));
    }
    if count == 1 && !first.is_whole() || real.iter().all(|row| row.cells() >= token::FEWEST_CELLS)
    {
        return each(|row| {
            let error = Record::refused(row.line, ReadError::cell_count(row.cells()));
            Found::Record(row.line..=row.line, error)
        });
    }
    if count > 9
        && let Some(parts) = sheet(rows)
    {
        return parts.into_iter().flat_map(read).collect();
    }
    let chosen = match if count.is_multiple_of(9) { Ok(real) } else { nine_rows(rows) } {
        Ok(chosen) => chosen,
        Err(error) => return all(Record::refused(first.line, error)),
    };
    let margins = rows.iter().filter(|row| row.filler.is_some());
    let grids =
        chosen.chunks(9).map(|rows| Found::Record(rows[0].line..=rows[8].line, cells::grid(rows)));
    margins.map(|row| Found::Frame(row.line..=row.line)).chain(grids).collect()
}

/// Splits a spreadsheet into its grids and the empty rows between them.
fn sheet(rows: &[Row]) -> Option<Vec<&[Row]>> {
    let strides =
        (1..=WIDEST_SEPARATOR).flat_map(|separator| (0..=9).map(move |top| (top, separator)));
    let mut fits: Vec<_> =
        strides.filter_map(|(top, separator)| split_evenly(rows, top, separator)).collect();
    let is_whole = |part: &&[Row]| part.len() == 9 || written(part) == 0;
    match fits.iter().position(|parts| parts.iter().all(is_whole)) {
        Some(at) => Some(fits.swap_remove(at)),
        // Text may have cut off the first grid or the last.
        None if fits.len() == 1 => fits.pop(),
        None => around_whole_grids(rows),
    }
}

/// Splits the rows, if `separator` empty rows come after the first `top` rows and then after every
/// nine. Without that regularity, an empty row may be a grid's own.
fn split_evenly(rows: &[Row], top: usize, separator: usize) -> Option<Vec<&[Row]>> {
    let (mut parts, mut rest, mut height) = (Vec::new(), rows, top);
    while !rest.is_empty() {
        let (grid, below) = rest.split_at(height.min(rest.len()));
        let (between, below) = below.split_at(separator.min(below.len()));
        if written(between) > 0 {
            return None;
        }
        parts.extend([grid, between]);
        (rest, height) = (below, 9);
    }
    Some(parts)
}

/// Splits around each run of exactly nine written rows, so that a damaged grid in a spreadsheet
/// doesn't spoil the others.
fn around_whole_grids(rows: &[Row]) -> Option<Vec<&[Row]>> {
    let (mut parts, mut taken, mut at) = (Vec::new(), 0, 0_usize);
    for run in rows.chunk_by(|above, below| above.filler.is_some() == below.filler.is_some()) {
        if written(run) == 9 {
            // The empty row on each side is a separator, and doesn't belong to the next grid.
            let (start, end) =
                (at.saturating_sub(1).max(taken), rows.len().min(at + run.len() + 1));
            parts.extend([&rows[taken..start], &rows[start..end]]);
            taken = end;
        }
        at += run.len();
    }
    parts.push(&rows[taken..]);
    (taken > 0).then_some(parts)
}

/// Whether the first row is column numbers, or a title with nine digits in it.
fn is_heading(first: &Row, rest: &[&Row]) -> bool {
    let has_label = |row: &&Row| row.has_text || row.width() > 9 && first.cells() == 9;
    let is_extra = rest.len() == 9;
    match first.is_numbering() {
        true => is_extra || !first.has_text && rest.len() < 9 && rest.iter().all(has_label),
        false => is_extra && first.has_text && rest.iter().all(|row| !row.has_text),
    }
}

/// Picks a grid's nine rows. Empty rows count if that makes exactly nine: either all of them, or
/// only those between written rows.
pub fn nine_rows(rows: &[Row]) -> Result<Vec<&Row>, ReadError> {
    let is_written = |row: &Row| row.filler.is_none();
    let is_blank = |mark: char| rows.iter().any(|row| is_written(row) && row.text.contains(mark));
    let counts = |row: &&Row| row.filler.is_none_or(|mark| mark == ' ' || is_blank(mark));
    if written(rows) > 9 {
        return Err(ReadError::RowCount(written(rows)));
    }
    let start = rows.iter().position(is_written).unwrap_or(0);
    let end = rows.iter().rposition(is_written).map_or(0, |last| last + 1);
    let [all, inner]: [Vec<&Row>; 2] =
        [rows, &rows[start..end]].map(|rows| rows.iter().filter(counts).collect());
    match (all.len(), inner.len()) {
        (9, _) => Ok(all),
        (_, 9) => Ok(inner),
        (count @ ..9, _) => Err(ReadError::RowCount(count)),
        _ => Err(ReadError::AmbiguousEmptyRows),
    }
}
