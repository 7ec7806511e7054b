//! A stored puzzle, and a page of them, as a visitor sees them.

use serde::{Deserialize, Serialize};

use crate::sudoku::{
    Grid,
    engine::Verdict,
    logic::{Level, Rating},
};

/// The most characters in a title, a credit or a search.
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
    /// `None` until the server has rated it, and for good if it isn't unique.
    pub rating: Option<Rating>,
    pub level: Option<Level>,
    /// It is beyond the techniques here, so its true rating is this or more.
    pub lower_bound: bool,
    /// Whether the browser that asked may rename and delete it.
    pub mine: bool,
}

impl StoredPuzzle {
    /// The title, or something to call a puzzle that has none.
    pub fn name(&self) -> String {
        name_of(self.id, &self.title)
    }

    pub fn path(&self) -> String {
        format!("/puzzles/{}", self.id)
    }
}

pub(super) fn name_of(id: i64, title: &str) -> String {
    if title.is_empty() { format!("Puzzle {id}") } else { title.into() }
}

/// Which page of the library to show.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Filter {
    /// Words that must each occur in the name or credit.
    pub q: String,
    /// Empty for any.
    pub level: String,
    pub mine: bool,
    pub classics: bool,
    /// `newest`, `easiest` or `hardest`. Empty for the first.
    pub sort: String,
    /// When sorting by rating, lists the puzzles that have none too, after the rest.
    pub unrated: bool,
    /// The `next` or `previous` of another page, or empty for the first page.
    pub after: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub puzzles: Vec<StoredPuzzle>,
    pub next: Option<String>,
    pub previous: Option<String>,
    /// How many there are on all the pages, and on those before this one.
    pub total: usize,
    pub before: usize,
}
