//! What a game puts on the board and on the pad.

use super::{
    Help, Phase, Play, Tool,
    game::{Setup, Sheet},
    help::Stage,
};
use crate::{
    model::playback::{proof::ProofReader, step_scenes},
    picture::{Look, Mark, Origin, Picture, Shade},
    sudoku::{CompiledRules, Digits, variant},
};

/// On a larger grid than this, a cell's marks are too small to read on a phone.
const LARGEST_WITH_LEGIBLE_MARKS: usize = 9;

/// One cell's pencil marks.
#[derive(Clone, Debug, PartialEq)]
pub struct CellMarks {
    pub cell: String,
    pub centre: Digits,
    pub corner: Digits,
}

impl Play {
    pub fn picture(&self) -> Picture {
        if self.phase() == Phase::Paused {
            return Picture::of(&variant::Puzzle::new(self.analysis.rules.puzzle.size).into())
                .numbered();
        }
        let (sheet, mut picture) = (self.game.sheet(), self.analysis.picture().numbered());
        for (cell, look) in picture.looks.iter_mut().enumerate() {
            show_square(look, sheet, cell, &self.analysis.rules);
        }
        if self.phase().takes_clues() {
            if !self.sketch.is_mid_sum() {
                self.analysis.mark_breaches(&mut picture, &sheet.puzzle.clues());
            }
            return picture;
        }
        if self.settings.shows_clashes {
            self.analysis.mark_breaches(&mut picture, &sheet.board());
            // A clue is never at fault in a clash with a player's digit, but only its cause.
            for look in picture.looks.iter_mut().filter(|look| look.origin == Origin::Fixed) {
                if look.mark.is_some() && self.analysis.solution().is_some() {
                    look.mark = Some(Mark::Cause);
                }
            }
        }
        match &self.help {
            &Some(Help::Hint(ref step, Stage::Step(told))) => {
                let position =
                    sheet.logic_position(&self.analysis.rules, self.marks_are_complete());
                step_scenes::show_step(&mut picture, &position, ProofReader { step, told }, false);
            }
            Some(Help::Hint(step, _)) => {
                step_scenes::show_focus(&mut picture, self.puzzle().size(), step)
            }
            Some(Help::Remark(_, cells)) if !cells.is_empty() => {
                // Pencil marks couldn't be read on a wrong digit's solid tile.
                for &cell in cells {
                    let mark = if sheet.is_empty(cell) { Mark::Suspect } else { Mark::Wrong };
                    picture.looks[cell].mark = Some(mark);
                }
            }
            _ if self.phase() != Phase::Finished => self.highlight(&mut picture),
            _ => {}
        }
        picture
    }

    /// The marks at the cursor, to be shown large.
    pub fn enlarged_marks(&self) -> Option<CellMarks> {
        let (sheet, cell) = (self.game.sheet(), self.cursor);
        let is_wanted = self.puzzle().side() > LARGEST_WITH_LEGIBLE_MARKS
            && matches!(self.phase(), Phase::Playing | Phase::Setup(Setup::Marks))
            && !self.has_hint()
            && sheet.is_empty(cell);
        let (centre, corner) = is_wanted
            .then(|| (sheet.centre_marks(cell, &self.analysis.rules), sheet[cell].corner))?;
        (!(centre | corner).is_empty()).then(|| CellMarks {
            cell: self.puzzle().cell_name(cell),
            centre,
            corner,
        })
    }

    /// The cells that a hint or a check is about, which a zoomed board scrolls to.
    pub fn cells_of_help(&self) -> Vec<usize> {
        let cells = match &self.help {
            Some(Help::Remark(_, cells)) => return cells.iter().take(1).copied().collect(),
            Some(Help::Hint(step, Stage::Step(_))) => {
                step.place.iter().chain(&step.eliminate).take(1).map(|own| own.cell).collect()
            }
            Some(Help::Hint(step, _)) => {
                step.focus.as_ref().map_or(&step.cells, |own| &own.cells).clone()
            }
            _ => Vec::new(),
        };
        cells.into_iter().map(|cell| self.puzzle().size().index(cell)).collect()
    }

    /// The peers of a lone selected cell, and every other place of its digit or of the one held.
    fn highlight(&self, picture: &mut Picture) {
        let lone = self.selection.first().copied().filter(|_| self.selection.len() == 1);
        if let Some(cell) = lone.filter(|_| self.settings.shows_peers) {
            self.analysis
                .rules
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
        let placed = board.iter().filter(|&&other| other == digit).count();
        is_shown.then(|| self.puzzle().side().saturating_sub(placed))
    }
}

fn show_square(look: &mut Look, sheet: &Sheet, cell: usize, rules: &CompiledRules) {
    if let Some(digit) = sheet.entry(cell) {
        *look =
            Look::of(digit, if sheet[cell].is_hinted { Origin::Hinted } else { Origin::Entered });
    } else if sheet.is_empty(cell) {
        (look.centre_marks, look.corner_marks) =
            (sheet.centre_marks(cell, rules), sheet[cell].corner);
    }
    look.colour = sheet[cell].colour;
}
