//! The sections of a SadMan file that follow `[Puzzle]`, and are about that puzzle.

use super::{only_digits, read_inner};
use crate::sudoku::{
    Candidates,
    formats::{
        LINE_LIMIT, Record,
        jottings::marks_of_digits,
        spot::{ENTRIES_NOTE, MARKS_NOTE},
    },
};

pub struct Section {
    name: String,
    text: String,
}

/// The name in a line such as `[State]`.
pub fn name(line: &str) -> Option<&str> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?;
    name.starts_with(char::is_alphabetic).then_some(name)
}

impl Section {
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), text: String::new() }
    }

    /// Whether there was room for the line. A section is about one grid, so it is small.
    pub fn add(&mut self, line: &str) -> bool {
        self.text.extend([line, "\n"]);
        self.text.len() <= LINE_LIMIT
    }

    /// Gives the puzzle the layer that the section holds.
    pub fn apply(self, puzzle: &mut Record) {
        if self.name == "State" {
            puzzle.note(ENTRIES_NOTE);
            if let Some(digits) = only_digits(&read_inner(puzzle.line, &self.text)) {
                puzzle.take_entries(&digits);
            }
        } else if self.name == "PencilMarks" {
            puzzle.note(MARKS_NOTE);
            if let Some(marks) = self.marks() {
                puzzle.take_marks(marks);
            }
        }
    }

    /// Rows of nine fields, parted by commas.
    fn marks(&self) -> Option<Vec<Candidates>> {
        let rows = self.text.lines().filter(|row| !row.trim().is_empty()).map(|row| row.split(','));
        if rows.clone().any(|fields| fields.count() != 9) {
            return None;
        }
        rows.flatten().map(|field| marks_of_digits(field.trim())).collect()
    }
}

/// Whether it is one of the sections that hold a layer of the puzzle above.
pub fn is_layer(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    ["state", "mark", "colour", "color", "solution"].iter().any(|part| name.contains(part))
}
