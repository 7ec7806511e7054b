//! The sections of a SadMan file that follow `[Puzzle]`, and are about that puzzle.

use crate::sudoku::{
    Digits,
    formats::{
        limits::LINE_LIMIT,
        marks::marks_of_digits,
        record::{Note, Record},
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

    /// Adds a line, and says whether there was room. A section describes one grid, so it is small.
    pub fn add(&mut self, line: &str) -> bool {
        self.text.extend([line, "\n"]);
        self.text.len() <= LINE_LIMIT
    }

    /// Gives the puzzle the player's digits or pencil marks, if the section holds either.
    pub fn apply(self, puzzle: &mut Record, read_grid: impl Fn(&str) -> Option<Vec<u8>>) {
        if self.name == "State" {
            puzzle.note(Note::EntriesSetAside);
            if let Some(digits) = read_grid(&self.text) {
                puzzle.take_entries(&digits);
            }
        } else if self.name == "PencilMarks" {
            puzzle.note(Note::MarksSetAside);
            if let Some(marks) = self.marks() {
                puzzle.take_marks(marks);
            }
        }
    }

    /// Reads pencil marks from rows of comma-separated fields.
    fn marks(&self) -> Option<Vec<Digits>> {
        let rows = self.text.lines().filter(|row| !row.trim().is_empty()).map(|row| row.split(','));
        let side = rows.clone().count();
        if rows.clone().any(|fields| fields.count() != side) {
            return None;
        }
        rows.flatten().map(|field| marks_of_digits(field.trim())).collect()
    }
}

/// Whether a section with this name adds to the puzzle above, so that its grid isn't a new puzzle.
pub fn adds_to_puzzle(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    ["state", "mark", "colour", "color", "solution"].iter().any(|part| name.contains(part))
}
