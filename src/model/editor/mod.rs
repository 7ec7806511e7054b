//! Entering a puzzle: typing its clues, drawing its rules, and undoing either.

pub mod drawing;
pub mod history;
pub mod keys;

use crate::sudoku::{AnyPuzzle, PuzzleKind, TitledPuzzle, variant::PuzzleError};
use drawing::{CAGE_TOOL, CLUE_TOOL, Gesture, Keypad, REGION_TOOL, Sketch, TOOLS, Tool};
use history::History;
use keys::{Input, Pick};

pub struct Editor {
    pub history: History<TitledPuzzle>,
    pub sketch: Sketch,
    /// The puzzle is being typed in, so more clues may be coming.
    pub is_typing: bool,
    /// The puzzle was typed here, or the visitor has begun to change it.
    pub needs_pad: bool,
    /// The latest input, if it typed a clue. A second numeral may yet join it.
    typed: Option<Typed>,
}

#[derive(Clone, Copy)]
struct Typed {
    digit: u8,
    cell: usize,
    /// The history's count of changes before this input.
    changes: u64,
}

impl Editor {
    pub fn new(first: TitledPuzzle) -> Self {
        Self {
            history: History::new(first),
            sketch: Sketch::default(),
            is_typing: false,
            needs_pad: false,
            typed: None,
        }
    }

    pub fn titled(&self) -> &TitledPuzzle {
        self.history.present()
    }

    pub fn puzzle(&self) -> &AnyPuzzle {
        &self.titled().puzzle
    }

    pub fn cursor(&self) -> usize {
        self.sketch.cursor
    }

    /// The cursor, and the stroke that is under way.
    pub fn selection(&self) -> Vec<usize> {
        [self.sketch.cells(), &[self.cursor()]].concat()
    }

    pub fn tool(&self) -> &'static Tool {
        &TOOLS[self.sketch.tool]
    }

    /// Whether the tool in hand draws rules, and doesn't type clues.
    pub fn is_drawing(&self) -> bool {
        self.sketch.tool != CLUE_TOOL
    }

    /// Puts another puzzle on the board. Undo brings the old one back.
    pub fn replace(&mut self, titled: TitledPuzzle) {
        self.history.replace(titled);
        (self.sketch, self.typed, self.is_typing) = (Sketch::default(), None, false);
        self.needs_pad = false;
    }

    /// Starts a blank puzzle, with the tool that its kind needs first.
    pub fn start_blank(&mut self, kind: PuzzleKind) {
        self.replace(kind.blank().into());
        self.sketch.tool = match kind {
            PuzzleKind::Killer => CAGE_TOOL,
            PuzzleKind::Jigsaw => REGION_TOOL,
            _ => CLUE_TOOL,
        };
    }

    /// Goes on from a history that was stored, whose puzzle may be only half typed.
    pub fn resume(&mut self, history: History<TitledPuzzle>) {
        self.history = history;
        self.end_stroke();
        self.is_typing = self.history.is_edited() || self.titled().title.is_empty();
        self.needs_pad = self.history.is_edited();
    }

    /// Puts a mended puzzle on the board. Unlike an edit by hand, it keeps the credit.
    pub fn correct(&mut self, puzzle: AnyPuzzle) {
        self.history.edit(TitledPuzzle { puzzle, ..self.titled().clone() });
        self.end_stroke();
        self.is_typing = false;
    }

    /// The title belongs to the board, so neither Undo nor Redo brings an older one back.
    pub fn set_title(&mut self, title: &str) {
        if self.titled().title != title {
            self.history.amend_throughout(|titled| titled.title = title.into());
        }
    }

    /// By its place among the [`TOOLS`]. Any other number changes nothing.
    pub fn choose_tool(&mut self, tool: usize) {
        if tool < TOOLS.len() {
            self.sketch.tool = tool;
            self.end_stroke();
        }
    }

    /// Forgets what was under way. It must be called when anything else changes the puzzle.
    pub fn end_stroke(&mut self) {
        self.sketch.end_stroke();
        self.sketch.cursor = self.cursor().min(self.puzzle().area() - 1);
        self.typed = None;
    }

    /// Why an input would do nothing here, if that might surprise someone.
    pub fn refusal(&self, input: Input) -> Option<String> {
        match input {
            Input::Erase if !self.is_drawing() && self.puzzle().clue(self.cursor()) == 0 => {
                let name = self.puzzle().cell_name(self.cursor());
                Some(format!("{name} has no clue. Choose one to erase, or press Undo."))
            }
            _ if self.tool().keypad == Keypad::Numerals => None,
            _ => input.refusal(self.puzzle().side()),
        }
    }

    /// The error says why a rule can't be drawn, as it does in the methods below.
    pub fn pick(&mut self, cell: usize, pick: Pick) -> Result<(), PuzzleError> {
        let gesture = match pick {
            _ if cell >= self.puzzle().area() => return Ok(()),
            _ if !self.is_drawing() => {
                self.select(cell);
                return Ok(());
            }
            Pick::Tap => Gesture::Tap,
            Pick::Move => Gesture::Move,
            Pick::Extend => Gesture::Drag,
            Pick::Toggle => Gesture::Add,
        };
        self.draw(gesture(cell))
    }

    /// Moves the cursor, and draws nothing.
    pub fn select(&mut self, cell: usize) {
        self.sketch.cursor = cell;
        self.end_stroke();
    }

    pub fn input(&mut self, input: Input) -> Result<(), PuzzleError> {
        let takes_clues = self.tool().keypad == Keypad::Clues;
        let gesture = match input {
            Input::Type(number) | Input::Join(number) if !takes_clues => {
                Some(Gesture::Number(number))
            }
            Input::Skip => Some(Gesture::Finish),
            Input::Backspace => Some(Gesture::Backspace),
            Input::Erase => Some(Gesture::Erase),
            _ => None,
        };
        match (input, gesture.filter(|_| self.is_drawing())) {
            (_, Some(gesture)) => return self.draw(gesture),
            (Input::Undo, _) => self.travel(History::undo),
            (Input::Redo, _) => self.travel(History::redo),
            _ => self.type_clue(input),
        }
        Ok(())
    }

    pub fn draw(&mut self, gesture: Gesture) -> Result<(), PuzzleError> {
        self.typed = None;
        let Some(change) = self.sketch.make(gesture, &self.history.present().puzzle)? else {
            return Ok(());
        };
        if change.puzzle.side() != self.puzzle().side() {
            self.history.replace(change.puzzle.into());
        } else if change.is_same_step {
            self.history.amend(self.edited(change.puzzle));
        } else {
            self.history.edit(self.edited(change.puzzle));
        }
        self.is_typing = true;
        Ok(())
    }

    /// An edit keeps the title. It drops the credit, since these are no longer that setter's clues.
    fn edited(&self, puzzle: AnyPuzzle) -> TitledPuzzle {
        TitledPuzzle { puzzle, credit: String::new(), ..self.titled().clone() }
    }

    fn type_clue(&mut self, mut input: Input) {
        let ends_the_grid =
            !self.is_drawing() && input.is_typing() && self.cursor() + 1 == self.puzzle().area();
        self.sketch.end_stroke();
        if let (Input::Join(second), Some(first)) = (input, self.typed.take())
            && let Some(both) = keys::joined(first.digit, second, self.puzzle().side())
        {
            if self.history.changes() != first.changes {
                self.history.undo();
            }
            (self.sketch.cursor, input) = (first.cell, Input::Type(both));
        }
        let (cell, digit, next) = input.on_clues(self.puzzle(), self.cursor());
        self.typed = Some(Typed { digit, cell, changes: self.history.changes() });
        if self.puzzle().clue(cell) != digit {
            self.history.edit(self.edited(self.puzzle().with(cell, digit)));
            self.is_typing = true;
        }
        self.is_typing &= !ends_the_grid;
        self.sketch.cursor = next;
    }

    /// Moves through the history, and selects the first cell that this changed.
    fn travel(&mut self, step: fn(&mut History<TitledPuzzle>)) {
        let before = self.puzzle().clues();
        step(&mut self.history);
        let changed =
            before.into_iter().zip(self.puzzle().clues()).position(|(old, new)| old != new);
        self.select(changed.unwrap_or(self.cursor()));
    }
}
