//! What a game puts on the board and on the pad.

use super::{Help, Phase, Play, Tool, help::Stage};
use crate::{
    model::{game::Sheet, reading::Reading, scenes},
    sudoku::{
        Unit,
        picture::{Kind, Look, Mark, Picture, Shade, Values},
        variant::plan::Plan,
    },
};

impl Play {
    pub fn picture(&self) -> Picture {
        if self.phase() == Phase::Paused {
            return Picture::blank(Plan::plain(self.clues().side()).layout).numbered();
        }
        let (sheet, mut picture) = (self.game.sheet(), self.facts.picture().numbered());
        for (cell, look) in picture.looks.iter_mut().enumerate() {
            show_square(look, sheet, cell, &self.facts.plan);
        }
        if self.phase().takes_clues() {
            self.facts.mark_breaches(&mut picture, sheet.clues.digits());
            return picture;
        }
        if self.settings.shows_clashes {
            self.facts.mark_breaches(&mut picture, sheet.board().digits());
        }
        match &self.help {
            &Some(Help::Hint(ref step, Stage::Step(told)))
                if let Some(position) = sheet.position(self.marks_are_complete()) =>
            {
                // A step that turns on candidates draws them all, where the marks would be.
                for look in picture.looks.iter_mut().filter(|_| !step.pattern.is_empty()) {
                    (look.centre_marks, look.corner_marks) = (Values::default(), Values::default());
                }
                scenes::show_step(&mut picture, &position, Reading { step, told }, false);
            }
            Some(Help::Hint(step, _)) => {
                picture.mark(step.unit.map_or(step.cells, Unit::cells), Mark::Cause)
            }
            Some(Help::Forced { moment, is_told }) => {
                if *is_told {
                    picture = scenes::of_moment(picture, moment, Default::default());
                }
                scenes::show_causes(&mut picture, moment);
            }
            Some(Help::Remark(_, cells)) if !cells.is_empty() => {
                picture.mark_each(cells, Mark::Wrong)
            }
            _ if self.phase() != Phase::Finished => self.highlight(&mut picture),
            _ => {}
        }
        picture
    }

    /// The peers of a lone selected cell, and every other place of its digit or of the one held.
    fn highlight(&self, picture: &mut Picture) {
        let lone = self.selection.first().copied().filter(|_| self.selection.len() == 1);
        if let Some(cell) = lone.filter(|_| self.settings.shows_peers) {
            self.facts
                .plan
                .peers(cell)
                .for_each(|peer| picture.looks[peer].shade = Some(Shade::Peer));
        }
        let held = self.held.filter(|_| self.tool != Tool::Colour);
        let selected = lone.and_then(|cell| picture.looks[cell].value);
        let digit = held.or(selected).filter(|_| self.settings.shows_same_digit);
        picture.highlighted = digit;
        for look in picture.looks.iter_mut().filter(|look| digit.is_some() && look.value == digit) {
            look.shade = Some(Shade::SameValue);
        }
    }

    /// How many more of a digit the board needs, if the pad is to say.
    pub fn left_of(&self, digit: u8) -> Option<usize> {
        let is_shown = self.settings.shows_counts
            && self.phase() == Phase::Playing
            && self.tool != Tool::Colour;
        let board = self.game.sheet().board();
        let placed = board.digits().iter().filter(|&&other| other == digit).count();
        is_shown.then(|| board.side().saturating_sub(placed))
    }
}

fn show_square(look: &mut Look, sheet: &Sheet, cell: usize, plan: &Plan) {
    if let Some(digit) = sheet.entry(cell) {
        *look = Look::of(digit, if sheet[cell].is_hinted { Kind::Hinted } else { Kind::Entered });
    } else if sheet.is_empty(cell) {
        (look.centre_marks, look.corner_marks) =
            (sheet.centre_marks(cell, plan), sheet[cell].corner);
    }
    look.colour = sheet[cell].colour;
}
