//! Drawing rules by hand. A gesture on a puzzle gives the next puzzle.
//!
//! A rule joins the puzzle as soon as it has enough cells, and grows with the stroke.

mod stroke;
mod switches;
#[cfg(test)]
mod tests;
mod tools;

use std::mem;

use crate::sudoku::{AnyPuzzle, variant::PuzzleError};
use stroke::StrokeEditor;
pub use switches::switches;
pub use tools::{Keypad, TOOLS, Tool};

/// Indexes into [`TOOLS`].
pub const CLUE_TOOL: usize = 0;
pub const CAGE_TOOL: usize = 1;
pub const REGION_TOOL: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Tap(usize),
    /// The cursor goes there, and nothing is drawn.
    Move(usize),
    /// From the cursor to there.
    Drag(usize),
    /// The cell joins the stroke, however far away it is.
    Add(usize),
    Number(u8),
    Backspace,
    Erase,
    /// The stroke is over.
    Finish,
    /// Starts a blank grid with this many rows.
    Resize(usize),
    /// By its place among the [`switches`].
    Switch(usize, bool),
}

/// The chosen tool, the cursor, and the stroke that is under way.
#[derive(Clone, Debug, Default)]
pub struct Sketch {
    /// Its place among the [`TOOLS`].
    pub tool: usize,
    pub cursor: usize,
    stroke: Stroke,
}

#[derive(Clone, Debug, Default)]
struct Stroke {
    cells: Vec<usize>,
    numbers: Vec<u16>,
    /// The index of the rule that this stroke has made or is extending.
    rule: Option<usize>,
    /// The rule is being drawn tap by tap, so a tap beside it adds to it.
    takes_taps: bool,
    /// The next numeral is appended to the rule's number.
    takes_numerals: bool,
    /// The sum typed so far is too small for the cells, so another numeral must follow.
    is_sum_short: bool,
    has_changed_clues: bool,
    is_over: bool,
    /// The latest gesture typed the rule's number, so Backspace returns to this rule.
    was_just_typed: bool,
}

pub struct Change {
    pub puzzle: AnyPuzzle,
    /// This change continues the last one, so one Undo should take back both.
    pub is_same_step: bool,
}

impl Sketch {
    /// The cells of the stroke that is under way.
    pub fn cells(&self) -> &[usize] {
        if self.stroke.is_over { &[] } else { &self.stroke.cells }
    }

    /// Whether a sum is half typed, and so not yet to be judged.
    pub fn is_mid_sum(&self) -> bool {
        self.stroke.is_sum_short && !self.stroke.is_over
    }

    /// Ends the stroke. It must be called when anything else changes the clues.
    pub fn end_stroke(&mut self) {
        self.stroke = Stroke::default();
    }

    /// The error says what is wrong with the rule that the gesture would make.
    pub fn make(
        &mut self,
        gesture: Gesture,
        puzzle: &AnyPuzzle,
    ) -> Result<Option<Change>, PuzzleError> {
        let mut before = puzzle.to_variant();
        if mem::take(&mut self.stroke.was_just_typed) && gesture == Gesture::Backspace {
            (self.stroke.is_over, self.cursor) = (false, self.stroke.cells[0]);
        } else if self.stroke.is_over {
            self.end_stroke();
        }
        // A line under way may repeat another until it branches off, and must keep its place.
        if self.stroke.rule.is_none() || gesture == Gesture::Erase {
            before.merge_repeats();
        }
        let Self { tool, cursor, stroke } = self;
        let mut editor =
            StrokeEditor { tool: &TOOLS[*tool], cursor, stroke, puzzle: before.clone() };
        editor.make(gesture)?;
        let after = editor.puzzle;
        Ok((after != before).then(|| Change {
            puzzle: after.into(),
            is_same_step: mem::replace(&mut self.stroke.has_changed_clues, true),
        }))
    }
}
