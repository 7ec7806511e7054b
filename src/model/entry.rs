//! A puzzle with its name.

use serde::{Deserialize, Serialize};

use crate::sudoku::{Clues, Grid, classics::Classic};

/// Clues, and where they came from. The title and the credit are empty if there is none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub clues: Clues,
    pub title: String,
    pub credit: String,
}

impl Entry {
    pub fn title_or<'a>(&'a self, untitled: &'a str) -> &'a str {
        Some(self.title.trim()).filter(|title| !title.is_empty()).unwrap_or(untitled)
    }
}

impl From<Clues> for Entry {
    fn from(clues: Clues) -> Self {
        Self { clues, title: String::new(), credit: String::new() }
    }
}

impl From<Grid> for Entry {
    fn from(clues: Grid) -> Self {
        Clues::from(clues).into()
    }
}

impl From<&Classic> for Entry {
    fn from(classic: &Classic) -> Self {
        Self {
            title: classic.title.into(),
            credit: classic.credit.into(),
            ..classic.clues().into()
        }
    }
}
