//! CSV whose header names a column of puzzles.

use std::mem;

use csv_core::{ReadRecordResult, ReaderBuilder};

use crate::sudoku::{
    formats::{
        error::ReadError,
        limits::LINE_LIMIT,
        line,
        names::{self, ExtraFields, PUZZLE},
        normalize::normalize,
        record::{Record, Span},
        variant_signs,
        write::FORMULA_STARTS,
    },
    variant::formats::is_our_line,
};

const DELIMITERS: [u8; 4] = *b",;\t|";

/// Reads the puzzles in the text of one field, given the number of its line.
type ReadField = fn(u64, &str) -> Vec<Record>;

pub struct Table {
    parser: Box<csv_core::Reader>,
    header: Vec<String>,
    /// The columns that may say that a puzzle is a variant.
    rules: Vec<usize>,
    puzzle: usize,
    extras: ExtraFields,
    /// A puzzle has been seen in it, so its header really was a header.
    is_confirmed: bool,
    /// The first line and the text of a row whose quoted field goes on past the end of a line.
    open: Option<(u64, String)>,
}

pub enum TableLine {
    Row(Span, Record),
    /// The row goes on in the next line.
    Unfinished,
    /// The line isn't part of the table.
    No,
}

impl Table {
    pub fn of_header(line: &str) -> Option<Self> {
        // Setting up a parser is slow, so first look for the name of a puzzle column.
        line.split(|c: char| !c.is_alphabetic()).find(|word| names::is(PUZZLE, word))?;
        let mut delimiters = DELIMITERS.into_iter().filter(|mark| line.as_bytes().contains(mark));
        delimiters.find_map(|delimiter| {
            let mut parser = Box::new(ReaderBuilder::new().delimiter(delimiter).build());
            let (header, _) = fields(&mut parser, line);
            let columns = header.iter().map(String::as_str);
            Some(Self {
                puzzle: names::find(PUZZLE, columns.clone()).filter(|_| header.len() > 1)?,
                extras: ExtraFields::among(columns),
                rules: (0..header.len()).filter(|&at| variant_signs::is_key(&header[at])).collect(),
                parser,
                header,
                is_confirmed: false,
                open: None,
            })
        })
    }

    /// Whether it has a puzzle or the start of a row, so that its header wasn't only a title.
    pub fn has_rows(&self) -> bool {
        self.is_confirmed || self.open.is_some()
    }

    /// Whether this line shows that the open quotation mark was a mistake: it would put a puzzle
    /// inside a field of text, close the field badly, or give the row a second puzzle.
    pub fn is_cut_by(&mut self, line: &str) -> bool {
        let Some((_, row)) = &self.open else { return false };
        let without_doubled = line.replace("\"\"", "");
        let (quoted, after) = without_doubled.split_once('"').unwrap_or((line, ""));
        let ends_field = after.bytes().next().is_none_or(|next| DELIMITERS.contains(&next));
        row.len() > LINE_LIMIT
            || !ends_field
            || line::has_run(quoted)
            || line::has_run(line) && line::has_run(row) && self.has_puzzle(line)
    }

    fn has_puzzle(&mut self, line: &str) -> bool {
        fields(&mut self.parser, line).0.get(self.puzzle).is_some_and(|field| line::has_run(field))
    }

    /// Refuses the row whose quotation mark is still open.
    pub fn give_up_row(&mut self) -> Option<Record> {
        let (line, _) = self.open.take()?;
        Some(Record::refused(line, ReadError::UnclosedQuote))
    }

    pub fn take(&mut self, number: u64, line: &str, read_field: ReadField) -> TableLine {
        let (first, row) = match self.open.take() {
            Some((first, before)) if !line.replace("\"\"", "").contains('"') => {
                self.open = Some((first, before + "\n" + line));
                return TableLine::Unfinished;
            }
            Some((first, before)) => (first, before + "\n" + line),
            None => (number, line.to_owned()),
        };
        let (fields, is_complete) = fields(&mut self.parser, &row);
        if !is_complete {
            self.open = Some((first, row));
            return TableLine::Unfinished;
        }
        self.record(first, &fields, read_field)
            .map_or(TableLine::No, |record| TableLine::Row(first..=number, record))
    }

    fn record(&mut self, line: u64, fields: &[String], read_field: ReadField) -> Option<Record> {
        let field = |at: Option<usize>| at.and_then(|at| fields.get(at)).map_or("", |text| text);
        let grids = [Some(self.puzzle), self.extras.solution].map(|at| normalize(field(at)));
        let [clues, solution] = grids.each_ref().map(|it| it.trim_matches(['\'', '=', '"', ' ']));
        // A puzzle alone on its line isn't a row, even if the first column is the solution's.
        let solved =
            line::is_run(solution).then(|| line::read_run(line, solution).clues()).flatten();
        if fields.len() == 1 && solved.as_ref().is_some_and(|digits| digits.contains(&0)) {
            return None;
        }
        let has_grid =
            [clues, solution].iter().any(|run| line::is_run(run) || line::is_rounded(run))
                || is_our_line(clues)
                || clues.len() >= 81 && fields.len() == self.header.len();
        self.is_confirmed |= has_grid;
        let is_row = || {
            self.is_confirmed
                && fields.len() >= self.header.len()
                && !names::is_grid(clues)
                && fields.iter().any(|field| !field.trim().is_empty())
        };
        if !has_grid && !is_row() {
            return None;
        }
        let mut record = match <[Record; 1]>::try_from(read_field(line, clues)) {
            Ok([only]) => only,
            Err(_) => line::read_run(line, clues),
        };
        let has_map = record.take_regions_among(self.rules.iter().map(|&at| field(Some(at))));
        let rule = |&at: &usize| variant_signs::in_entry(&self.header[at], field(Some(at)));
        let mut errors = self.rules.iter().filter_map(rule);
        if let Some(error) = errors.find(|error| !(has_map && error.wants_regions())) {
            return Some(Record::refused(line, error));
        }
        if let Some(solution) = solved {
            record.check_against(&solution);
        }
        record.name(unguarded(field(self.extras.title)), unguarded(field(self.extras.credit)));
        Some(record)
    }
}

/// Takes off the apostrophe that kept a title from being a formula.
fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS)).unwrap_or(text)
}

/// The fields that end in this text, and whether they are the whole row.
fn fields(parser: &mut csv_core::Reader, row: &str) -> (Vec<String>, bool) {
    let row = [row, "\n"].concat();
    let most_fields = row.bytes().filter(|byte| DELIMITERS.contains(byte)).count() + 1;
    let (mut bytes, mut ends) = (vec![0; row.len()], vec![0; most_fields]);
    parser.reset();
    let (result, _, _, count) = parser.read_record(row.as_bytes(), &mut bytes, &mut ends);
    // The parser takes out only quotation marks and delimiters, so the text is still UTF-8.
    let (text, mut start) = (str::from_utf8(&bytes).unwrap_or_default(), 0);
    let field = |&end: &usize| text.get(mem::replace(&mut start, end)..end).unwrap_or("").into();
    let fields = ends[..count].iter().map(field).collect();
    (fields, result == ReadRecordResult::Record || row.trim().is_empty())
}
