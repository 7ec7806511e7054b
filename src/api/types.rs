use serde::{Deserialize, Serialize};

use crate::sudoku::{Grid, engine::Verdict};

/// The most characters in a title, and in a search.
pub const TITLE_LIMIT: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredPuzzle {
    pub id: i64,
    /// Empty when there is none, as is the credit.
    pub title: String,
    pub credit: String,
    pub clues: Grid,
    /// `unique` or `multiple`: nothing else is stored.
    pub verdict: Verdict,
    /// Whether the browser that asked may rename and delete it.
    pub mine: bool,
}

impl StoredPuzzle {
    /// The title, or something to call a puzzle that has none.
    pub fn name(&self) -> String {
        if self.title.is_empty() { format!("Puzzle {}", self.id) } else { self.title.clone() }
    }

    pub fn path(&self) -> String {
        format!("/puzzles/{}", self.id)
    }
}

/// Which page of the library to show.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Filter {
    /// Words that must each occur in the title or credit.
    pub q: String,
    pub mine: bool,
    /// The `next` of the page before, or empty for the first page.
    pub after: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub puzzles: Vec<StoredPuzzle>,
    pub next: Option<String>,
}
