//! The clues being entered.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::history::History;
use crate::{
    api::StoredPuzzle,
    sudoku::{Cell, Digit, Grid},
};

const STORAGE_KEY: &str = "ninefold.clues";

/// Clues, and where they came from until one is changed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub clues: Grid,
    pub title: String,
    pub credit: String,
}

impl From<Grid> for Entry {
    fn from(clues: Grid) -> Self {
        Self { clues, title: String::new(), credit: String::new() }
    }
}

impl From<StoredPuzzle> for Entry {
    fn from(stored: StoredPuzzle) -> Self {
        Self { clues: stored.clues, title: stored.name(), credit: stored.credit }
    }
}

/// What a key or a button of the pad asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    /// Fills or empties the selected cell, and moves on.
    Type(Option<Digit>),
    /// Empties the selected cell or, if it is empty, the one before.
    Backspace,
    Delete,
    Undo,
    Redo,
}

#[derive(Clone, Copy)]
pub struct Editor {
    history: RwSignal<History<Entry>>,
    pub entry: Memo<Entry>,
    pub selected: RwSignal<Cell>,
}

impl Editor {
    pub fn new(first: Entry) -> Self {
        let history = RwSignal::new(History::new(first));
        let entry = Memo::new(move |_| history.read().present().clone());
        Self { history, entry, selected: RwSignal::new(Cell::FIRST) }
    }

    /// What was last on the solver's board.
    pub fn last_entry() -> Option<Entry> {
        Some(History::<Entry>::recall(STORAGE_KEY)?.present().clone())
    }

    pub fn clues(self) -> Grid {
        self.entry.read().clues
    }

    pub fn can_undo(self) -> bool {
        self.history.read().can_undo()
    }

    pub fn can_redo(self) -> bool {
        self.history.read().can_redo()
    }

    /// Brings back what was here before the page was loaded.
    pub fn recall(self) {
        if let Some(history) = History::recall(STORAGE_KEY) {
            self.history.set(history);
        }
    }

    /// Puts another puzzle on the board. Undo brings the old one back.
    pub fn replace(self, entry: Entry) {
        self.change(|history| history.push(entry));
        self.selected.set(Cell::FIRST);
    }

    pub fn apply(self, input: Input) {
        let cell = self.selected.get();
        match input {
            Input::Type(digit) => {
                self.put(cell, digit);
                self.selected.set(Cell::new(cell.index() + 1).unwrap_or(cell));
            }
            Input::Backspace if self.clues()[cell].is_none() => {
                let before = Cell::new(cell.index().saturating_sub(1)).unwrap_or(cell);
                self.put(before, None);
                self.selected.set(before);
            }
            Input::Backspace | Input::Delete => self.put(cell, None),
            Input::Undo => self.travel(History::undo),
            Input::Redo => self.travel(History::redo),
        }
    }

    fn put(self, cell: Cell, digit: Option<Digit>) {
        let clues = self.clues();
        if clues[cell] != digit {
            self.change(|history| history.push(clues.with(cell, digit).into()));
        }
    }

    /// Moves through the history, and selects the first cell that this changed.
    fn travel(self, step: fn(&mut History<Entry>)) {
        let before = self.clues();
        self.change(step);
        let after = self.clues();
        if let Some(cell) = Cell::all().find(|&cell| before[cell] != after[cell]) {
            self.selected.set(cell);
        }
    }

    fn change(self, change: impl FnOnce(&mut History<Entry>)) {
        self.history.update(|history| {
            change(history);
            history.remember(STORAGE_KEY);
        });
    }
}
