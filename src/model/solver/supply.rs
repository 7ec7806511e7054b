//! Where the solver's next puzzle comes from, and what it knows of those from the library.

use crate::{
    model::loading::PendingLoad,
    sudoku::{AnyPuzzle, PuzzleKind, logic::Level},
};

/// How many loaded puzzles Load avoids giving again.
const RECENT_LOADS: usize = 100;

#[derive(Default)]
pub struct Supply {
    /// Load, New puzzle and Clear keep to this kind and this level.
    pub kind: PuzzleKind,
    pub level: Option<Level>,
    pub pending: PendingLoad,
    /// The library's ids of the latest puzzles that came from it or were saved in it, oldest first.
    pub recent_ids: Vec<i64>,
    /// The puzzle that has the last of those ids.
    latest: Option<AnyPuzzle>,
    /// Load has given a puzzle since the page was opened.
    pub(super) has_loaded: bool,
}

impl Supply {
    /// The level, if the kind has it.
    pub fn wanted_level(&self) -> Option<Level> {
        self.level.filter(|level| self.kind.levels().contains(level))
    }

    /// Such as "Hard", "Killer" or "Hard killer". `None` if any classic will do.
    pub fn choice(&self) -> Option<String> {
        match self.wanted_level() {
            Some(level) if self.kind == PuzzleKind::default() => Some(level.label().into()),
            Some(level) => {
                Some(format!("{} {}", level.label(), self.kind.label().to_ascii_lowercase()))
            }
            None => (self.kind != PuzzleKind::default()).then(|| self.kind.label()),
        }
    }

    /// Whether Load should give a puzzle whose search shows a newcomer some backtracks.
    pub fn wants_starter(&self) -> bool {
        !self.has_loaded && self.choice().is_none()
    }
    /// Does nothing for a puzzle that has no id.
    pub(super) fn note_from_library(&mut self, id: Option<i64>, puzzle: &AnyPuzzle) {
        if let Some(id) = id {
            self.recent_ids.push(id);
            self.recent_ids.drain(..self.recent_ids.len().saturating_sub(RECENT_LOADS));
            self.latest = Some(puzzle.clone());
        }
    }

    /// The puzzle's id, if it is the latest from the library.
    pub(super) fn id_of(&self, puzzle: &AnyPuzzle) -> Option<i64> {
        self.recent_ids.last().copied().filter(|_| self.latest.as_ref() == Some(puzzle))
    }
}
