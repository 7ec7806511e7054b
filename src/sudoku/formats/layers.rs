//! Folds in the grids that restate the puzzle before them: its solution, progress or pencil marks.

use super::{
    Record,
    spot::{ENTRIES_NOTE, MARKS_NOTE},
};
use crate::sudoku::{Candidates, Cell, Grid};

#[derive(Default)]
pub struct Layers {
    /// Records whose fate depends on those to come.
    held: Vec<Record>,
    lines: Lines,
    /// The last puzzle that was on one line.
    previous: Option<Grid>,
}

/// Whether each one-line puzzle has its solution on the next line. The first four lines decide.
#[derive(Clone, Copy, Default, PartialEq)]
enum Lines {
    #[default]
    Unseen,
    Undecided,
    Paired,
    Single,
}

impl Layers {
    pub fn is_at_rest(&self) -> bool {
        self.held.is_empty() && self.lines == Lines::Single
    }

    pub fn is_untouched(&self) -> bool {
        self.held.is_empty() && self.lines == Lines::Unseen
    }

    pub fn note(&mut self, sentence: &str) {
        if let Some(record) = self.held.last_mut() {
            record.note(sentence);
        }
    }

    /// The last puzzle, if it has not yet gone out.
    pub fn last(&mut self) -> Option<&mut Record> {
        self.held.last_mut()
    }

    pub fn flush(&mut self, out: &mut Vec<Record>) {
        out.append(&mut self.held);
    }

    /// Takes a grid that was written over several lines.
    pub fn push_grid(&mut self, record: Record, out: &mut Vec<Record>) {
        if self.lines == Lines::Undecided {
            self.lines = Lines::Single;
            self.flush(out);
        }
        let extends = |earlier: &Record| match (&record.clues, &earlier.clues) {
            (Ok(later), Ok(earlier)) => later.extends(earlier) && !earlier.is_full(),
            _ => false,
        };
        if !self.held.last().is_some_and(extends) || self.held[0].label().note.contains(MARKS_NOTE)
        {
            self.flush(out);
        } else if record.label().note.contains(MARKS_NOTE) {
            // Simple Sudoku's clipboard: the clues, perhaps progress, then pencil marks.
            let progress = self.held.get(1).and_then(Record::position);
            self.held.truncate(1);
            take_clipboard(&mut self.held[0], progress, &record);
            self.note(MARKS_NOTE);
            if self.held[0].clues != record.clues {
                self.note(ENTRIES_NOTE);
            }
            return self.flush(out);
        } else if record.clues.as_ref().is_ok_and(Grid::is_full) {
            return self.flush(out);
        } else if self.held.len() > 1 {
            out.push(self.held.remove(0));
        }
        self.held.push(record);
    }

    /// Takes a record that stood on one line or in a document.
    pub fn push_line(&mut self, record: Record, out: &mut Vec<Record>) {
        let clues = record.clues.as_ref().ok().copied();
        let is_solution = clues.zip(self.previous).is_some_and(|(later, earlier)| {
            later.is_full() && !earlier.is_full() && later.extends(&earlier)
        });
        self.previous = clues;
        match (self.lines, self.held.len(), is_solution) {
            (Lines::Unseen, ..) => self.lines = Lines::Undecided,
            (Lines::Undecided, 0, true) | (Lines::Undecided, 1, _) => {
                return self.held.push(record);
            }
            (Lines::Undecided, _, true) => {
                self.lines = Lines::Paired;
                self.held.remove(0);
                return self.flush(out);
            }
            (Lines::Undecided, ..) => self.lines = Lines::Single,
            (Lines::Paired, _, true) => return,
            _ => {}
        }
        self.flush(out);
        out.push(record);
    }
}

/// A lone digit among the marks is a player's digit or a last candidate, and the grid of progress
/// says which. Without one it is a candidate if a peer still lists it, as in HoDoKu.
fn take_clipboard(puzzle: &mut Record, progress: Option<Grid>, pencilled: &Record) {
    let (Some(lone), Some(jottings)) = (pencilled.position(), pencilled.jottings()) else { return };
    let listed = |cell: Cell| jottings.marks[cell.index()];
    let placed = |cell: Cell| {
        lone[cell].filter(|&digit| !cell.peers().any(|peer| listed(peer).contains(digit)))
    };
    puzzle.take_entries(&jottings.entries.over(&progress.unwrap_or_else(|| Grid::from_fn(placed))));
    let marks = |cell| lone[cell].map_or(listed(cell), Candidates::from);
    puzzle.take_marks(Cell::all().map(marks).collect());
}
