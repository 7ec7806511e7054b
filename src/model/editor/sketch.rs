//! The tool in hand, the cursor and the selected rule. A gesture on a puzzle gives the next puzzle.

use thiserror::Error;

use super::{
    keys::{self, Input, Pick},
    stroke::{Stroke, Typing},
    switches::{self, Switch},
    tools::{CAGE_TOOL, CLUE_TOOL, Keypad, REGION_TOOL, TOOLS, Tool},
};
use crate::{
    model::status::Notice,
    sudoku::{
        AnyPuzzle, PuzzleKind,
        variant::{Cell, Puzzle, PuzzleError, Size},
        words,
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Pick(usize, Pick),
    /// Undo and Redo are left to whoever keeps the history.
    Input(Input),
    /// Starts a blank grid with this many rows.
    Resize(usize),
    Switch(Switch, bool),
}

pub struct Change {
    pub puzzle: AnyPuzzle,
    /// It takes the place of the last change, as the next cell of a drag does.
    pub is_same_step: bool,
}

/// Why a gesture does nothing. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum Refusal {
    #[error("The digits here are 1 to {0}.")]
    NoSuchDigit(usize),
    #[error("{0} has no clue. Choose one to erase, or press Undo.")]
    NoClue(Cell),
    #[error("Draw a cage first, or tap one to change its sum.")]
    NoCage,
    #[error("{}", words::sentence(&.0.to_string()))]
    Rule(#[from] PuzzleError),
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Self {
        Self { is_problem: matches!(refusal, Refusal::Rule(_)), ..Self::news(refusal.to_string()) }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Sketch {
    /// Its place among the [`TOOLS`].
    tool: usize,
    cursor: usize,
    stroke: Option<Stroke>,
    /// The cell and the digit of the latest gesture, if it typed a clue.
    typed: Option<(usize, u8)>,
    /// The puzzle before the present drag or number, once that has changed it.
    before_step: Option<AnyPuzzle>,
    /// The latest gesture only moved the cursor.
    has_moved: bool,
}

impl Sketch {
    /// With the tool that this kind needs first.
    pub fn for_kind(kind: PuzzleKind) -> Self {
        let tool = match kind {
            PuzzleKind::Killer => CAGE_TOOL,
            PuzzleKind::Jigsaw => REGION_TOOL,
            _ => CLUE_TOOL,
        };
        Self { tool, ..Self::default() }
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The rule that is being drawn or mended, or else the cell that a digit would go in.
    pub fn selection(&self) -> Vec<usize> {
        let open = self.stroke.iter().filter(|stroke| !stroke.typing.is_over());
        let is_typed_in = !self.is_drawing() || self.stroke.is_none() && self.tool != CAGE_TOOL;
        open.flat_map(Stroke::cells).copied().chain(is_typed_in.then_some(self.cursor)).collect()
    }

    pub fn tool(&self) -> &'static Tool {
        &TOOLS[self.tool]
    }

    pub fn tool_number(&self) -> usize {
        self.tool
    }

    /// Whether the tool in hand draws rules, and doesn't type clues.
    pub fn is_drawing(&self) -> bool {
        self.tool != CLUE_TOOL
    }

    /// Whether a sum is half typed, and so not yet to be judged.
    pub fn is_mid_sum(&self) -> bool {
        self.stroke.as_ref().is_some_and(|stroke| stroke.typing == Typing::TooSmall)
    }

    /// What can be done next with the selected rule, where that isn't plain.
    pub fn prompt(&self) -> Option<&'static str> {
        self.stroke.as_ref()?.prompt()
    }

    /// By its place among the [`TOOLS`]. Any other number changes nothing.
    pub fn choose_tool(&mut self, tool: usize) {
        if tool < TOOLS.len() {
            *self = Self { tool, cursor: self.cursor, ..Self::default() };
        }
    }

    /// Moves the cursor, and forgets what was under way. It must be called when anything else
    /// changes the puzzle.
    pub fn select(&mut self, cursor: usize) {
        *self = Self { tool: self.tool, cursor, ..Self::default() };
    }

    /// After an Undo or a Redo, selects the clue or the cage that it changed.
    pub fn select_change(&mut self, before: &AnyPuzzle, after: &AnyPuzzle) {
        let clue = before.clues().into_iter().zip(after.clues()).position(|(old, new)| old != new);
        self.select(clue.unwrap_or(self.cursor).min(after.area() - 1));
        let (before, after) = (before.to_variant(), after.to_variant());
        let changed =
            after.rules.iter().find(|rule| rule.is_cage() && !before.rules.contains(rule));
        if let Some(&cell) = changed.and_then(|cage| cage.cells.last())
            && self.tool == CAGE_TOOL
            && after.size.contains(cell)
        {
            self.cursor = after.size.index(cell);
            self.stroke = Some(Stroke::begin(self.tool(), after, self.cursor));
        }
    }

    pub fn make(
        &mut self,
        gesture: Gesture,
        puzzle: &AnyPuzzle,
    ) -> Result<Option<Change>, Refusal> {
        let mut next = self.clone();
        let before_step = next.before_step.take().filter(|_| self.is_continued_by(gesture, puzzle));
        let after = next.apply(gesture, puzzle)?;
        next.has_moved = matches!(gesture, Gesture::Pick(_, Pick::Move));
        let is_same_step = before_step.is_some();
        next.before_step = Some(before_step.unwrap_or(puzzle.clone())).filter(|own| *own != after);
        *self = next;
        Ok((after != *puzzle).then_some(Change { puzzle: after, is_same_step }))
    }

    /// One Undo takes back a whole drag, or a whole number.
    fn is_continued_by(&self, gesture: Gesture, puzzle: &AnyPuzzle) -> bool {
        match (gesture, &self.stroke) {
            (Gesture::Pick(_, Pick::Extend), Some(stroke)) => stroke.is_dragging(),
            (Gesture::Input(Input::Type(_) | Input::Join(_)), Some(stroke)) => {
                matches!(stroke.typing, Typing::TooSmall | Typing::MayGoOn)
            }
            (Gesture::Input(input), None) => self.joined(input, puzzle).is_some(),
            _ => false,
        }
    }

    fn apply(&mut self, gesture: Gesture, puzzle: &AnyPuzzle) -> Result<AnyPuzzle, Refusal> {
        let mut general = puzzle.to_variant();
        let takes_clues = self.tool().keypad == Keypad::Clues;
        match gesture {
            Gesture::Input(Input::Undo | Input::Redo) => {}
            Gesture::Pick(cell, _) if cell >= puzzle.area() => {}
            Gesture::Pick(cell, _) if !self.is_drawing() => self.select(cell),
            Gesture::Pick(cell, pick) => general = self.pick(cell, pick, general),
            Gesture::Input(input) if !self.is_drawing() => return self.type_clue(input, puzzle),
            Gesture::Input(input @ (Input::Type(_) | Input::Join(_))) if takes_clues => {
                return self.type_clue(input, puzzle);
            }
            Gesture::Input(Input::Type(number) | Input::Join(number)) => {
                general = self.type_number(number, general)?;
            }
            Gesture::Input(Input::Skip) => self.select(self.next_start(&general)),
            Gesture::Input(Input::Backspace | Input::Erase) => general = self.erase(general),
            Gesture::Resize(side) => {
                general = switches::resized(&general, Size::new(side)?);
                self.select(0);
            }
            Gesture::Switch(switch, is_on) => {
                switch.set(&mut general, is_on);
                self.select(self.cursor);
            }
        }
        Ok(general.into())
    }

    /// The cell and the value, if this numeral makes one with the clue that was just typed.
    fn joined(&self, input: Input, puzzle: &AnyPuzzle) -> Option<(usize, u8)> {
        let (Input::Join(second), (cell, first)) = (input, self.typed?) else { return None };
        Some((cell, keys::joined(first, second, puzzle.side())?))
    }

    fn type_clue(&mut self, input: Input, puzzle: &AnyPuzzle) -> Result<AnyPuzzle, Refusal> {
        let (cursor, input) = match self.joined(input, puzzle) {
            Some((cell, both)) => (cell, Input::Type(both)),
            None => (self.cursor, input),
        };
        input.fits(puzzle.side())?;
        if input == Input::Erase && puzzle.clue(cursor) == 0 {
            return Err(Refusal::NoClue(puzzle.size().cell(cursor)));
        }
        let (cell, digit, next) = input.on_clues(puzzle, cursor);
        self.select(next);
        self.typed = Some((cell, digit));
        Ok(puzzle.with(cell, digit))
    }

    fn pick(&mut self, cell: usize, pick: Pick, puzzle: Puzzle) -> Puzzle {
        let (tool, from) = (self.tool(), self.cursor);
        let open = self.stroke.take().filter(|stroke| stroke.typing == Typing::NotBegun);
        self.select(cell);
        self.stroke = match (pick, open) {
            (Pick::Move, open) => {
                self.stroke = open.map(Stroke::released);
                return puzzle;
            }
            (Pick::Extend, open) => {
                let stroke = open.filter(|stroke| stroke.takes_drag_from(from));
                Some(
                    stroke
                        .unwrap_or_else(|| Stroke::begin(tool, puzzle.clone(), from))
                        .dragged(from, cell),
                )
            }
            (Pick::Tap, Some(stroke)) if stroke.is_ended_by_tap(cell) => None,
            (_, Some(stroke)) if stroke.takes_tap(cell, pick == Pick::Toggle) => {
                Some(stroke.tapped(cell))
            }
            _ if tool.is_a_switch() => return Stroke::begin(tool, puzzle, cell).toggled(),
            _ => {
                self.stroke = Some(Stroke::begin(tool, puzzle.clone(), cell));
                return puzzle;
            }
        };
        let drawn =
            self.stroke.as_ref().filter(|stroke| stroke.is_dragging() || pick != Pick::Extend);
        drawn.and_then(|stroke| stroke.puzzle().ok()).unwrap_or(puzzle)
    }

    /// The selected rule, unless the arrow keys have taken the cursor off it.
    fn take_stroke(&mut self) -> Option<Stroke> {
        self.stroke.take().filter(|stroke| !self.has_moved || stroke.cells().contains(&self.cursor))
    }

    fn type_number(&mut self, number: u8, puzzle: Puzzle) -> Result<Puzzle, Refusal> {
        if self.tool().keypad == Keypad::Digits {
            Input::Type(number).fits(puzzle.side())?;
        }
        let selected = self.take_stroke().filter(|stroke| !stroke.cells().is_empty());
        let stroke = match selected {
            Some(stroke) => stroke,
            None => {
                let cell = self.cell_to_number(&puzzle)?;
                Stroke::begin(self.tool(), puzzle, cell)
            }
        };
        let stroke = stroke.typed(number);
        let after = stroke.puzzle()?;
        if stroke.typing.is_over() {
            self.cursor = self.next_start(&after);
        }
        self.stroke = Some(stroke);
        Ok(after)
    }

    /// Where a number goes when no rule is selected. After a reload, the cursor is on a cage that
    /// nobody chose, so a sum goes to the cage that lacks one.
    fn cell_to_number(&self, puzzle: &Puzzle) -> Result<usize, Refusal> {
        let mut cages = puzzle.rules.iter().filter(|rule| rule.is_cage());
        let is_caged =
            cages.clone().any(|cage| cage.cells.contains(&puzzle.size.cell(self.cursor)));
        if self.tool != CAGE_TOOL || self.has_moved || !is_caged {
            return Ok(self.cursor);
        }
        let bare = cages.rfind(|cage| cage.numbers.is_empty()).and_then(|cage| cage.cells.first());
        let bare = bare.filter(|&&cell| puzzle.size.contains(cell));
        bare.map(|&cell| puzzle.size.index(cell)).ok_or(Refusal::NoCage)
    }

    /// After a cage, the cursor goes to where the next one starts.
    fn next_start(&self, puzzle: &Puzzle) -> usize {
        let is_free =
            |at: &Cell| !puzzle.rules.iter().any(|own| own.is_cage() && own.cells.contains(at));
        let free = puzzle.size.cells().find(is_free).filter(|_| self.tool == CAGE_TOOL);
        free.map_or(self.cursor, |at| puzzle.size.index(at))
    }

    /// Takes back the selected rule's number or, if it has none, erases a rule.
    fn erase(&mut self, puzzle: Puzzle) -> Puzzle {
        let stroke = self.take_stroke();
        let cells = stroke.as_ref().map_or(&[][..], Stroke::cells);
        let is_on_it = cells.contains(&self.cursor);
        self.select(cells.last().copied().filter(|_| !is_on_it).unwrap_or(self.cursor));
        self.stroke = stroke.and_then(Stroke::without_number);
        match &self.stroke {
            Some(stroke) => stroke.puzzle().unwrap_or_else(|_| stroke.rest().clone()),
            None => self.tool().erased(puzzle, self.cursor),
        }
    }
}
