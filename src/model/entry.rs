//! A puzzle with its name.

use serde::{Deserialize, Serialize};

use crate::sudoku::{Cell, Grid, classics::Classic};

/// Clues, and where they came from. The title and the credit are empty if there is none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub clues: Grid,
    pub title: String,
    pub credit: String,
}

/// Moving a clue changes two cells.
const CELLS_IN_AN_EDIT: usize = 2;

impl Entry {
    /// Whether it is the same puzzle as `clues`, but for one edit at most.
    pub fn is_an_edit_from(&self, clues: &Grid) -> bool {
        Cell::all().filter(|&cell| self.clues[cell] != clues[cell]).count() <= CELLS_IN_AN_EDIT
    }

    pub fn title_or<'a>(&'a self, untitled: &'a str) -> &'a str {
        if self.title.is_empty() { untitled } else { &self.title }
    }
}

impl From<Grid> for Entry {
    fn from(clues: Grid) -> Self {
        Self { clues, title: String::new(), credit: String::new() }
    }
}

impl From<&Classic> for Entry {
    fn from(classic: &Classic) -> Self {
        Self { clues: classic.clues(), title: classic.title.into(), credit: classic.credit.into() }
    }
}
