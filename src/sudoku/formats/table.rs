//! CSV whose header names a column of puzzles.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{LINE_LIMIT, Record, decode, line, text, write::FORMULA_STARTS};

/// What columns and JSON keys are called, the likeliest first.
pub const PUZZLE: &str = "puzzle puzzles quizzes quiz question questions problem mission \
    sudoku unsolved initial grid board rows cells clues givens";
pub const SOLUTION: &str = "solution solutions answer answers solved";
pub const TITLE: &str = "title name label";
pub const CREDIT: &str = "credit author poster source";

pub struct Table {
    delimiter: u8,
    width: usize,
    puzzle: usize,
    solution: Option<usize>,
    title: Option<usize>,
    credit: Option<usize>,
    /// A puzzle has been seen in it, so its header was no mere title.
    is_confirmed: bool,
    /// A record whose quoted field goes on past the end of its line.
    open: Option<(u64, String)>,
}

/// The place of the first of `names` that is among `keys`.
pub fn find<'a>(names: &str, keys: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    let place = |name| keys.clone().position(|key| key.trim().eq_ignore_ascii_case(name));
    names.split(' ').find_map(place)
}

/// Whether the text is only the name of a column of grids.
pub fn is_name(text: &str) -> bool {
    [PUZZLE, SOLUTION].iter().any(|names| find(names, [text].into_iter()).is_some())
}

impl Table {
    pub fn of_header(header: &str) -> Option<Self> {
        b",;\t|".iter().find_map(|&delimiter| {
            let names = fields(header, delimiter);
            let column = |wanted| find(wanted, names.iter().map(String::as_str));
            let puzzle = column(PUZZLE).filter(|_| names.len() > 1)?;
            Some(Self {
                delimiter,
                width: names.len(),
                puzzle,
                solution: column(SOLUTION),
                title: column(TITLE),
                credit: column(CREDIT),
                is_confirmed: false,
                open: None,
            })
        })
    }

    /// `None` if the line is no part of the table.
    pub fn line(&mut self, number: u64, raw: &str) -> Option<Vec<Record>> {
        let (number, row) = match self.open.take() {
            Some((start, before)) => (start, format!("{before}\n{raw}")),
            None => (number, raw.to_owned()),
        };
        let fields = fields(&row, self.delimiter);
        if is_open(&row, self.delimiter) {
            self.open = Some((number, row));
            let is_runaway = self.open.as_ref().is_some_and(|(_, row)| row.len() > LINE_LIMIT);
            return Some(self.open.take_if(|_| is_runaway).map(unclosed).into_iter().collect());
        }
        let field = |at: Option<usize>| at.and_then(|at| fields.get(at)).map_or("", |text| text);
        let grid = |at| decode::plain(field(at)).trim_matches(['\'', '=', '"', ' ']).to_owned();
        let (clues, solution) = (grid(Some(self.puzzle)), grid(self.solution));
        let has_grid =
            [&clues, &solution].iter().any(|run| line::is_run(run) || line::is_rounded(run))
                || clues.len() >= 81 && fields.len() == self.width;
        self.is_confirmed |= has_grid;
        let is_record = self.is_confirmed
            && fields.len() >= self.width
            && !is_name(&clues)
            && fields.iter().any(|field| !field.trim().is_empty());
        if !has_grid && !is_record {
            return None;
        }
        let mut record = match &text::read_inner(number, &clues)[..] {
            [only] => only.clone(),
            _ => line::read_run(number, &clues),
        };
        if let Ok(solution) = solution.parse() {
            record.check_against(&solution);
        }
        record.name(unguarded(field(self.title)), unguarded(field(self.credit)));
        Some(vec![record])
    }

    pub fn finish(self) -> Option<Record> {
        self.open.map(unclosed)
    }
}

fn unclosed((line, _): (u64, String)) -> Record {
    Record::refused(line, "a quotation mark opens here and is never closed")
}

/// Whether a quoted field is still open at the end.
fn is_open(row: &str, delimiter: u8) -> bool {
    let (mut open, mut before) = (false, delimiter);
    for byte in row.bytes() {
        open ^= byte == b'"' && (open || before == delimiter || before == b'"');
        before = byte;
    }
    open
}

/// Takes off the apostrophe that kept a title from being a formula.
fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS)).unwrap_or(text)
}

fn fields(row: &str, delimiter: u8) -> Vec<String> {
    if !row.contains('"') {
        return row.split(char::from(delimiter)).map(String::from).collect();
    }
    let mut parser = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut input, mut fields) = (row.as_bytes(), Vec::new());
    let (mut field, mut length) = (vec![0; row.len() + 1], 0);
    loop {
        let (result, read, written) = parser.read_field(input, &mut field[length..]);
        (input, length) = (&input[read..], length + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                fields.push(String::from_utf8_lossy(&field[..length]).into_owned());
                length = 0;
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => return fields,
        }
    }
}
