//! The clues being entered, the cell that the next one goes in, and the tool that draws rules.

use super::{
    entry::Entry,
    history::History,
    keys::{self, Input, Pick},
    kit::Kit,
};
use crate::sudoku::{
    Clues,
    variant::drawing::{CLUE_TOOL, Gesture, Keypad, Sketch},
};

pub struct Editor {
    pub history: History<Entry>,
    pub sketch: Sketch,
    /// The latest input, if it typed a clue.
    typed: Option<Typed>,
}

#[derive(Clone, Copy)]
struct Typed {
    digit: u8,
    cell: usize,
    /// The history's count of changes before it.
    changes: u64,
}

impl Editor {
    pub fn new(first: Entry) -> Self {
        Self { history: History::new(first), sketch: Sketch::default(), typed: None }
    }

    pub fn entry(&self) -> &Entry {
        self.history.present()
    }

    pub fn clues(&self) -> &Clues {
        &self.entry().clues
    }

    /// Puts another puzzle on the board. Undo brings the old one back.
    pub fn replace(&mut self, entry: Entry) {
        self.history.replace(entry);
        (self.sketch, self.typed) = (Sketch::default(), None);
    }

    /// After something other than this editor has changed the history.
    pub fn lift(&mut self) {
        self.sketch.lift();
        self.sketch.cursor = self.sketch.cursor.min(self.clues().digits().len() - 1);
        self.typed = None;
    }

    pub fn is_on_last_cell(&self) -> bool {
        self.sketch.cursor + 1 == self.clues().digits().len()
    }

    /// The kit, while a tool that draws rules is in hand.
    pub fn drawing_kit(&self, kit: Option<Kit>) -> Option<Kit> {
        kit.filter(|_| self.sketch.tool != CLUE_TOOL)
    }

    pub fn keypad(&self, kit: Option<Kit>) -> Keypad {
        kit.map_or(Keypad::Clues, |kit| kit.tools[self.sketch.tool].keypad)
    }

    /// Here and below, the error says why a rule can't be drawn.
    pub fn pick(&mut self, cell: usize, pick: Pick, kit: Option<Kit>) -> Result<(), String> {
        let Some(kit) = self.drawing_kit(kit) else {
            (self.sketch.cursor, self.typed) = (cell, None);
            return Ok(());
        };
        let gesture = match pick {
            Pick::Tap => Gesture::Tap,
            Pick::Move => Gesture::Move,
            Pick::Extend => Gesture::Drag,
            Pick::Toggle => Gesture::Add,
        };
        self.draw(gesture(cell), kit)
    }

    pub fn apply(&mut self, input: Input, kit: Option<Kit>) -> Result<(), String> {
        let takes_clues = self.keypad(kit) == Keypad::Clues;
        let gesture = match input {
            Input::Type(number) | Input::Join(number) if !takes_clues => {
                Some(Gesture::Number(number))
            }
            Input::Skip => Some(Gesture::Finish),
            Input::Backspace => Some(Gesture::Backspace),
            Input::Erase => Some(Gesture::Erase),
            _ => None,
        };
        match (input, gesture.zip(self.drawing_kit(kit))) {
            (_, Some((gesture, kit))) => return self.draw(gesture, kit),
            (Input::Undo, _) => self.travel(History::undo),
            (Input::Redo, _) => self.travel(History::redo),
            _ => self.type_clue(input),
        }
        Ok(())
    }

    /// The title belongs to the board, so neither Undo nor Redo brings an older one back.
    pub fn set_title(&mut self, title: &str) {
        if self.entry().title != title {
            self.history.amend_throughout(|entry| entry.title = title.into());
        }
    }

    /// An edit keeps the title. It drops the credit, since these are no longer that setter's clues.
    fn edited(&self, clues: Clues) -> Entry {
        Entry { title: self.entry().title.clone(), ..clues.into() }
    }
    pub fn draw(&mut self, gesture: Gesture, kit: Kit) -> Result<(), String> {
        self.typed = None;
        match (kit.draw)(&mut self.sketch, gesture, &self.history.present().clues)? {
            Some(change) if change.clues.side() != self.clues().side() => {
                self.history.replace(change.clues.into())
            }
            Some(change) if change.is_same_step => self.history.amend(self.edited(change.clues)),
            Some(change) => self.history.edit(self.edited(change.clues)),
            None => {}
        }
        Ok(())
    }

    fn type_clue(&mut self, mut input: Input) {
        self.sketch.lift();
        if let (Input::Join(second), Some(first)) = (input, self.typed.take())
            && let Some(both) = keys::joined(first.digit, second, self.clues().side())
        {
            if self.history.changes() != first.changes {
                self.history.undo();
            }
            (self.sketch.cursor, input) = (first.cell, Input::Type(both));
        }
        let (cell, digit, next) = input.on_clues(self.clues(), self.sketch.cursor);
        self.typed = Some(Typed { digit, cell, changes: self.history.changes() });
        if self.clues().digits()[cell] != digit {
            self.history.edit(self.edited(self.clues().with(cell, digit)));
        }
        self.sketch.cursor = next;
    }

    /// Moves through the history, and selects the first cell that this changed.
    fn travel(&mut self, step: fn(&mut History<Entry>)) {
        let before = self.clues().clone();
        step(&mut self.history);
        let mut both = before.digits().iter().zip(self.clues().digits());
        self.sketch.cursor = both.position(|(old, new)| old != new).unwrap_or(self.sketch.cursor);
        self.lift();
    }
}
