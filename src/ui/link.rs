//! Links that hold a puzzle in their fragment, which never reaches the server.

use crate::sudoku::{Grid, GridError};

pub struct Link {
    pub clues: Grid,
}

impl Link {
    /// `None` if the fragment has no `p=`.
    pub fn parse(fragment: &str) -> Option<Result<Self, GridError>> {
        let clues = fragment.split('&').find_map(|field| field.strip_prefix("p="))?;
        Some(clues.parse().map(|clues| Self { clues }))
    }

    pub fn to(&self, path: &str) -> String {
        format!("{path}#p={}", self.clues)
    }
}
