//! One game: its puzzle, and the list of what the player has done to it.

mod deed;
pub mod released;
mod sheet;

use serde::{Deserialize, Serialize};

use super::{daily::Daily, entry::Entry};
use crate::sudoku::{Grid, engine};
pub use deed::{Deed, Place};
pub use sheet::Sheet;

/// The version of a stored game, and of a file of them.
pub const VERSION: u32 = 2;

/// How far someone has got with copying their position in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Setup {
    Clues,
    Digits,
    Marks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    version: u32,
    pub id: String,
    /// Goes up each time that it is stored, so that a tab can tell whose copy is newer.
    pub revision: u64,
    /// As it was at the start. Deeds may since have changed the clues.
    puzzle: Entry,
    deeds: Vec<Deed>,
    /// How many of the deeds stand. The rest have been undone.
    done: usize,
    pub setup: Option<Setup>,
    pub daily: Option<Daily>,
    /// It is a new puzzle that the page made, and not one that the player brought.
    pub was_made: bool,
    /// `None` until the player has been asked.
    pub marks_are_complete: Option<bool>,
    pub seconds: u32,
    pub hints: u32,
    /// In milliseconds since 1970.
    pub played_at: u64,
    #[serde(skip)]
    sheet: Sheet,
}

impl Game {
    pub fn new(puzzle: Entry) -> Self {
        Self {
            version: VERSION,
            id: String::new(),
            revision: 0,
            sheet: Sheet::new(puzzle.clues),
            setup: (puzzle.clues == Grid::EMPTY).then_some(Setup::Clues),
            puzzle,
            deeds: Vec::new(),
            done: 0,
            daily: None,
            was_made: false,
            marks_are_complete: None,
            seconds: 0,
            hints: 0,
            played_at: 0,
        }
    }

    /// Makes whole a game that has just been read. `None` if it is of another version.
    pub fn replayed(mut self) -> Option<Self> {
        self.go_to(self.done);
        (self.version == VERSION).then_some(self)
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub fn clues(&self) -> Grid {
        self.sheet.clues
    }

    /// The clues as they are now, under the puzzle's name.
    pub fn entry(&self) -> Entry {
        Entry { clues: self.clues(), ..self.puzzle.clone() }
    }

    pub fn name(&self) -> &str {
        self.puzzle.title_or("Your puzzle")
    }

    pub fn is_unplayed_new_puzzle(&self) -> bool {
        self.was_made && self.daily.is_none() && !self.has_history()
    }

    pub fn first_clues(&self) -> Grid {
        self.puzzle.clues
    }

    pub fn is_finished(&self) -> bool {
        self.setup.is_none() && self.sheet.is_solved()
    }

    pub fn has_history(&self) -> bool {
        !self.deeds.is_empty()
    }

    /// The sheet after no deed, after one, and so on up to the present.
    pub fn sheets(&self) -> Vec<Sheet> {
        let mut sheets = vec![Sheet::new(self.puzzle.clues)];
        for deed in &self.deeds[..self.done] {
            sheets.push(deed.after(&sheets));
        }
        sheets
    }

    /// A deed that would change nothing is not recorded.
    pub fn perform(&mut self, deed: Deed) {
        let next = deed.after(&self.sheets());
        if next != self.sheet || deed == Deed::Checkpoint {
            self.deeds.truncate(self.done);
            self.deeds.push(deed);
            (self.done, self.sheet) = (self.deeds.len(), next);
        }
    }

    /// The typing of the clues can be undone only while they are being edited.
    pub fn can_undo(&self) -> bool {
        let is_typing_in = |deed: &Deed| {
            matches!(deed, Deed::Clue(..))
                && self.puzzle.clues == Grid::EMPTY
                && self.setup != Some(Setup::Clues)
        };
        !self.deeds[..self.done].iter().all(is_typing_in)
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.deeds.len()
    }

    pub fn undo(&mut self) {
        if self.can_undo() {
            self.go_to(self.done - 1);
        }
    }

    pub fn redo(&mut self) {
        self.go_to(self.done + 1);
    }

    /// How many deeds came before the latest checkpoint.
    pub fn checkpoint(&self) -> Option<usize> {
        self.deeds[..self.done].iter().rposition(|deed| *deed == Deed::Checkpoint)
    }

    /// How many deeds came before the first mistake that still stands. `None` if there is none.
    pub fn first_mistake(&self) -> Option<usize> {
        let is_sound =
            |sheet: &Sheet| engine::solve(&self.clues().over(&sheet.entries())).solution.is_some();
        self.sheets().iter().rposition(is_sound).filter(|&deeds| deeds < self.done)
    }

    fn go_to(&mut self, done: usize) {
        self.done = done.min(self.deeds.len());
        self.sheet = self.sheets().pop().unwrap_or_default();
    }
}
