//! The clues being entered, and the cell that the next one goes in.

use super::{entry::Entry, history::History, keys::Input};
use crate::sudoku::{Cell, Digit, Grid};

pub struct Editor {
    pub history: History<Entry>,
    pub selected: Cell,
}

impl Editor {
    pub fn new(first: Entry) -> Self {
        Self { history: History::new(first), selected: Cell::FIRST }
    }

    pub fn entry(&self) -> &Entry {
        self.history.present()
    }

    pub fn clues(&self) -> Grid {
        self.entry().clues
    }

    /// Puts another puzzle on the board. Undo brings the old one back.
    pub fn replace(&mut self, entry: Entry) {
        self.history.push(entry);
        self.selected = Cell::FIRST;
    }

    pub fn is_on_last_cell(&self) -> bool {
        Cell::new(self.selected.index() + 1).is_none()
    }

    pub fn apply(&mut self, input: Input) {
        match input {
            Input::Undo => self.travel(History::undo),
            Input::Redo => self.travel(History::redo),
            _ => {
                let (cell, digit, next) = input.on_clues(&self.clues(), self.selected);
                self.put(cell, digit);
                self.selected = next;
            }
        }
    }

    /// A changed puzzle is no longer the one that its title and credit named.
    fn put(&mut self, cell: Cell, digit: Option<Digit>) {
        let clues = self.clues();
        if clues[cell] != digit {
            self.history.push(clues.with(cell, digit).into());
        }
    }

    /// Moves through the history, and selects the first cell that this changed.
    fn travel(&mut self, step: fn(&mut History<Entry>)) {
        let before = self.clues();
        step(&mut self.history);
        let after = self.clues();
        self.selected =
            Cell::all().find(|&cell| before[cell] != after[cell]).unwrap_or(self.selected);
    }
}
