//! One cell as it is written: a clue, a blank, pencil marks or a player's digit.

use super::{
    error::ReadError,
    marks::marks_of_digits,
    record::{Note, Record},
};
use crate::sudoku::{Candidates, Digit, Grid};

/// The side of the grid that is written in hexadecimal digits.
pub const HEX_SIDE: usize = 16;
/// The number of cells in a 4×4 grid. A row with this many was meant as a whole puzzle.
pub const FEWEST_CELLS: usize = 16;
/// The signs that solvers put beside the pencil marks that a step uses or eliminates.
const MARKERS: [char; 4] = ['*', '#', '-', '+'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellToken {
    Clue(Digit),
    Blank,
    /// Pencil marks, which are `None` if they are malformed.
    Marks(Option<Candidates>),
    /// A player's digit.
    Entered(Digit),
}

pub fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || "._-*xX?·•∙□–—".contains(character)
}

impl CellToken {
    pub fn of_char(character: char) -> Option<Self> {
        is_cell(character).then(|| Digit::from_char(character).map_or(Self::Blank, Self::Clue))
    }

    /// Reads a whole word as one cell.
    pub fn of_word(word: &str) -> Option<Self> {
        const NOTHING: [&str; 9] =
            ["", "-1", "__", "none", "null", "nil", "nan", "na", "undefined"];
        let word = without_zero_fraction(word);
        let mut characters = word.chars();
        match (characters.next(), characters.next(), characters.next()) {
            (Some(only), None, _) => Self::of_char(only),
            (Some('u' | '+'), Some(digit @ '1'..='9'), None) => {
                Digit::from_char(digit).map(Self::Entered)
            }
            _ if NOTHING.iter().any(|name| name.eq_ignore_ascii_case(word)) => Some(Self::Blank),
            _ => {
                // A marker stands before its digit, which may be inside the word.
                let digits = word.trim_matches(MARKERS).replacen(MARKERS, "", 1);
                let marks = marks_of_digits(&digits).filter(|&marks| !marks.is_empty())?;
                digits.as_bytes().is_sorted().then_some(Self::Marks(Some(marks)))
            }
        }
    }

    /// Reads each character of a word as a cell, except that `+5` is a player's digit.
    pub fn of_each(word: &str) -> Option<Vec<Self>> {
        let mut tokens = Vec::with_capacity(word.len());
        let mut characters = word.chars();
        while let Some(character) = characters.next() {
            tokens.push(match character {
                '+' => characters.next().and_then(Digit::from_char).map(Self::Entered)?,
                _ => Self::of_char(character)?,
            });
        }
        Some(tokens)
    }

    pub fn number(self) -> u8 {
        if let Self::Clue(digit) = self { digit.get() } else { 0 }
    }

    pub fn is_marks(&self) -> bool {
        matches!(self, Self::Marks(_))
    }

    fn marks(&self) -> Option<Candidates> {
        if let Self::Marks(marks) = *self { marks } else { Some(Candidates::NONE) }
    }

    fn entry(&self) -> Option<Digit> {
        if let Self::Entered(digit) = *self { Some(digit) } else { None }
    }
}

/// `5.`, `5.0` and `5.000e+00` are how numerical programs print 5.
fn without_zero_fraction(word: &str) -> &str {
    let number = word.trim_end_matches("e+00").trim_end_matches("E+00");
    match number.trim_end_matches('0').strip_suffix('.').or(Some(number)) {
        Some(whole) if matches!(whole.as_bytes(), [b'0'..=b'9'] | b"-1") => whole,
        _ => word,
    }
}

/// Makes a record of these cells. It is an error unless there are 81.
pub fn record(line: u64, tokens: &[CellToken]) -> Record {
    if tokens.len() != 81 {
        return Record::refused(line, ReadError::cell_count(tokens.len()));
    }
    let clues = Grid::from_fn(|cell| Digit::new(tokens[cell.index()].number()));
    let mut record = Record::new(line, clues);
    if tokens.iter().any(CellToken::is_marks) {
        record.note(Note::MarksSetAside);
        if let Some(marks) = tokens.iter().map(CellToken::marks).collect() {
            record.take_marks(marks);
        }
    }
    if tokens.iter().any(|token| token.entry().is_some()) {
        record.note(Note::EntriesSetAside);
        record.take_entries(&Grid::from_fn(|cell| tokens[cell.index()].entry()));
    }
    record
}
