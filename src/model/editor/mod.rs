//! Entering a puzzle: typing its clues, drawing its rules, and undoing either.
//!
//! A [`Sketch`] turns keys and taps into changes of a puzzle, for the solver and for Play alike.
//! The solver's [`Editor`] keeps those changes in a history, and Play keeps them in its game.

pub mod history;
pub mod keys;
mod paths;
mod sketch;
mod stroke;
pub mod switches;
#[cfg(test)]
mod tests;
pub mod tools;

use crate::sudoku::{AnyPuzzle, PuzzleKind, TitledPuzzle};
use history::History;
use keys::Input;
pub use sketch::{Change, Gesture, Refusal, Sketch};

pub struct Editor {
    pub history: History<TitledPuzzle>,
    pub sketch: Sketch,
    /// The puzzle is being typed in, so more clues may be coming.
    pub is_typing: bool,
    /// The puzzle was typed here, or the visitor has begun to change it.
    pub needs_pad: bool,
}

impl Editor {
    pub fn new(first: TitledPuzzle) -> Self {
        Self {
            history: History::new(first),
            sketch: Sketch::default(),
            is_typing: false,
            needs_pad: false,
        }
    }

    pub fn titled(&self) -> &TitledPuzzle {
        self.history.present()
    }

    pub fn puzzle(&self) -> &AnyPuzzle {
        &self.titled().puzzle
    }

    pub fn cursor(&self) -> usize {
        self.sketch.cursor()
    }

    /// Puts another puzzle on the board. Undo brings the old one back.
    pub fn replace(&mut self, titled: TitledPuzzle) {
        self.history.replace(titled);
        (self.sketch, self.is_typing, self.needs_pad) = Default::default();
    }

    /// Starts a blank puzzle, with the tool that its kind needs first.
    pub fn start_blank(&mut self, kind: PuzzleKind) {
        self.replace(kind.blank().into());
        self.sketch = Sketch::for_kind(kind);
    }

    /// Goes on from a history that was stored, whose puzzle may be only half typed.
    pub fn resume(&mut self, history: History<TitledPuzzle>) {
        self.history = history;
        self.select(self.cursor());
        self.is_typing = self.history.is_edited() || self.titled().title.is_empty();
        self.needs_pad = self.history.is_edited();
    }

    /// Puts a mended puzzle on the board. Unlike an edit by hand, it keeps the credit.
    pub fn correct(&mut self, puzzle: AnyPuzzle) {
        self.history.edit(TitledPuzzle { puzzle, ..self.titled().clone() });
        self.select(self.cursor());
        self.is_typing = false;
    }

    /// The title belongs to the board, so neither Undo nor Redo brings an older one back.
    pub fn set_title(&mut self, title: &str) {
        if self.titled().title != title {
            self.history.amend_throughout(|titled| titled.title = title.into());
        }
    }

    /// Moves the cursor, and forgets what was under way.
    pub fn select(&mut self, cell: usize) {
        self.sketch.select(cell.min(self.puzzle().area() - 1));
    }

    pub fn make(&mut self, gesture: Gesture) -> Result<(), Refusal> {
        let before = self.puzzle().clone();
        let ends_the_grid = matches!(gesture, Gesture::Input(input) if input.is_typing())
            && !self.sketch.is_drawing()
            && self.cursor() + 1 == before.area();
        match gesture {
            Gesture::Input(Input::Undo) => self.travel(History::undo),
            Gesture::Input(Input::Redo) => self.travel(History::redo),
            _ => {
                self.sketch.make(gesture, &before)?.into_iter().for_each(|change| self.keep(change))
            }
        }
        self.is_typing &= !ends_the_grid;
        Ok(())
    }

    /// An edit keeps the title. It drops the credit, since these are no longer that setter's clues.
    fn keep(&mut self, Change { puzzle, is_same_step }: Change) {
        if is_same_step {
            self.history.undo();
        }
        if puzzle.side() != self.puzzle().side() {
            self.history.replace(puzzle.into());
        } else if puzzle != *self.puzzle() {
            self.history.edit(TitledPuzzle {
                puzzle,
                credit: String::new(),
                ..self.titled().clone()
            });
        }
        self.is_typing = true;
    }

    fn travel(&mut self, step: fn(&mut History<TitledPuzzle>)) {
        let before = self.puzzle().clone();
        step(&mut self.history);
        self.sketch.select_change(&before, &self.history.present().puzzle);
    }
}
