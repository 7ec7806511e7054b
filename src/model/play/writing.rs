//! Choosing cells, and writing in them.

use super::{Phase, Play};
use crate::{
    model::{
        game::{Deed, Game, Place},
        keys::{Input, Pick},
        status::Notice,
    },
    sudoku::{Cell, Cells, Digit, words},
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
    /// Each with its label and the letter that chooses it.
    pub const ALL: [(Self, &str, char); 4] = [
        (Self::Digit, "Digit", 'z'),
        (Self::Corner, "Corner", 'x'),
        (Self::Centre, "Centre", 'c'),
        (Self::Colour, "Colour", 'v'),
    ];
}

impl Play {
    pub(super) fn pick(&mut self, cell: Cell, pick: Pick) {
        let held = self.held.filter(|_| !self.phase().takes_clues());
        let only: Cells = cell.into();
        let toggled = if self.selection.contains(cell) {
            self.selection - only
        } else {
            self.selection | only
        };
        self.selection = match pick {
            _ if self.phase().takes_clues() => only,
            Pick::Extend if held.is_some() => return,
            Pick::Extend => self.selection | only,
            Pick::Toggle => toggled,
            Pick::Tap if self.is_selecting_several => toggled,
            Pick::Move if self.is_selecting_several => self.selection,
            Pick::Tap | Pick::Move => only,
        };
        self.cursor = cell;
        match (held.filter(|_| pick == Pick::Tap), self.clues()[cell]) {
            (Some(_), Some(_)) if self.tool != Tool::Colour => {}
            (Some(digit), _)
                if self.tool == Tool::Digit && self.game.sheet()[cell].digit == Some(digit) =>
            {
                self.erase(only);
            }
            (Some(digit), _) => self.write(only, self.tool, digit),
            (None, _) => {}
        }
    }

    /// The cells to gather are chosen afresh, and afterwards only the last stays chosen.
    pub(super) fn toggle_several(&mut self) {
        self.is_selecting_several = !self.is_selecting_several;
        self.selection = if self.is_selecting_several { Cells::NONE } else { self.cursor.into() };
        self.held = None;
    }

    pub(super) fn input(&mut self, input: Input) {
        match input {
            _ if self.phase() == Phase::Paused => {}
            Input::Undo => self.change(Game::undo),
            Input::Redo => self.change(Game::redo),
            _ if self.phase().takes_clues() => self.edit_clues(input),
            Input::Type(Some(digit))
                if self.settings.is_digit_first && !self.is_selecting_several =>
            {
                self.held = Some(digit).filter(|_| self.held != Some(digit));
            }
            Input::Type(Some(digit)) => self.write(self.selection, self.tool, digit),
            Input::Type(None) | Input::Backspace | Input::Erase => {
                self.held = None;
                self.erase(self.selection);
            }
        }
    }

    pub(super) fn type_digit(&mut self, tool: Tool, digit: Digit) {
        match self.phase().takes_clues() {
            true => self.edit_clues(Input::Type(Some(digit))),
            false => self.write(self.selection, tool, digit),
        }
    }

    /// Marks that the page wrote, where there were none, are known to be complete.
    pub(super) fn fill(&mut self) {
        if !self.game.sheet().has_marks_by_hand() {
            self.game.marks_are_complete = Some(true);
        }
        self.perform(Deed::Fill);
    }

    /// The keys work as they do in the solver.
    fn edit_clues(&mut self, input: Input) {
        let (cell, digit, next) = input.on_clues(&self.clues(), self.cursor);
        self.perform(Deed::Clue(cell, digit));
        (self.cursor, self.selection) = (next, next.into());
    }

    fn can_write(&self) -> bool {
        !matches!(self.phase(), Phase::Paused | Phase::Finished)
    }

    fn write(&mut self, cells: Cells, tool: Tool, digit: Digit) {
        let sheet = self.game.sheet();
        let open = match tool {
            Tool::Colour => cells,
            Tool::Digit => cells - sheet.clues.filled(),
            Tool::Corner | Tool::Centre => cells & sheet.empty(),
        };
        let marking = |place, has: &dyn Fn(Cell) -> bool| Deed::Mark {
            cells: open.collect(),
            place,
            digit,
            on: !open.into_iter().all(has),
        };
        let deed = match tool {
            _ if !self.can_write() => return,
            _ if open.is_empty() => return self.remark(Notice::news(self.why_closed(cells))),
            Tool::Digit => Deed::Enter {
                cells: open.collect(),
                digit: Some(digit),
                prune: self.settings.prunes_marks,
            },
            Tool::Corner => marking(Place::Corner, &|cell| sheet[cell].corner.contains(digit)),
            Tool::Centre if sheet.is_automatic => {
                marking(Place::Centre, &|cell| !sheet[cell].struck.contains(digit))
            }
            Tool::Centre => marking(Place::Centre, &|cell| sheet[cell].centre.contains(digit)),
            Tool::Colour => {
                let has_it = open.into_iter().all(|cell| sheet[cell].colour == Some(digit));
                Deed::Colour(open.collect(), (!has_it).then_some(digit))
            }
        };
        self.perform(deed);
    }

    fn why_closed(&self, cells: Cells) -> String {
        match cells.single() {
            _ if cells.is_empty() => "Choose a cell first.".into(),
            Some(cell) if self.clues()[cell].is_some() => {
                format!("{cell} is a clue. To change one, choose Edit the clues in the ⋯ menu.")
            }
            Some(cell) => format!("{cell} has a digit. Erase it to write marks there."),
            None => format!(
                "Nothing can be written in those {}.",
                words::count(cells.len() as u64, "cell")
            ),
        }
    }

    /// One layer at a time: the digits, or else the marks, or else the colours. With the colour
    /// tool, the colours go first.
    fn erase(&mut self, cells: Cells) {
        let sheet = self.game.sheet();
        let entered = cells & sheet.entries().filled();
        let is_marked = |&cell: &Cell| {
            !(sheet[cell].centre | sheet[cell].corner | sheet[cell].struck).is_empty()
        };
        let marked: Vec<Cell> = (cells & sheet.empty()).filter(is_marked).collect();
        let coloured: Vec<Cell> = cells.filter(|&cell| sheet[cell].colour.is_some()).collect();
        let deed = match self.tool {
            _ if !self.can_write() => return,
            Tool::Colour if !coloured.is_empty() => Deed::Colour(coloured, None),
            _ if !entered.is_empty() => {
                Deed::Enter { cells: entered.collect(), digit: None, prune: false }
            }
            _ if !marked.is_empty() => Deed::Unmark(marked),
            _ => Deed::Colour(coloured, None),
        };
        self.perform(deed);
    }
}
