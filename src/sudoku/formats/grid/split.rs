//! Decides which rows of a block make up each grid.

use super::{
    Found,
    cells::{self, texts},
    columns,
    row::Row,
};
use crate::sudoku::formats::{
    Record,
    spot::{self, Spot},
};

/// Fewer lines than this, with words beside their digits, are only text.
const FEWEST_WORDY_ROWS: usize = 3;
/// The side of the smallest grid.
const SMALLEST_SIDE: usize = 4;
/// The most empty rows that part the grids of a sheet.
const WIDEST_PARTING: usize = 3;

pub fn written(rows: &[Row]) -> usize {
    rows.iter().filter(|row| row.filler.is_none()).count()
}

pub fn read(rows: &[Row]) -> Vec<Found> {
    let (Some(top), Some(bottom)) = (rows.first(), rows.last()) else { return Vec::new() };
    let all = |record| vec![Found::Record(top.line..=bottom.line, record)];
    let Some(start) = rows.iter().position(|row| row.filler.is_none()) else {
        return match rows.len() == 9 && columns::grid(&texts(rows.iter())).is_some() {
            true => all(spot::record(top.line, &[Spot::Blank; 81])),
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
    if let Some(spots) = cells::wrapped(&real) {
        return all(spot::record(first.line, &spots));
    }
    if count < FEWEST_WORDY_ROWS && real.iter().all(|row| row.has_text) {
        return each(|row| Found::Words(row.clone()));
    }
    let width = first.width();
    if width != 9 && width >= SMALLEST_SIDE && [count, rows.len()].contains(&width) {
        return all(Record::refused(first.line, spot::other_size(width)));
    }
    if count == 1 && !first.is_whole() || real.iter().all(|row| row.cells() >= spot::FEWEST_CELLS) {
        return each(|row| {
            let refusal = Record::refused(row.line, spot::wrong_length(row.cells()));
            Found::Record(row.line..=row.line, refusal)
        });
    }
    if count > 9
        && let Some(parts) = sheet(rows)
    {
        return parts.into_iter().flat_map(read).collect();
    }
    let chosen = match if count.is_multiple_of(9) { Ok(real) } else { nine(rows) } {
        Ok(chosen) => chosen,
        Err(cause) => return all(Record::refused(first.line, cause)),
    };
    let margins = rows.iter().filter(|row| row.filler.is_some());
    let grids =
        chosen.chunks(9).map(|rows| Found::Record(rows[0].line..=rows[8].line, cells::grid(rows)));
    margins.map(|row| Found::Frame(row.line..=row.line)).chain(grids).collect()
}

/// The grids of a sheet, and the empty rows between them.
fn sheet(rows: &[Row]) -> Option<Vec<&[Row]>> {
    let strides = (1..=WIDEST_PARTING).flat_map(|parting| (0..=9).map(move |top| (top, parting)));
    let mut fits: Vec<_> =
        strides.filter_map(|(top, parting)| parted(rows, top, parting)).collect();
    let is_whole = |part: &&[Row]| part.len() == 9 || written(part) == 0;
    match fits.iter().position(|parts| parts.iter().all(is_whole)) {
        Some(at) => Some(fits.swap_remove(at)),
        // Text may have cut off the first grid or the last.
        None if fits.len() == 1 => fits.pop(),
        None => around_whole_grids(rows),
    }
}

/// The parts, if `parting` empty rows follow the `top` rows and then every nine. Only so regular a
/// stride can tell a parting from a grid's own empty row.
fn parted(rows: &[Row], top: usize, parting: usize) -> Option<Vec<&[Row]>> {
    let (mut parts, mut rest, mut height) = (Vec::new(), rows, top);
    while !rest.is_empty() {
        let (grid, below) = rest.split_at(height.min(rest.len()));
        let (between, below) = below.split_at(parting.min(below.len()));
        if written(between) > 0 {
            return None;
        }
        parts.extend([grid, between]);
        (rest, height) = (below, 9);
    }
    Some(parts)
}

/// Each run of exactly nine written rows, and what lies between, so that a damaged grid in a sheet
/// costs only itself.
fn around_whole_grids(rows: &[Row]) -> Option<Vec<&[Row]>> {
    let (mut parts, mut taken, mut at) = (Vec::new(), 0, 0_usize);
    for run in rows.chunk_by(|above, below| above.filler.is_some() == below.filler.is_some()) {
        if written(run) == 9 {
            // The empty row on each side is a parting, and no row of a neighbour.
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

/// Column numbers, or a title with nine digits in it.
fn is_heading(first: &Row, rest: &[&Row]) -> bool {
    let has_label = |row: &&Row| row.has_text || row.width() > 9 && first.cells() == 9;
    let is_extra = rest.len() == 9;
    match first.is_numbering() {
        true => is_extra || !first.has_text && rest.len() < 9 && rest.iter().all(has_label),
        false => is_extra && first.has_text && rest.iter().all(|row| !row.has_text),
    }
}

/// Rows of nothing count when they make exactly nine: all of them, or those between written rows.
pub fn nine(rows: &[Row]) -> Result<Vec<&Row>, String> {
    let is_written = |row: &Row| row.filler.is_none();
    let is_blank = |mark: char| rows.iter().any(|row| is_written(row) && row.text.contains(mark));
    let counts = |row: &&Row| row.filler.is_none_or(|mark| mark == ' ' || is_blank(mark));
    if written(rows) > 9 {
        return Err(format!("a grid has 9 rows, and this has {}", written(rows)));
    }
    let start = rows.iter().position(is_written).unwrap_or(0);
    let end = rows.iter().rposition(is_written).map_or(0, |last| last + 1);
    let [all, inner]: [Vec<&Row>; 2] =
        [rows, &rows[start..end]].map(|rows| rows.iter().filter(counts).collect());
    match (all.len(), inner.len()) {
        (9, _) => Ok(all),
        (_, 9) => Ok(inner),
        (count @ ..9, _) => Err(format!("a grid has 9 rows, and this has {count}")),
        _ => Err("it isn't clear which of the empty rows belong to the grid".into()),
    }
}
