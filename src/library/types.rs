//! A stored puzzle, and a page of them, as a visitor sees them.

use serde::{Deserialize, Serialize};

use crate::sudoku::{
    TitledPuzzle,
    engine::Verdict,
    logic::{Level, Rating},
};

/// The most characters in a title, a credit or a search.
pub const TITLE_LIMIT: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredPuzzle {
    pub id: i64,
    /// The title and the credit are empty if there is none.
    pub title: String,
    pub credit: String,
    /// As [`TitledPuzzle::line`] writes it.
    pub clues: String,
    /// Only a variant has a size and rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Vec<String>>,
    pub verdict: Checked,
    /// `None` until the server has rated it. Only a puzzle with one solution is ever rated.
    pub rating: Option<Rating>,
    pub level: Option<Level>,
    /// It is beyond the techniques here, so its true rating is this or more.
    pub lower_bound: bool,
    /// Whether the browser that asked may rename and delete it.
    pub mine: bool,
    /// Whether the library shows it.
    pub listed: bool,
    /// The path that opens it. An unlisted puzzle's can't be guessed.
    pub link: String,
    /// Only for its owner: it is unlisted, and may be published.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub can_publish: bool,
}

/// What would come of joining this browser's puzzles to another's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Merge {
    /// How many puzzles this browser has, and how many the other has.
    pub here: u32,
    pub there: u32,
    /// The two have the same puzzles already.
    pub is_joined: bool,
}

/// What the server knows of a stored puzzle's solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Checked {
    Unique,
    Multiple,
    /// It is a variant, and the time ran out.
    Unknown,
    /// It was stored as unknown, and a longer check found no solution. Only its owner sees it listed.
    None,
}

impl Checked {
    pub fn known(self) -> Option<Verdict> {
        match self {
            Self::Unique => Some(Verdict::Unique),
            Self::Multiple => Some(Verdict::Multiple),
            Self::Unknown => None,
            Self::None => Some(Verdict::None),
        }
    }
}

impl StoredPuzzle {
    /// The title, or something to call a puzzle that has none.
    pub fn name(&self) -> String {
        name_of(self.id, &self.title)
    }

    pub fn titled(&self) -> TitledPuzzle {
        let (title, credit) = (self.title.clone(), self.credit.clone());
        TitledPuzzle {
            title,
            credit,
            ..TitledPuzzle::parse_unfinished(&self.clues).unwrap_or_default()
        }
    }

    /// The same, but one with no title goes by its [name](Self::name).
    pub fn named(&self) -> TitledPuzzle {
        TitledPuzzle { title: self.name(), ..self.titled() }
    }
}

pub(super) fn name_of(id: i64, title: &str) -> String {
    if title.is_empty() { crate::sudoku::words::untitled(id) } else { title.into() }
}

/// Which page of the library to show.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Filter {
    /// Words that must each occur in the name or credit.
    pub q: String,
    /// A level's name, or empty for any level.
    pub level: String,
    pub mine: bool,
    /// Keeps to the famous puzzles.
    pub classics: bool,
    /// Keeps to what visitors have published.
    pub visitors: bool,
    /// Leaves out visitors' puzzles that aren't known to have one solution.
    pub skip_drafts: bool,
    /// `newest`, `shelved`, `easiest` or `hardest`. Empty for the first.
    pub sort: String,
    /// When sorting by rating, lists the puzzles that have none too, after the rest.
    pub unrated: bool,
    /// The `next` or `previous` of another page, or empty for the first page.
    pub after: String,
    /// A kind's name, or empty for classics only.
    pub kind: String,
}

impl Filter {
    pub const EVERY_KIND: &str = "any";

    pub const BUILT_IN_FIRST: &str = "shelved";

    /// The order that the library's page has by default.
    pub fn usual_sort(&self) -> &'static str {
        if self.mine || self.visitors { "newest" } else { Self::BUILT_IN_FIRST }
    }

    /// Fills in what the library's page takes for granted, where a program's call doesn't.
    pub fn for_the_page(self) -> Self {
        let or = |own: &str, usual: &str| if own.is_empty() { usual } else { own }.to_owned();
        Self {
            kind: or(&self.kind, Self::EVERY_KIND),
            sort: or(&self.sort, self.usual_sort()),
            unrated: true,
            skip_drafts: !self.mine && !self.visitors,
            ..self
        }
    }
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
