//! A puzzle written as one unbroken run of cells, with anything before and after it.

use std::ops::RangeInclusive;

use crate::sudoku::{
    Candidates, Cell, Digit, Grid,
    formats::{
        error::ReadError,
        record::{Note, Record},
        token::{self, CellToken, is_cell},
        variant_signs,
    },
};

/// A word this long was meant as a whole puzzle.
pub const LONG: usize = 41;
/// How much of a run must be cells.
const LEAST_PERCENT_CELLS: usize = 90;
/// A word of this many hexadecimal digits is a hash rather than a title.
const SHORTEST_HASH: usize = 8;
/// The powers of ten that 81 digits can be rounded to, once their leading zeros are dropped.
const ROUNDED_POWERS: RangeInclusive<u8> = 40..=80;

/// Gives no records if the line has no such run. `normalized` is `raw` after `normalize`.
pub fn read(line: u64, raw: &str, normalized: &str) -> Vec<Record> {
    let runs: Vec<&str> = words(normalized).filter(|word| is_run(word)).collect();
    let is_sentence = normalized.trim_start().starts_with(char::is_alphabetic);
    let records: Vec<Record> = runs
        .iter()
        .map(|run| read_run(line, if is_sentence { without_full_stop(run) } else { run }))
        .collect();
    let mut grids = records.iter().filter_map(Record::classic);
    if records.len() > 1
        && let Some(error) = grids.find_map(variant_signs::in_region_map)
    {
        return vec![Record::refused(line, error)];
    }
    let (full, mut puzzles): (Vec<Record>, Vec<Record>) =
        records.into_iter().partition(Record::is_full_grid);
    if puzzles.is_empty() {
        if let Some(number) = words(normalized).find(|word| is_rounded(word)) {
            return vec![read_run(line, number)];
        }
        puzzles.extend(full.first().cloned());
    }
    if puzzles.first().is_some_and(Record::is_read) && full.is_empty() {
        // An unreadable run with no blanks, after a puzzle, is that puzzle's damaged solution.
        let mut is_damaged_solution = runs.iter().map(|run| !run.contains(['0', '.', '_', '-']));
        puzzles.retain(|record| is_damaged_solution.next() != Some(true) || record.is_read());
    }
    if let [first, second] = &mut puzzles[..]
        && let (Some(clues), Some(progress)) = (first.classic(), second.classic())
        && progress.extends(clues)
        && progress != clues
    {
        first.note(Note::EntriesSetAside);
        first.take_entries(&second.digits().unwrap_or(*progress));
        puzzles.pop();
    }
    if let [puzzle] = &mut puzzles[..] {
        if let Some(solution) = full.first().and_then(Record::classic) {
            puzzle.check_against(solution);
        }
        name(puzzle, raw, runs[0]);
        if let Some(removed) = hodoku_removed(normalized, runs[0])
            && let Some(marks) = puzzle.digits().and_then(|grid| remaining(&grid, removed))
        {
            puzzle.take_marks(marks);
        }
    }
    puzzles
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !(c.is_alphanumeric() || is_cell(c) || c == '+'))
}

pub fn has_run(text: &str) -> bool {
    text.len() >= LONG && words(text).any(is_run)
}

/// Removes a sentence's last `.` or `?`, if the 81 cells before it show that it isn't a blank.
fn without_full_stop(run: &str) -> &str {
    let cells = run.trim_end_matches(['.', '?']);
    if cells.len() == 81 && !cells.contains(['.', '?']) { cells } else { run }
}

/// The candidates that a line of HoDoKu's library removes: `:technique:digits:grid:removed:`.
fn hodoku_removed<'a>(text: &'a str, run: &str) -> Option<&'a str> {
    let fields: Vec<&str> = text.trim_start().strip_prefix(':')?.split(':').collect();
    let [_, _, grid, removed, _, ..] = fields[..] else { return None };
    (grid == run && !removed.trim().is_empty()).then_some(removed)
}

/// The candidates of each empty cell, less those `removed`, where `436` is a 4 in r3c6.
fn remaining(position: &Grid, removed: &str) -> Option<Vec<Candidates>> {
    let open =
        |cell| position[cell].map_or_else(|| position.candidates(cell), |_| Candidates::NONE);
    let mut marks: Vec<Candidates> = Cell::all().map(open).collect();
    for triple in removed.split_whitespace() {
        let digits: Vec<Digit> = triple.chars().map(Digit::from_char).collect::<Option<_>>()?;
        let [digit, row, column] = digits[..] else { return None };
        marks[Cell::at(row.index(), column.index())?.index()] -= digit.into();
    }
    Some(marks)
}

/// Reads one word or field that should hold a puzzle.
pub fn read_run(line: u64, run: &str) -> Record {
    if is_rounded(run) {
        return Record::refused(line, ReadError::Rounded { number: run.into() });
    }
    if let Some(error) = jigsaw(run) {
        return Record::refused(line, error);
    }
    if let Some(tokens) = CellToken::of_each(run) {
        return token::record(line, &tokens);
    }
    let error = match ReadError::cell_count(run.chars().count()) {
        error @ ReadError::BadGridOfOtherSize { .. } => error,
        _ => {
            let (cell, found) =
                (1..).zip(run.chars()).find(|&(_, c)| !is_cell(c)).unwrap_or_default();
            ReadError::BadCharacter { cell, found }
        }
    };
    Record::refused(line, error)
}

/// Gives an error if the run is 81 clues followed by a map of regions.
fn jigsaw(run: &str) -> Option<ReadError> {
    variant_signs::in_region_map(&Grid::from_ascii(run.as_bytes().get(81..)?.try_into().ok()?)?)
}

/// Whether the word is long and made mostly of cells, and so is neither a border nor a hash.
pub fn is_run(word: &str) -> bool {
    if word.len() < LONG {
        return false;
    }
    let (length, cells) = (word.chars().count(), word.chars().filter(|&c| is_cell(c)).count());
    let is_border = !word.contains(|c: char| c.is_ascii_digit()) && word.contains(|c| c != '.');
    let placed = word.matches('+').count();
    length >= LONG
        && !is_border
        && ((cells + placed) * 100 >= length * LEAST_PERCENT_CELLS
            || length == token::HEX_SIDE.pow(2))
}

/// Whether a spreadsheet has rounded a puzzle to this word, as in `4.3E+78`. If the number has a
/// decimal comma, the word is the part after it.
pub fn is_rounded(word: &str) -> bool {
    word.split_once(['E', 'e']).is_some_and(|(digits, exponent)| {
        let is_number = digits.starts_with(|c: char| c.is_ascii_digit())
            && digits.bytes().all(|byte| b"0123456789.,".contains(&byte));
        is_number
            && exponent
                .trim_start_matches('+')
                .parse()
                .is_ok_and(|power| ROUNDED_POWERS.contains(&power))
    })
}

/// Takes a title, and perhaps a credit, from the words around the run.
fn name(record: &mut Record, raw: &str, run: &str) {
    let Some((before, after)) = raw.split_once(run) else { return };
    let is_wording = |text: &&str| {
        let is_hash = text.len() >= SHORTEST_HASH && text.chars().all(|c| c.is_ascii_hexdigit());
        text.contains(char::is_alphabetic)
            && !is_hash
            && !text.contains(['=', '[', '{'])
            && !text.split([' ', ':']).any(is_run)
    };
    let trimmed =
        |text| str::trim_matches(text, |c: char| c.is_whitespace() || "#:;|\"'".contains(c));
    if before.starts_with(':') {
        // This is a line of HoDoKu's library, whose other fields are codes.
        return;
    }
    let separators: &[char] = if after.starts_with([',', '\t']) { &[',', '\t'] } else { &[] };
    let parts = before.split([',', '\t']).chain(after.split(separators));
    let mut parts = parts.map(trimmed).filter(is_wording);
    record.name(parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
}
