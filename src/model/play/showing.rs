//! What a game puts on the board and on the pad.

use super::{Help, Phase, Play, Tool, help::Stage};
use crate::{
    model::{game::Sheet, reading::Reading, scenes},
    sudoku::{
        Cell, Cells, Digit, Grid, Unit,
        picture::{Kind, Look, Mark, Picture, Shade, Values},
    },
};

/// The clues and the player's digits.
pub fn digits_of(sheet: &Sheet) -> Picture {
    let mut picture = Picture::of_clues(&sheet.clues);
    for (cell, digit) in sheet.entries().digits() {
        let kind = if sheet[cell].is_hinted { Kind::Hinted } else { Kind::Entered };
        picture[cell] = Look::of(digit.get(), kind);
    }
    picture
}

impl Play {
    pub fn picture(&self) -> Picture {
        if self.phase() == Phase::Paused {
            return Picture::of_clues(&Grid::EMPTY).numbered();
        }
        let sheet = self.game.sheet();
        let mut picture = digits_of(sheet).numbered();
        for cell in Cell::all() {
            picture[cell].colour = sheet[cell].colour.map(Digit::get);
        }
        for cell in sheet.empty() {
            picture[cell].centre_marks = sheet.centre_marks(cell).into();
            picture[cell].corner_marks = sheet[cell].corner.into();
        }
        if self.phase().takes_clues() {
            picture.mark(sheet.clues.clashing_cells(), Mark::Clash);
            return picture;
        }
        if self.settings.shows_clashes {
            picture.mark(sheet.board().clashing_cells(), Mark::Clash);
        }
        match &self.help {
            &Some(Help::Hint(ref step, Stage::Step(told))) => {
                // A step that turns on candidates draws them all, where the marks would be.
                for look in picture.looks.iter_mut().filter(|_| !step.pattern.is_empty()) {
                    (look.centre_marks, look.corner_marks) = (Values::default(), Values::default());
                }
                scenes::show_step(
                    &mut picture,
                    &sheet.position(self.marks_are_complete()),
                    Reading { step, told },
                    false,
                );
            }
            Some(Help::Hint(step, _)) => {
                picture.mark(step.unit.map_or(step.cells, Unit::cells), Mark::Cause)
            }
            Some(Help::Remark(_, cells)) if *cells != Cells::NONE => {
                picture.mark(*cells, Mark::Wrong)
            }
            _ if self.phase() != Phase::Finished => self.highlight(&mut picture),
            _ => {}
        }
        picture
    }

    /// The peers of a lone selected cell, and every other place of its digit or of the one held.
    fn highlight(&self, picture: &mut Picture) {
        let (board, lone) = (self.game.sheet().board(), self.selection.single());
        let peers = lone.filter(|_| self.settings.shows_peers).map_or(Cells::NONE, Cell::peers);
        peers.for_each(|cell| picture[cell].shade = Some(Shade::Peer));

        let held = self.held.filter(|_| self.tool != Tool::Colour);
        let digit =
            held.or(lone.and_then(|cell| board[cell])).filter(|_| self.settings.shows_same_digit);
        picture.highlighted = digit.map(Digit::get);
        for (cell, _) in board.digits().filter(|&(_, other)| Some(other) == digit) {
            picture[cell].shade = Some(Shade::SameValue);
        }
    }

    /// How many more of a digit the board needs, if the pad is to say.
    pub fn left_of(&self, digit: Digit) -> Option<usize> {
        let is_shown = self.settings.shows_counts
            && self.phase() == Phase::Playing
            && self.tool != Tool::Colour;
        let placed =
            self.game.sheet().board().digits().filter(|&(_, other)| other == digit).count();
        is_shown.then(|| Digit::all().len().saturating_sub(placed))
    }
}
