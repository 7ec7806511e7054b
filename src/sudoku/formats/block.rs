//! Gathers rows into grids.
//!
//! Rules and blank lines cut the rows into paragraphs, and a grid is whole paragraphs that add up to
//! nine rows. So a grid that lacks a row can't borrow one from the next.

use std::mem;

use super::{
    Record, columns,
    row::Row,
    spot::{self, Spot},
};

/// Rows with no gap between them are read before their end once they hold this many bytes.
const MOST_HELD: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    Blank,
    Rule,
    /// Something that no grid can go on past.
    End,
}

#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    /// Where the last paragraph starts.
    paragraph: usize,
    bytes: usize,
    first_gap: Option<Gap>,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether so much is now held that it must be ended.
    pub fn push(&mut self, row: Row) -> bool {
        self.bytes += row.text.len() + 1;
        self.rows.push(row);
        self.bytes > MOST_HELD && self.rows.len().is_multiple_of(9)
    }

    /// Takes back the last row, if it is only a number or a date where a grid would start.
    pub fn take_caption(&mut self) -> Option<String> {
        let starts_grid = self.rows.len() % 9 == 1;
        let caption = self.rows.pop_if(|row| starts_grid && row.is_caption())?;
        self.paragraph = self.paragraph.min(self.rows.len());
        Some(caption.text)
    }

    /// The records that this gap completes.
    pub fn gap(&mut self, gap: Gap) -> Vec<Record> {
        if self.rows.is_empty() {
            return Vec::new();
        }
        let mut records = Vec::new();
        let has_numbering = self.rows[0].is_numbering();
        if self.paragraph > 0 && written(&self.rows) > 9 + usize::from(has_numbering) {
            let last = self.rows.split_off(self.paragraph);
            records = read(&mem::replace(self, Self { rows: last, ..Self::default() }).rows);
        }
        // A grid that is ruled has no blank line inside it, unless it has them throughout.
        let is_cut = *self.first_gap.get_or_insert(gap) == Gap::Rule && gap == Gap::Blank;
        let count = written(&self.rows);
        let is_complete = match self.rows[0].is_numbering() {
            true => count > 9,
            false => count >= 9 || self.rows.len() == 9 && count > 0 && nine(&self.rows).is_ok(),
        };
        if gap == Gap::End
            || is_complete
            || is_cut && count > 0
            || self.rows[0].cells() > spot::HEX_SIDE
        {
            records.extend(read(&mem::take(self).rows));
        }
        self.paragraph = self.rows.len();
        records
    }
}

fn written(rows: &[Row]) -> usize {
    rows.iter().filter(|row| row.filler.is_none()).count()
}

fn read(rows: &[Row]) -> Vec<Record> {
    let mut real: Vec<&Row> = rows.iter().filter(|row| row.filler.is_none()).collect();
    let Some(&first) = real.first() else {
        let is_empty_grid = rows.len() == 9 && columns::grid(&texts(rows.iter())).is_some();
        let empty = || spot::record(rows[0].line, &[Spot::Blank; 81]);
        return is_empty_grid.then(empty).into_iter().collect();
    };
    if real.len() > 1 && is_heading(first, &real[1..]) {
        let after = rows.iter().position(|row| row.filler.is_none()).map_or(0, |at| at + 1);
        return read(&rows[after..]);
    }
    if let Some(spots) = wrapped(&real) {
        return vec![spot::record(first.line, &spots)];
    }
    if real.len() < 3 && real.iter().all(|row| row.has_text) {
        return Vec::new();
    }
    let (count, width) = (real.len(), first.width());
    if width != 9 && width > 3 && [count, rows.len()].contains(&width) {
        return vec![Record::refused(first.line, spot::other_size(width))];
    }
    if count == 1 && !first.is_whole() || real.iter().all(|row| row.cells() >= spot::FEWEST_CELLS) {
        let alone = |row: &&Row| Record::refused(row.line, spot::wrong_length(row.cells()));
        return real.iter().map(alone).collect();
    }
    if !count.is_multiple_of(9) {
        match nine(rows) {
            Ok(chosen) => real = chosen,
            Err(cause) => return vec![Record::refused(first.line, cause)],
        }
    }
    real.chunks(9).map(grid).collect()
}

fn texts<'a>(rows: impl Iterator<Item = &'a Row>) -> Vec<&'a str> {
    rows.map(|row| row.text.as_str()).collect()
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
fn nine(rows: &[Row]) -> Result<Vec<&Row>, String> {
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

/// One list of 81 cells, wrapped at a fixed width or written a cell to a line.
fn wrapped(rows: &[&Row]) -> Option<Vec<Spot>> {
    let read = |reading: fn(&Row) -> Option<&[Spot]>| {
        let lines = rows.iter().map(|row| reading(row)).collect::<Option<Vec<_>>>()?;
        let (last, others) = lines.split_last()?;
        let width = others.first()?.len();
        let is_even = others.iter().all(|line| line.len() == width) && last.len() <= width;
        let cells = others.len() * width + last.len();
        (is_even && cells == 81 && (width == 1 || width > 10)).then(|| lines.concat())
    };
    read(|row| row.by_char.as_deref().filter(|_| !row.text.contains("-1"))).or_else(|| {
        read(|row| row.by_word.as_deref().filter(|spots| !spots.iter().any(Spot::is_marks)))
    })
}

/// Nine rows, all read the same way.
fn grid(rows: &[&Row]) -> Record {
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

/// The cells of rows that have nine each, apart from their own numbers at one end or both.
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
        10 if is_numbers(0) => 1,
        10 if is_numbers(9) => 0,
        11 if is_numbers(0) && is_numbers(10) => 1,
        _ => return None,
    };
    Some(lines.iter().flat_map(|line| &line[start..start + 9]).copied().collect())
}
