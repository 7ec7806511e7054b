//! Decides which rows of a block make up each grid.

use super::{
    cells::{self, texts},
    columns, faults,
    row::Row,
};
use crate::sudoku::{
    formats::{
        error::ReadError,
        record::{Record, Span},
        token::CellToken,
        tokens,
    },
    variant::size::SIDES,
};

/// Fewer lines than this, with words beside their digits, are only text.
const FEWEST_WORDY_ROWS: usize = 3;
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
    let (notation, side) = (top.notation, top.side());
    let Some(start) = rows.iter().position(|row| row.filler.is_none()) else {
        let blank = tokens::grid(top.line, &vec![CellToken::Blank; side * side], notation.size);
        let is_grid = rows.len() == side && columns::grid(&texts(rows), notation).is_some();
        return match is_grid && blank.is_read() {
            true => all(blank),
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
    if let Some(record) = cells::wrapped(&real) {
        return all(record);
    }
    if count < FEWEST_WORDY_ROWS
        && real.iter().all(|row| row.has_text && row.as_whole_grid().is_none())
    {
        return each(|row| Found::Words(row.clone()));
    }
    if count > side
        && let Some(parts) = sheet(rows, side)
    {
        return parts.into_iter().flat_map(read).collect();
    }
    let chosen = if count.is_multiple_of(side) { Ok(real.clone()) } else { rows_of_grid(rows) };
    let found = match chosen {
        Ok(chosen) => {
            let margins = rows.iter().filter(|row| row.filler.is_some());
            let grid =
                |rows: &[&Row]| Found::Record(rows[0].line..=rows[side - 1].line, grid(rows));
            let frames = margins.map(|row| Found::Frame(row.line..=row.line));
            frames.chain(chosen.chunks(side).map(grid)).collect()
        }
        Err(error) => all(Record::refused(first.line, error)),
    };
    if found.iter().any(|found| matches!(found, Found::Record(_, record) if record.is_read())) {
        return found;
    }
    let are_lists = real.iter().all(|row| row.cells() > *SIDES.end() + 2)
        || 2 * real.iter().filter_map(|row| row.as_whole_grid()).count() > count;
    if are_lists || count == 1 && !first.is_whole() {
        return each(|row| {
            let error = || Record::refused(row.line, ReadError::cell_count(row.cells()));
            Found::Record(row.line..=row.line, row.as_whole_grid().unwrap_or_else(error))
        });
    }
    faults::of_shape(&real).map_or(found, |error| all(Record::refused(first.line, error)))
}

fn grid(rows: &[&Row]) -> Record {
    let record = cells::grid(rows);
    let error = (!record.is_read()).then(|| faults::of_shape(rows)).flatten();
    error.map_or(record, |error| Record::refused(rows[0].line, error))
}

/// Splits a spreadsheet into its grids and the empty rows between them.
fn sheet(rows: &[Row], side: usize) -> Option<Vec<&[Row]>> {
    let strides =
        (1..=WIDEST_SEPARATOR).flat_map(|separator| (0..=side).map(move |top| (top, separator)));
    let mut fits: Vec<_> =
        strides.filter_map(|(top, separator)| split_evenly(rows, top, separator)).collect();
    let is_whole = |part: &&[Row]| part.len() == side || written(part) == 0;
    match fits.iter().position(|parts| parts.iter().all(is_whole)) {
        Some(at) => Some(fits.swap_remove(at)),
        // Text may have cut off the first grid or the last.
        None if fits.len() == 1 => fits.pop(),
        None => around_whole_grids(rows),
    }
}

/// Splits the rows, if `separator` empty rows come after the first `top` rows and then after each
/// grid. Without that regularity, an empty row may be a grid's own.
fn split_evenly(rows: &[Row], top: usize, separator: usize) -> Option<Vec<&[Row]>> {
    let (mut parts, mut rest, mut height) = (Vec::new(), rows, top);
    while !rest.is_empty() {
        let (grid, below) = rest.split_at(height.min(rest.len()));
        let (between, below) = below.split_at(separator.min(below.len()));
        if written(between) > 0 {
            return None;
        }
        parts.extend([grid, between]);
        (rest, height) = (below, rows[0].side());
    }
    Some(parts)
}

/// Splits around each run of written rows that is as long as a grid, so that a damaged grid in a spreadsheet
/// doesn't spoil the others.
fn around_whole_grids(rows: &[Row]) -> Option<Vec<&[Row]>> {
    let (mut parts, mut taken, mut at) = (Vec::new(), 0, 0_usize);
    for run in rows.chunk_by(|above, below| above.filler.is_some() == below.filler.is_some()) {
        if written(run) == run[0].side() {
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

/// Whether the first row is column numbers, or a title with a row's worth of digits in it.
fn is_heading(first: &Row, rest: &[&Row]) -> bool {
    let side = first.side();
    let has_label = |row: &&Row| row.has_text || row.width() > side && first.cells() == side;
    let is_extra = rest.len() == side;
    match first.is_numbering() {
        true => is_extra || !first.has_text && rest.len() < side && rest.iter().all(has_label),
        false => is_extra && first.has_text && rest.iter().all(|row| !row.has_text),
    }
}

/// Picks a grid's rows. Empty rows count if that makes the right number: either all of them, or
/// only those between written rows.
pub fn rows_of_grid(rows: &[Row]) -> Result<Vec<&Row>, ReadError> {
    let side = rows[0].side();
    let is_written = |row: &Row| row.filler.is_none();
    let is_blank = |mark: char| rows.iter().any(|row| is_written(row) && row.text.contains(mark));
    let counts = |row: &&Row| row.filler.is_none_or(|mark| mark == ' ' || is_blank(mark));
    if written(rows) > side {
        return Err(ReadError::RowCount { rows: written(rows), side });
    }
    let start = rows.iter().position(is_written).unwrap_or(0);
    let end = rows.iter().rposition(is_written).map_or(0, |last| last + 1);
    let [all, inner]: [Vec<&Row>; 2] =
        [rows, &rows[start..end]].map(|rows| rows.iter().filter(counts).collect());
    match all.len() {
        count if count == side => Ok(all),
        _ if inner.len() == side => Ok(inner),
        count if count < side => Err(ReadError::RowCount { rows: count, side }),
        _ => Err(ReadError::AmbiguousEmptyRows),
    }
}
