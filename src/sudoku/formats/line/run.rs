//! A puzzle written as one unbroken run of cells, with anything before and after it.

use std::ops::RangeInclusive;

use crate::sudoku::{
    Cell, Digit, Digits, Grid,
    formats::{
        error::ReadError,
        record::{Note, Record},
        region_map,
        token::{CellToken, Notation, is_cell},
        tokens, variant_signs,
    },
    variant::Size,
};

/// The cells of a 4×4.
pub const SHORTEST_RUN: usize = 16;
/// A word this long was meant as a whole puzzle.
pub const LONG: usize = 41;
/// A word of cells must be this long to be taken for a 6×6 or more that is damaged.
const SHORTEST_DAMAGED: usize = 33;
/// A word with letters in it must be this long to be taken for a 10×10 or more that is damaged.
const FEWEST_LETTERED: usize = 90;
/// How much of a run must be cells.
const LEAST_PERCENT_CELLS: usize = 90;
/// How much of a long run with letters in it must be blanks, for it to be no hash or code.
const LEAST_PERCENT_BLANKS: usize = 20;
/// A word of this many hexadecimal digits is a hash rather than a title.
const SHORTEST_HASH: usize = 8;
/// The powers of ten that 81 digits can be rounded to, once their leading zeros are dropped.
const ROUNDED_POWERS: RangeInclusive<u8> = 40..=80;

/// Gives no records if the line has no such run. `normalized` is `raw` after `normalize`.
pub fn read(line: u64, raw: &str, normalized: &str) -> Vec<Record> {
    let mut runs: Vec<&str> = words(normalized).filter(|word| is_run(word)).collect();
    if runs.iter().any(|run| run.len() > LONG) {
        runs.retain(|run| run.len() >= LONG);
    }
    // A map of regions is as long as its puzzle's run, and may stand before it.
    let mut beside =
        words(normalized).filter(|word| runs.iter().any(|run| run.len() == word.len()));
    let map = beside.clone().nth(1).and_then(|_| {
        beside.find_map(|word| Some((word, region_map::of_labels(word.as_bytes())?)))
    });
    runs.retain(|run| map.as_ref().is_none_or(|(word, _)| run != word));
    let is_sentence = normalized.trim_start().starts_with(char::is_alphabetic);
    let records: Vec<Record> = runs
        .iter()
        .map(|run| read_run(line, if is_sentence { without_full_stop(run) } else { run }))
        .collect();
    let (full, mut puzzles): (Vec<Record>, Vec<Record>) =
        records.into_iter().partition(Record::is_full_grid);
    if puzzles.is_empty() {
        if let Some(number) = words(normalized).find(|word| is_rounded(word)) {
            return vec![read_run(line, number)];
        }
        // A full grid beside the pieces of a broken puzzle is that puzzle's solution.
        let pieces =
            words(normalized).filter(|word| !runs.contains(word) && word.chars().all(is_cell));
        let cells: usize = pieces.map(|piece| piece.chars().count()).sum();
        puzzles.extend(full.first().map(|grid| {
            match 2 * cells > runs[0].len() && cells > SHORTEST_RUN {
                true => Record::refused(line, ReadError::cell_count(cells)),
                false => grid.clone(),
            }
        }));
    }
    if puzzles.first().is_some_and(Record::is_read) && full.is_empty() {
        // An unreadable run with no blanks, after a puzzle, is that puzzle's damaged solution.
        let mut is_damaged_solution = runs.iter().map(|run| !run.contains(['0', '.', '_', '-']));
        puzzles.retain(|record| is_damaged_solution.next() != Some(true) || record.is_read());
    }
    if let [first, second] = &mut puzzles[..]
        && let (Some(clues), Some(progress)) = (first.clues(), second.clues())
        && tokens::extends(&progress, &clues)
        && progress != clues
    {
        first.note(Note::EntriesSetAside);
        first.take_entries(&second.digits().unwrap_or(progress));
        puzzles.pop();
    }
    if let [puzzle] = &mut puzzles[..] {
        if let Some(solution) = full.first().and_then(Record::clues) {
            puzzle.check_against(&solution);
        }
        if let Some((word, map)) = map
            && puzzle.clues().is_some_and(|clues| clues.len() == word.len())
        {
            puzzle.take_regions(map);
        } else if variant_signs::in_text(normalized).is_some() {
            puzzle.doubt_surroundings();
        }
        name(puzzle, raw, runs[0]);
        if let Some(removed) = hodoku_removed(normalized, runs[0])
            && let Some(marks) = puzzle.digits().and_then(|digits| remaining(&digits, removed))
        {
            puzzle.take_marks(marks);
        }
    }
    puzzles
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| !(c.is_alphanumeric() || is_cell(c) || c == '+'))
}

pub fn has_run(text: &str) -> bool {
    text.len() >= SHORTEST_RUN && words(text).any(is_run)
}

/// Removes a sentence's last `.` or `?`, if the cells before it show that it isn't a blank.
fn without_full_stop(run: &str) -> &str {
    let cells = run.trim_end_matches(['.', '?']);
    if tokens::size_of_list(cells.len()).is_some() && !cells.contains(['.', '?']) {
        cells
    } else {
        run
    }
}

/// The candidates that a line of HoDoKu's library removes: `:technique:digits:grid:removed:`.
fn hodoku_removed<'a>(text: &'a str, run: &str) -> Option<&'a str> {
    let fields: Vec<&str> = text.trim_start().strip_prefix(':')?.split(':').collect();
    let [_, _, grid, removed, _, ..] = fields[..] else { return None };
    (grid == run && !removed.trim().is_empty()).then_some(removed)
}

/// The candidates of each empty cell, less those `removed`, where `436` is a 4 in r3c6.
fn remaining(digits: &[u8], removed: &str) -> Option<Vec<Digits>> {
    let position = Grid::from_numbers(digits.try_into().ok()?);
    let open = |cell| Digits::from(position.candidates(cell)).when(position[cell].is_none());
    let mut marks: Vec<Digits> = Cell::all().map(open).collect();
    for triple in removed.split_whitespace() {
        let digits: Vec<Digit> = triple.chars().map(Digit::from_char).collect::<Option<_>>()?;
        let [digit, row, column] = digits[..] else { return None };
        marks[Cell::at(row.index(), column.index())?.index()] -= Digits::only(digit.get());
    }
    Some(marks)
}

/// Reads exactly 81 digits and dots. Most puzzles are written so, and this is far quicker than the
/// checks that any other text needs.
pub fn plain_grid(text: &str) -> Option<Grid> {
    Grid::from_ascii(text.as_bytes().try_into().ok()?)
}

/// Reads one word or field that should hold a puzzle.
pub fn read_run(line: u64, run: &str) -> Record {
    if let Some(clues) = plain_grid(run) {
        return Record::new(line, clues);
    }
    if is_rounded(run) {
        return Record::refused(line, ReadError::Rounded { number: run.into() });
    }
    if let Some(record) = jigsaw(line, run) {
        return record;
    }
    if let Some(cells) = tokens::of_characters(run) {
        return tokens::list(line, &cells);
    }
    let (cell, found) = (1..).zip(run.chars()).find(|&(_, c)| !is_cell(c)).unwrap_or_default();
    let error = match has_lettered_cells(run) {
        true => ReadError::cell_count(run.chars().count()),
        false => ReadError::BadCharacter { cell, found },
    };
    Record::refused(line, error)
}

/// Reads clues that are followed at once by a map of regions.
fn jigsaw(line: u64, run: &str) -> Option<Record> {
    let size = Size::with_area(run.len() / 2)?;
    let (clues, map) = run.split_at_checked(size.area())?;
    let map = region_map::of_labels(map.as_bytes())?;
    let cells = Notation::letters(size).of_each(clues).filter(|all| all.len() == size.area())?;
    let mut record = tokens::grid(line, &cells, size);
    record.take_regions(map);
    Some(record)
}

/// Whether the word was meant as a puzzle, and is neither a border nor a hash. A short one must be
/// a whole grid, and a long one must be made mostly of cells.
pub fn is_run(word: &str) -> bool {
    if word.len() < SHORTEST_RUN {
        return false;
    } else if plain_grid(word).is_some() {
        return true;
    }
    let (length, cells) = (word.chars().count(), word.chars().filter(|&c| is_cell(c)).count());
    let is_border = !word.contains(|c: char| c.is_ascii_digit()) && word.contains(|c| c != '.');
    let placed = word.matches('+').count();
    let is_grid = || {
        let cells = tokens::size_of_list(length).and_then(|_| tokens::of_characters(word));
        cells.is_some_and(|cells| tokens::list(0, &cells).is_read()) || jigsaw(0, word).is_some()
    };
    length >= SHORTEST_DAMAGED
        && !is_border
        && (cells + placed) * 100 >= length * LEAST_PERCENT_CELLS
        || !word.chars().all(|c| is_cell(c) && !c.is_ascii_digit())
            && (has_lettered_cells(word) || is_grid())
}

/// Whether the word looks like the cells of a grid that is larger than a classic.
fn has_lettered_cells(word: &str) -> bool {
    let cells = Notation::letters(Size::LARGEST).of_each(word).unwrap_or_default();
    let blanks = cells.iter().copied().filter(|cell| CellToken::is_blank(*cell)).count();
    cells.len() >= FEWEST_LETTERED && blanks * 100 >= cells.len() * LEAST_PERCENT_BLANKS
}

/// Whether a spreadsheet has rounded a puzzle to this word, as in `4.3E+78`. If the number has a
/// decimal comma, the word is the part after it.
pub fn is_rounded(word: &str) -> bool {
    word.split_once(['E', 'e']).is_some_and(|(digits, exponent)| {
        let is_number = digits.starts_with(|c: char| c.is_ascii_digit())
            && digits.bytes().all(|byte| b"0123456789.,".contains(&byte));
        // A row of a 16×16 can have an E in it too.
        let is_marked = exponent.starts_with('+') || digits.rfind(['.', ',']) == Some(1);
        is_number
            && is_marked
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
