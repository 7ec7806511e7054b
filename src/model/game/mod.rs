//! One game: its puzzle, and the list of what the player has done to it.

mod deed;
pub mod released;
mod sheet;

use serde::{Deserialize, Serialize};

use super::{daily::Daily, entry::Entry, facts::Facts};
use crate::sudoku::{Clues, variant::plan::Plan};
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
    /// Goes up each time that it is stored, so that a tab can tell that another has changed it.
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
    /// The board is full and breaks no rule. It is stored, since only the kit can tell of a variant.
    #[serde(default)]
    pub is_solved: bool,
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
            sheet: Sheet::new(puzzle.clues.clone()),
            setup: puzzle.clues.is_blank().then_some(Setup::Clues),
            puzzle,
            deeds: Vec::new(),
            done: 0,
            daily: None,
            was_made: false,
            marks_are_complete: None,
            is_solved: false,
            seconds: 0,
            hints: 0,
            played_at: 0,
        }
    }

    /// Makes whole a game that has just been read. `None` if it is of another version, or damaged.
    pub fn replayed(mut self) -> Option<Self> {
        let side = self.puzzle.clues.side();
        (self.version == VERSION && self.deeds.iter().all(|deed| deed.fits(side))).then(|| {
            self.go_to(self.done);
            self
        })
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub fn clues(&self) -> &Clues {
        &self.sheet.clues
    }

    /// The clues as they are now, under the puzzle's name.
    pub fn entry(&self) -> Entry {
        Entry { clues: self.clues().clone(), ..self.puzzle.clone() }
    }

    pub fn name(&self) -> &str {
        self.puzzle.title_or("Your puzzle")
    }

    pub fn is_unplayed_new_puzzle(&self) -> bool {
        self.was_made && self.daily.is_none() && !self.has_history()
    }

    pub fn first_clues(&self) -> &Clues {
        &self.puzzle.clues
    }

    pub fn is_finished(&self) -> bool {
        let board = self.sheet.board();
        let is_sound =
            || board.classic().map_or(self.is_solved, |grid| grid.clashes().next().is_none());
        self.setup.is_none() && board.is_full() && is_sound()
    }

    pub fn has_history(&self) -> bool {
        !self.deeds.is_empty()
    }

    /// The sheet after no deed, after one, and so on up to the present.
    pub fn sheets(&self) -> Vec<Sheet> {
        let mut sheets = vec![Sheet::new(self.puzzle.clues.clone())];
        for deed in &self.deeds[..self.done] {
            sheets.push(deed.after(&sheets));
        }
        sheets
    }

    /// A deed that would change nothing is not recorded.
    pub fn perform(&mut self, deed: Deed) {
        let looks_back = matches!(deed, Deed::Return(_));
        let next = deed.after(&if looks_back { self.sheets() } else { vec![self.sheet.clone()] });
        if next != self.sheet || deed == Deed::Checkpoint {
            self.deeds.truncate(self.done);
            self.deeds.push(deed);
            (self.done, self.sheet) = (self.deeds.len(), next);
        }
    }

    /// Adds to the latest deed the pruned marks that nothing rules out any longer, so that one Undo
    /// takes back both.
    pub fn restore_marks(&mut self, plan: &Plan) {
        let restored = self.sheet.marks_to_restore(plan);
        if !restored.is_empty()
            && let Some(latest) = self.deeds.pop()
        {
            self.deeds.push(Deed::Restoring(latest.into(), restored));
            self.go_to(self.done);
        }
    }

    /// Whether its clues were ever these, as far back as Undo goes.
    pub fn has_had(&self, clues: &Clues) -> bool {
        self.sheets().iter().any(|sheet| sheet.clues == *clues)
    }

    /// Forgets all that has been done since it was `earlier`.
    pub fn take_deeds_of(&mut self, earlier: Self) {
        (self.deeds, self.done, self.sheet) = (earlier.deeds, earlier.done, earlier.sheet);
    }

    /// The typing of the clues can be undone only while they are being edited.
    pub fn can_undo(&self) -> bool {
        let is_typing_in = |deed: &Deed| {
            matches!(deed, Deed::Clue(..))
                && self.puzzle.clues.is_blank()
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
    pub fn first_mistake(&self, facts: &Facts) -> Option<usize> {
        let is_sound = |sheet: &Sheet| facts.allows(&sheet.entries());
        self.sheets().iter().rposition(is_sound).filter(|&deeds| deeds < self.done)
    }

    fn go_to(&mut self, done: usize) {
        self.done = done.min(self.deeds.len());
        self.sheet = self.sheets().pop().unwrap_or_default();
    }
}
