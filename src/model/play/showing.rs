//! What a game puts on the board, and what it says.

use super::{Help, Play, Stage};
use crate::{
    model::{
        scenes,
        status::{self, Notice, Status},
    },
    sudoku::{
        Grid,
        engine::Verdict,
        logic::{Step, Technique},
        picture::{Kind, Mark, Picture},
        words,
    },
};

impl Play {
    pub fn picture(&self) -> Picture {
        let game = self.game();
        let (mut picture, board) = (Picture::of_clues(&game.puzzle.clues), game.board());
        picture.fill(&game.entries, Kind::Entered);
        picture.mark(board.clashing_cells(), Mark::Clash);
        if self.clues() != Grid::EMPTY {
            (!board.filled()).for_each(|cell| picture[cell].candidates = game.marks(cell).into());
        }
        match &self.help {
            Some(Help::Remark(_, cells)) => picture.mark(*cells, Mark::Wrong),
            Some(Help::Hint(step, Stage::Step)) => {
                scenes::show_step(&mut picture, &game.position(), step, false);
            }
            Some(Help::Hint(step, _)) => {
                picture.mark(step.unit.map_or(step.cells, |unit| unit.cells()), Mark::Cause);
            }
            Some(Help::Thinking) | None => {}
        }
        picture.numbered()
    }

    /// What the Hint button would do next.
    pub fn hint_label(&self) -> &'static str {
        match self.help {
            Some(Help::Hint(_, Stage::Where)) => "Hint: technique",
            Some(Help::Hint(_, Stage::Technique)) => "Hint: the step",
            Some(Help::Hint(_, Stage::Step)) => "Take the step",
            _ => "Hint",
        }
    }

    /// The technique that the hint has named so far.
    pub fn technique(&self) -> Option<Technique> {
        match &self.help {
            Some(Help::Hint(step, Stage::Technique | Stage::Step)) => Some(step.technique),
            _ => None,
        }
    }

    /// The verdict on the clues, and under it whatever is to be said of the player's entries.
    pub fn status(&self) -> Status {
        let verdict = (self.clues() != Grid::EMPTY).then_some(self.answer.verdict);
        let headline = match verdict {
            None => "No puzzle is loaded yet.",
            Some(Verdict::Unique) => "The clues have one solution.",
            Some(Verdict::Multiple) => "The clues have more than one solution.",
            Some(Verdict::None) => "The clues have no solution.",
            Some(Verdict::Clash) => "The clues clash.",
        };
        let detail = match (self.errand(), &self.help) {
            (Some((_, errand)), _) => Notice::news(errand.under_way()),
            (_, Some(Help::Thinking)) => Notice::news("Looking for a step…"),
            (_, Some(Help::Remark(notice, _))) => notice.clone(),
            (_, Some(Help::Hint(step, Stage::Step))) => Notice::news(&step.text),
            (_, Some(Help::Hint(step, _))) => Notice::news(where_to_look(step)),
            (_, None) => Notice::news(self.progress(verdict)),
        };
        Status { verdict, headline: headline.into(), detail, ..Status::default() }
    }

    fn progress(&self, verdict: Option<Verdict>) -> String {
        let board = self.game().board();
        match verdict {
            None => "Press New puzzle, paste one, or choose Edit the clues to type one in.".into(),
            Some(Verdict::None | Verdict::Clash) => {
                "That isn't down to your entries. Edit the clues to find the mistyped one.".into()
            }
            _ if board.clashes().next().is_some() => {
                format!("Your entries clash: {}.", board.describe_clashes())
            }
            _ if board.is_full() => "Your entries complete it. Well done!".into(),
            _ => self.difficulty.map(status::rating_sentence).unwrap_or_default(),
        }
    }
}

fn where_to_look(step: &Step) -> String {
    let place = step.unit.map_or_else(|| words::list(step.cells, "and"), |unit| unit.to_string());
    format!("Look at {place}.")
}
