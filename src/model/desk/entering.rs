//! Typing clues, drawing rules, and choosing the kind of puzzle.

use super::{Desk, State};
use crate::{
    model::{
        editor::Editor,
        keys::{Input, Pick},
        status::Notice,
    },
    sudoku::{
        Clues,
        variant::{
            Genre,
            drawing::{CAGE_TOOL, CLUE_TOOL, Gesture, Keypad, REGION_TOOL, TOOL_COUNT, Tool},
        },
        words,
    },
};

impl Desk {
    pub fn selected(&self) -> usize {
        self.editor.sketch.cursor
    }

    /// The cursor, and the stroke that is under way.
    pub fn selection(&self) -> Vec<usize> {
        [self.editor.sketch.cells(), &[self.selected()]].concat()
    }

    pub fn tool(&self) -> usize {
        self.editor.sketch.tool
    }

    pub fn is_drawing(&self) -> bool {
        self.tool() != CLUE_TOOL && self.watch().is_none()
    }

    /// None until the kit has come.
    pub fn tools(&self) -> &'static [Tool] {
        self.facts.kit().map_or(&[], |kit| kit.tools)
    }

    /// The rules of the whole grid, and whether each is on.
    pub fn switches(&self) -> Vec<(&'static str, bool)> {
        self.facts.kit().map(|kit| (kit.switches)(self.clues())).unwrap_or_default()
    }

    pub fn keypad(&self) -> Keypad {
        self.editor.keypad(self.facts.kit())
    }

    /// Whether the tools for drawing rules are on offer. A classic has no need of them.
    pub fn has_tools(&self) -> bool {
        let is_meant = self.genre != Genre::Classic && self.clues().is_blank();
        is_meant || self.tool() != CLUE_TOOL || !self.clues().is_classic()
    }

    /// The clues that the kit is wanted for, so that each edit tries a failed fetch again.
    pub fn wanted_kit(&self) -> Option<Clues> {
        (self.facts.kit().is_none() && self.has_tools()).then(|| self.clues().clone())
    }

    pub(super) fn tool_help(&self) -> Option<&'static str> {
        Some(self.tools().get(self.tool()).filter(|_| self.has_tools())?.help)
    }

    /// After a reload. A tool comes back only to a board that was being entered.
    pub(super) fn resume_choices(&mut self, genre: Genre, tool: usize) {
        self.genre = genre;
        if self.is_typing && tool < TOOL_COUNT {
            self.editor.sketch.tool = tool;
        }
    }

    pub(super) fn choose_tool(&mut self, tool: usize) {
        self.editor.sketch.tool = tool;
        self.editor.lift();
        self.notice = self.tool_help().map(Notice::news);
    }

    /// A board with nothing on it becomes one of that kind.
    pub(super) fn choose_genre(&mut self, genre: Genre) {
        let is_unused = self.state() == State::Empty;
        (self.genre, self.notice) = (genre, None);
        if is_unused {
            self.open_blank();
        }
    }

    pub(super) fn open_blank(&mut self) {
        self.open(self.genre.blank().into());
        self.editor.sketch.tool = match self.genre {
            Genre::Killer => CAGE_TOOL,
            Genre::Jigsaw => REGION_TOOL,
            _ => CLUE_TOOL,
        };
    }

    pub(super) fn pick(&mut self, cell: usize, pick: Pick) {
        let kit = self.facts.kit().filter(|_| self.watch().is_none());
        if cell < self.clues().digits().len() {
            self.edit(true, |editor| editor.pick(cell, pick, kit));
        }
    }

    pub(super) fn draw(&mut self, gesture: Gesture) {
        if let Some(kit) = self.facts.kit() {
            self.edit(true, |editor| editor.draw(gesture, kit));
        }
    }

    pub(super) fn input(&mut self, input: Input) {
        let (kit, cell) = (self.facts.kit(), self.selected());
        let is_drawing = self.editor.drawing_kit(kit).is_some();
        let refusal = match input {
            _ if self.watch().is_some() => {
                Some("The clues are safe while you watch. Press Edit clues to change them.".into())
            }
            _ if self.is_drawing() && kit.is_none() => {
                Some("The tools are still on their way.".into())
            }
            Input::Erase if !is_drawing && self.clues().digits()[cell] == 0 => {
                let name = self.facts.plan.layout.name(cell);
                Some(format!("{name} has no clue. Choose one to erase, or press Undo."))
            }
            _ if self.keypad() == Keypad::Numerals => None,
            _ => input.refusal(self.clues().side()),
        };
        if refusal.is_some() {
            return self.notice = refusal.map(Notice::news);
        }
        let ends_the_grid = !is_drawing && input.is_typing() && self.editor.is_on_last_cell();
        self.edit(!matches!(input, Input::Undo | Input::Redo), |editor| editor.apply(input, kit));
        self.is_typing &= !ends_the_grid;
    }

    /// `is_new` is false for a move through the history.
    fn edit(&mut self, is_new: bool, edit: impl FnOnce(&mut Editor) -> Result<(), String>) {
        let before = self.entry().clone();
        let result = edit(&mut self.editor);
        if *self.entry() != before {
            let dropped = self.errands.call_off();
            self.start_afresh();
            self.is_typing |= is_new;
            self.notice = dropped.then(Notice::errand_dropped);
        }
        if let Err(fault) = result {
            self.notice = Some(Notice::problem(words::sentence(&fault)));
        }
    }
}
