//! Choosing cells, and writing in them.

use super::{
    Phase, Play,
    game::{Edit, Game, Place, Setup},
};
use crate::{
    model::{
        editor::keys::{self, Input, Pick},
        status::Notice,
    },
    picture::COLOURS,
    sudoku::{CellDigit, words},
};

/// What a digit's key writes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Digit,
    Corner,
    Centre,
    Colour,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Digit, Self::Corner, Self::Centre, Self::Colour];

    pub fn label(self) -> &'static str {
        ["Digit", "Corner", "Centre", "Colour"][self as usize]
    }

    /// The letter that chooses it on a grid of this side. From 12×12 on, C is a digit.
    pub fn letter(self, side: usize) -> char {
        match self {
            Self::Digit => 'z',
            Self::Corner => 'x',
            Self::Centre if keys::value_of_letter('c', side).is_some() => 'w',
            Self::Centre => 'c',
            Self::Colour => 'v',
        }
    }
}

/// A numeral that was just typed, and how things stood before it, in case a second one follows.
pub struct Typed {
    digit: u8,
    game: Game,
    cursor: usize,
    held: Option<u8>,
}

impl Play {
    pub(super) fn pick(&mut self, cell: usize, pick: Pick) {
        let held = self.held;
        let is_selected = self.selection.contains(&cell);
        let toggles = pick == Pick::Toggle || pick == Pick::Tap && self.is_selecting_several;
        match pick {
            _ if cell >= self.puzzle().area() => return,
            Pick::Extend if held.is_some() => return,
            _ if toggles && is_selected => self.selection.retain(|&other| other != cell),
            _ if toggles || pick == Pick::Extend => {
                self.selection.extend((!is_selected).then_some(cell))
            }
            _ if self.is_selecting_several => {}
            _ => self.selection = vec![cell],
        }
        self.cursor = cell;
        match held.filter(|_| pick == Pick::Tap) {
            Some(_) if self.game.sheet().has_clue(cell) && self.tool != Tool::Colour => {}
            Some(digit)
                if self.tool == Tool::Digit && self.game.sheet()[cell].digit == Some(digit) =>
            {
                self.erase(&[cell]);
            }
            Some(digit) => self.write(&[cell], self.tool, digit),
            None => {}
        }
    }

    /// Turning this on clears the selection, and turning it off leaves only the cursor's cell.
    pub(super) fn toggle_several(&mut self) {
        self.is_selecting_several = !self.is_selecting_several;
        self.selection = if self.is_selecting_several { Vec::new() } else { vec![self.cursor] };
        self.held = None;
    }

    /// `typed` is what the action before this one typed.
    pub(super) fn input(&mut self, mut input: Input, typed: Option<Typed>) {
        if let (Input::Join(second), Some(first)) = (input, typed)
            && let Some(both) = keys::joined(first.digit, second, self.puzzle().side())
        {
            self.game.take_edits_of(first.game);
            if self.copies_digits() {
                self.selection = vec![first.cursor];
            }
            (self.cursor, self.held, input) = (first.cursor, first.held, Input::Type(both));
        }
        if let Input::Type(digit) | Input::Join(digit) = input {
            self.typed = Some(Typed {
                digit,
                game: self.game.clone(),
                cursor: self.cursor,
                held: self.held,
            });
        }
        let selection = self.selection.clone();
        match input {
            _ if self.phase() == Phase::Paused => {}
            _ if let Err(refusal) = input.fits(self.puzzle().side()) => self.remark(refusal.into()),
            Input::Undo => self.change(Game::undo),
            Input::Redo => self.change(Game::redo),
            _ if self.copies_digits() && selection == [self.cursor] => self.copy_digit(input),
            Input::Type(digit @ 1..) | Input::Join(digit @ 1..) => {
                if self.settings.is_digit_first && !self.is_selecting_several {
                    self.held = Some(digit).filter(|_| self.held != Some(digit));
                } else {
                    self.write(&selection, self.tool, digit);
                }
            }
            _ => {
                self.held = None;
                self.erase(&selection);
            }
        }
    }

    pub(super) fn type_digit(&mut self, tool: Tool, digit: u8) {
        if Input::Type(digit).fits(self.puzzle().side()).is_ok() {
            self.write(&self.selection.clone(), tool, digit);
        }
    }

    /// Writes every candidate in each empty cell that has no centre marks. Marks that the page
    /// wrote, where there were none, are known to be complete.
    pub(super) fn fill(&mut self) {
        if !self.game.sheet().has_marks_by_hand() {
            self.game.marks_are_complete = Some(true);
        }
        let sheet = self.game.sheet();
        let bare = sheet.empty().into_iter().filter(|&cell| sheet[cell].centre.is_empty());
        self.perform(Edit::Fill(
            bare.map(|cell| (cell, sheet.candidates(cell, &self.analysis.rules))).collect(),
        ));
    }

    /// The marks that placing these digits takes out of their peers, if the player wants that.
    pub(super) fn pruned_by(&self, placed: impl IntoIterator<Item = CellDigit>) -> Vec<CellDigit> {
        let mut pruned = Vec::new();
        for CellDigit { cell, digit } in placed.into_iter().filter(|_| self.settings.prunes_marks) {
            for spot in self.analysis.rules.peers(cell).map(|cell| CellDigit { cell, digit }) {
                if self.game.sheet()[spot.cell].marks().contains(digit) && !pruned.contains(&spot) {
                    pruned.push(spot);
                }
            }
        }
        pruned
    }

    /// Whether the player is copying their own digits in, which are then typed as the clues were.
    pub fn copies_digits(&self) -> bool {
        self.phase() == Phase::Setup(Setup::Digits)
            && self.tool == Tool::Digit
            && !self.settings.is_digit_first
    }

    /// The cursor moves on after each digit, and passes over the clues.
    fn copy_digit(&mut self, input: Input) {
        let cell = self.cursor;
        match input {
            Input::Type(digit @ 1..) | Input::Join(digit @ 1..) => {
                self.write(&[cell], Tool::Digit, digit)
            }
            Input::Backspace if self.game.sheet().entry(cell).is_none() => {
                self.go_to_open_cell((0..cell).rev());
                self.erase(&[self.cursor]);
            }
            _ => self.erase(&[cell]),
        }
        if input.is_typing() {
            self.go_to_open_cell(cell + 1..self.puzzle().area());
        }
    }

    /// Selects the first of these cells that has no clue, if there is one.
    pub(super) fn go_to_open_cell(&mut self, mut cells: impl Iterator<Item = usize>) {
        if let Some(cell) = cells.find(|&cell| !self.game.sheet().has_clue(cell)) {
            (self.cursor, self.selection) = (cell, vec![cell]);
        }
    }

    fn can_write(&self) -> bool {
        !matches!(self.phase(), Phase::Paused | Phase::Finished)
    }

    fn write(&mut self, cells: &[usize], tool: Tool, digit: u8) {
        let sheet = self.game.sheet();
        let open = those(cells, |cell| match tool {
            Tool::Colour => true,
            Tool::Digit => !sheet.has_clue(cell),
            Tool::Corner | Tool::Centre => sheet.is_empty(cell),
        });
        let all_have = |has: &dyn Fn(usize) -> bool| open.iter().copied().all(has);
        let marking =
            |place, has| Edit::Mark { cells: open.clone(), place, digit, on: !all_have(has) };
        let edit = match tool {
            _ if !self.can_write() => return,
            _ if open.is_empty() => return self.remark(Notice::news(self.why_closed(cells))),
            Tool::Digit => Edit::Enter {
                pruned: self.pruned_by(open.iter().map(|&cell| CellDigit { cell, digit })),
                cells: open.clone(),
                digit: Some(digit),
            },
            Tool::Corner => marking(Place::Corner, &|cell| sheet[cell].corner.contains(digit)),
            Tool::Centre if sheet.is_automatic => {
                marking(Place::Centre, &|cell| !sheet[cell].struck.contains(digit))
            }
            Tool::Centre => marking(Place::Centre, &|cell| sheet[cell].centre.contains(digit)),
            Tool::Colour if digit > COLOURS => return,
            Tool::Colour => {
                let has_it = all_have(&|cell| sheet[cell].colour == Some(digit));
                Edit::Colour(open.clone(), (!has_it).then_some(digit))
            }
        };
        self.perform(edit);
    }

    fn why_closed(&self, cells: &[usize]) -> String {
        match *cells {
            [] => "Choose a cell first.".into(),
            [cell] if self.game.sheet().has_clue(cell) => {
                format!(
                    "{} is a clue. To change one, choose Edit the clues in the ⋯ menu.",
                    self.names(cells)
                )
            }
            [_] => format!("{} has a digit. Erase it to write marks there.", self.names(cells)),
            _ => format!(
                "Nothing can be written in those {}.",
                words::count(cells.len() as u64, "cell")
            ),
        }
    }

    /// One layer at a time: the digits, or else the marks, or else the colours. With the colour
    /// tool, the colours go first.
    fn erase(&mut self, cells: &[usize]) {
        let sheet = self.game.sheet();
        let entered = those(cells, |cell| sheet.entry(cell).is_some());
        let marked = those(cells, |cell| {
            sheet.is_empty(cell) && !(sheet[cell].marks() | sheet[cell].struck).is_empty()
        });
        let coloured = those(cells, |cell| sheet[cell].colour.is_some());
        let edit = match self.tool {
            _ if !self.can_write() => return,
            Tool::Colour if !coloured.is_empty() => Edit::Colour(coloured, None),
            _ if !entered.is_empty() => {
                Edit::Enter { cells: entered, digit: None, pruned: Vec::new() }
            }
            _ if !marked.is_empty() => Edit::Unmark(marked),
            _ => Edit::Colour(coloured, None),
        };
        self.perform(edit);
    }
}

pub fn those(cells: &[usize], test: impl Fn(usize) -> bool) -> Vec<usize> {
    cells.iter().copied().filter(|&cell| test(cell)).collect()
}
