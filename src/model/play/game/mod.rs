//! One game: its puzzle, and the list of what the player has done to it.

mod edit;
mod sheet;
pub mod version1;

use serde::{Deserialize, Serialize};

use super::daily::Daily;
use crate::{
    model::analysis::LiveAnalysis,
    sudoku::{AnyPuzzle, CompiledRules, TitledPuzzle, logic::Technique},
};
pub use edit::{Edit, Place};
pub use sheet::Sheet;

/// The version of a stored game, and of a file of them.
pub const VERSION: u32 = 2;
const CLUES_IN_A_NAME: usize = 5;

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
    /// The puzzle as it was at the start. Edits may since have changed its clues.
    #[serde(rename = "puzzle")]
    start: TitledPuzzle,
    #[serde(rename = "deeds")]
    edits: Vec<Edit>,
    /// How many of the edits are in effect. The rest have been undone.
    done: usize,
    pub setup: Option<Setup>,
    pub daily: Option<Daily>,
    /// It is a new puzzle that the page made, and not one that the player brought.
    pub was_made: bool,
    /// The technique that its first position was made to practise.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practised: Option<Technique>,
    /// `None` until the player has been asked.
    pub marks_are_complete: Option<bool>,

    pub seconds: u32,
    pub hints: u32,
    /// In milliseconds since 1970.
    pub played_at: u64,
    #[serde(skip)]
    sheet: Sheet,
    /// Whether the sheet is full and breaks no rule.
    #[serde(skip)]
    is_solved: bool,
}

impl Game {
    pub fn new(start: TitledPuzzle) -> Self {
        let sheet = Sheet::new(start.puzzle.clone());
        Self {
            version: VERSION,
            id: String::new(),
            revision: 0,
            setup: start.puzzle.is_bare().then_some(Setup::Clues),
            start,
            edits: Vec::new(),
            done: 0,
            daily: None,
            was_made: false,
            practised: None,
            marks_are_complete: None,
            is_solved: sheet.is_solved(),
            sheet,
            seconds: 0,
            hints: 0,
            played_at: 0,
        }
    }

    /// Replays a deserialised game's edits. `None` if it is of another version, or damaged.
    pub fn replayed(mut self) -> Option<Self> {
        let side = self.start.puzzle.side();
        (self.version == VERSION && self.edits.iter().all(|edit| edit.fits(side))).then(|| {
            self.go_to(self.done);
            self
        })
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub fn puzzle(&self) -> &AnyPuzzle {
        &self.sheet.puzzle
    }

    /// The clues as they are now, under the puzzle's name.
    pub fn titled(&self) -> TitledPuzzle {
        TitledPuzzle { puzzle: self.puzzle().clone(), ..self.start.clone() }
    }

    /// Its title or else, so that untitled games can be told apart, its first clues.
    pub fn name(&self) -> String {
        let clues = self.puzzle().clues().into_iter().filter(|&clue| clue != 0);
        let first: Vec<String> = clues.take(CLUES_IN_A_NAME).map(|clue| clue.to_string()).collect();
        let untitled = match first.is_empty()
            || first.len() < CLUES_IN_A_NAME && !self.puzzle().rule_names().is_empty()
        {
            true => self.puzzle().summary(),
            false => format!("Puzzle starting {}", first.join(" ")),
        };
        self.start.title_or(&untitled).into()
    }

    pub fn set_title(&mut self, title: String) {
        self.start.title = title;
    }

    pub fn is_unplayed_new_puzzle(&self) -> bool {
        self.was_made && self.daily.is_none() && !self.has_history()
    }

    pub fn first_puzzle(&self) -> &AnyPuzzle {
        &self.start.puzzle
    }

    pub fn is_finished(&self) -> bool {
        self.setup.is_none() && self.is_solved
    }

    /// The technique that is being practised, until the player has made a move. The first edit
    /// set the position up.
    pub fn technique_to_find(&self) -> Option<Technique> {
        self.practised.filter(|_| self.done == 1)
    }

    pub fn has_history(&self) -> bool {
        !self.edits.is_empty()
    }

    /// The sheet after no edit, after one, and so on up to the present.
    pub fn sheets(&self) -> Vec<Sheet> {
        let mut sheets = vec![Sheet::new(self.start.puzzle.clone())];
        for edit in &self.edits[..self.done] {
            sheets.push(edit.after(&sheets));
        }
        sheets
    }

    /// An edit that would change nothing is not recorded.
    pub fn perform(&mut self, edit: Edit) {
        let looks_back = matches!(edit, Edit::Return(_));
        let next = edit.after(&if looks_back { self.sheets() } else { vec![self.sheet.clone()] });
        if next != self.sheet || edit == Edit::Checkpoint {
            self.edits.truncate(self.done);
            self.edits.push(edit);
            (self.done, self.is_solved, self.sheet) = (self.edits.len(), next.is_solved(), next);
        }
    }

    /// Adds to the latest edit the pruned marks that nothing rules out any longer, so that one Undo
    /// takes back both.
    pub fn restore_marks(&mut self, rules: &CompiledRules) {
        let restored = self.sheet.marks_to_restore(rules);
        if !restored.is_empty()
            && let Some(latest) = self.edits.pop()
        {
            self.edits.push(Edit::Restoring(latest.into(), restored));
            self.go_to(self.done);
        }
    }

    /// Whether its clues were ever these, as far back as Undo goes.
    pub fn has_had(&self, puzzle: &AnyPuzzle) -> bool {
        self.sheets().iter().any(|sheet| sheet.puzzle == *puzzle)
    }

    /// Forgets all that has been done since it was `earlier`.
    pub fn take_edits_of(&mut self, earlier: Self) {
        self.edits = earlier.edits;
        self.go_to(earlier.done);
    }

    /// The typing of the clues can be undone only while they are being edited.
    pub fn can_undo(&self) -> bool {
        let is_typing_in = |edit: &Edit| {
            matches!(edit, Edit::Clue(..) | Edit::Clues(_))
                && self.start.puzzle.is_bare()
                && self.setup != Some(Setup::Clues)
        };
        !self.edits[..self.done].iter().all(is_typing_in)
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.edits.len()
    }

    pub fn undo(&mut self) {
        if self.can_undo() {
            self.go_to(self.done - 1);
        }
    }

    pub fn redo(&mut self) {
        self.go_to(self.done + 1);
    }

    /// How many edits came before the latest checkpoint.
    pub fn checkpoint(&self) -> Option<usize> {
        self.edits[..self.done].iter().rposition(|edit| *edit == Edit::Checkpoint)
    }

    /// How many edits came before the first mistake that still stands. `None` if there is none.
    pub fn first_mistake(&self, analysis: &LiveAnalysis) -> Option<usize> {
        let is_sound = |sheet: &Sheet| analysis.allows(&sheet.entries()) == Some(true);
        self.sheets().iter().rposition(is_sound).filter(|&edits| edits < self.done)
    }

    fn go_to(&mut self, done: usize) {
        self.done = done.min(self.edits.len());
        self.sheet = self.sheets().pop().unwrap_or_default();
        self.is_solved = self.sheet.is_solved();
    }
}
