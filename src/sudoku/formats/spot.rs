//! What one cell of the text holds.

use super::{Record, jottings::marks_of_digits};
use crate::sudoku::{Candidates, Digit, Grid};

pub const MARKS_NOTE: &str = "Pencil marks were set aside.";
pub const ENTRIES_NOTE: &str = "A player's digits were set aside.";

/// The sides of the larger grids that are known by their number of cells.
const OTHER_SIDES: [usize; 3] = [12, HEX_SIDE, 25];
/// Among classics, a line with as many cells as one of these has more likely been cut short.
const SMALL_SIDES: [usize; 2] = [4, 6];
/// The side of the grid that is written in hexadecimal digits.
pub const HEX_SIDE: usize = 16;
/// The cells of a 4×4 grid. A row that has as many was meant as a whole puzzle.
pub const FEWEST_CELLS: usize = 16;
const SUKAKU_CELLS: usize = 81 * 9;
/// What solvers put beside the pencil marks that a step uses or strikes out.
const MARKERS: [char; 4] = ['*', '#', '-', '+'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Clue(Digit),
    Blank,
    /// `None` if they can't be read.
    Marks(Option<Candidates>),
    /// A player's digit.
    Entered(Digit),
}

pub fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || "._-*xX?·•∙□–—".contains(character)
}

impl Spot {
    pub fn of_char(character: char) -> Option<Self> {
        is_cell(character).then(|| Digit::from_char(character).map_or(Self::Blank, Self::Clue))
    }

    /// A whole word as one cell.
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

    /// A word as one cell for each character, where `+5` is a player's digit.
    pub fn of_each(word: &str) -> Option<Vec<Self>> {
        let mut spots = Vec::with_capacity(word.len());
        let mut characters = word.chars();
        while let Some(character) = characters.next() {
            spots.push(match character {
                '+' => characters.next().and_then(Digit::from_char).map(Self::Entered)?,
                _ => Self::of_char(character)?,
            });
        }
        Some(spots)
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

/// The record for these cells, which is a refusal unless there are 81.
pub fn record(line: u64, spots: &[Spot]) -> Record {
    if spots.len() != 81 {
        return Record::refused(line, wrong_length(spots.len()));
    }
    let clues = Grid::from_fn(|cell| Digit::new(spots[cell.index()].number()));
    let mut record = Record::new(line, Ok(clues));
    if spots.iter().any(Spot::is_marks) {
        record.note(MARKS_NOTE);
        if let Some(marks) = spots.iter().map(Spot::marks).collect() {
            record.take_marks(marks);
        }
    }
    if spots.iter().any(|spot| spot.entry().is_some()) {
        record.note(ENTRIES_NOTE);
        record.take_entries(&Grid::from_fn(|cell| spots[cell.index()].entry()));
    }
    record
}

pub fn wrong_length(cells: usize) -> String {
    match cells {
        SUKAKU_CELLS => format!(
            "in a Sukaku of {cells} pencil marks, each is a blank or the digit of its place"
        ),
        _ if is_other_size(cells) => other_size(cells.isqrt()),
        _ if SMALL_SIDES.iter().any(|side| side * side == cells) => {
            let side = cells.isqrt();
            format!(
                "a puzzle has 81 cells, and this has {cells}. If it is a {side}×{side}, put sudoku{side}: before it"
            )
        }
        _ => format!("a puzzle has 81 cells, and this has {cells}"),
    }
}

pub fn is_other_size(cells: usize) -> bool {
    OTHER_SIDES.iter().any(|side| side * side == cells)
}

pub fn other_size(side: usize) -> String {
    format!(
        "this is laid out as a {side}×{side} grid, but doesn't hold the digits and blanks of one"
    )
}
