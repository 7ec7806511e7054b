//! Checks, hints, and the way back from a mistake.

use super::Play;
use crate::{
    model::{game::Deed, reading::Reading, status::Notice},
    sudoku::{
        Cells, Grid, engine,
        logic::{Candidate, Hint, Step},
        words,
    },
};

/// How much of a hint has been given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Where,
    Technique,
    /// With so many statements of its proof told.
    Step(usize),
}

/// The reply to the player's last request. It lasts until the game changes.
#[derive(Clone, Debug, PartialEq)]
pub enum Help {
    /// A hint waits to be told whether the marks are complete.
    Asking,
    Thinking,
    /// A sentence, and the cells that it finds fault with.
    Remark(Notice, Cells),
    Hint(Box<Step>, Stage),
    /// The game of this name has been removed.
    Removed(String),
}

/// The position for which a hint is wanted.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    pub clues: Grid,
    pub entries: Grid,
    pub eliminated: Vec<Candidate>,
}

impl Play {
    pub fn wanted_hint(&self) -> Option<Query> {
        let sheet = self.game.sheet();
        (self.help == Some(Help::Thinking)).then(|| Query {
            clues: sheet.clues,
            entries: sheet.entries(),
            eliminated: sheet.eliminated(self.marks_are_complete()),
        })
    }

    pub fn has_hint(&self) -> bool {
        matches!(self.help, Some(Help::Asking | Help::Thinking | Help::Hint(..)))
    }

    /// The hint's step, once all of it has been given.
    pub fn reading(&self) -> Option<Reading<'_>> {
        match &self.help {
            Some(Help::Hint(step, Stage::Step(told))) => Some(Reading { step, told: *told }),
            _ => None,
        }
    }

    pub(super) fn read_to(&mut self, statement: usize) {
        if let Some(Help::Hint(_, Stage::Step(told))) = &mut self.help {
            *told = statement;
        }
    }

    pub fn is_asking(&self) -> bool {
        self.help == Some(Help::Asking)
    }

    pub fn marks_are_complete(&self) -> bool {
        self.game.marks_are_complete == Some(true)
    }

    /// It says nothing of what is right in those cells.
    pub(super) fn check(&mut self, cells: Cells) {
        let (clues, entries) = (self.clues(), self.game.sheet().entries());
        let checked = cells & entries.filled();
        let wrong: Cells = checked
            .filter(|&cell| engine::solve(&clues.with(cell, entries[cell])).solution.is_none())
            .collect();
        let together = Grid::from_fn(|cell| entries[cell].filter(|_| checked.contains(cell)));
        let text = match (checked.len(), wrong.len()) {
            (0, _) => "There is no digit of yours there to check.".into(),
            (1, 0) => format!("Your digit in {} is right.", words::list(checked, "and")),
            (all, 0) if engine::solve(&clues.over(&together)).solution.is_some() => {
                format!("All {all} of your digits there are right.")
            }
            (_, 0) => "Each of your digits fits some solution, but they don't fit together.".into(),
            _ => wrong_digits(wrong),
        };
        self.errands.call_off();
        self.help = Some(remark_on(text, wrong));
    }

    pub(super) fn hint(&mut self) {
        if !self.can_be_helped() {
            return;
        }
        self.errands.call_off();
        let must_ask =
            self.game.marks_are_complete.is_none() && self.game.sheet().has_marks_by_hand();
        self.help = Some(match self.help.take() {
            Some(Help::Hint(step, Stage::Where)) => Help::Hint(step, Stage::Technique),
            Some(Help::Hint(step, Stage::Technique)) => Help::Hint(step, Stage::Step(0)),
            Some(Help::Hint(step, Stage::Step(_))) => return self.take_step(*step),
            _ if must_ask => Help::Asking,
            _ => Help::Thinking,
        });
    }

    /// A hint that was found on the other answer no longer holds.
    pub(super) fn say_marks_are_complete(&mut self, are_complete: bool) {
        self.game.marks_are_complete = Some(are_complete);
        self.help = (self.help == Some(Help::Asking)).then_some(Help::Thinking);
    }

    pub(super) fn take_hint(&mut self, query: &Query, hint: Hint) {
        if self.wanted_hint().as_ref() != Some(query) {
            return;
        }
        self.game.hints = self.game.hints.saturating_add(1);
        self.help = Some(match hint {
            Hint::Step(step) => Help::Hint(step, Stage::Where),
            Hint::Wrong(cells) => remark_on(wrong_digits(cells), cells),
            Hint::StruckOut(cells) => remark_on(self.missing_marks(cells), cells),
            Hint::Finished | Hint::Unsolvable => {
                remark_on("There is no step to take.".into(), Cells::NONE)
            }
        });
    }

    fn missing_marks(&self, cells: Cells) -> String {
        let place = words::list(cells, "and");
        match self.game.sheet().is_automatic {
            true => format!(
                "You struck out the right candidate in {place}. Erase there to bring it back."
            ),
            false => format!(
                "Your marks in {place} leave out the right digit. Add to them, or erase them."
            ),
        }
    }

    fn take_step(&mut self, step: Step) {
        let news = format!("{} Later hints will remember that.", step.conclusion());
        let Step { place, eliminate, .. } = step;
        let only_eliminates = place.is_empty();
        self.perform(Deed::Step { place, eliminate, prune: self.settings.prunes_marks });
        if only_eliminates {
            self.remark(Notice::news(news));
        }
    }

    pub(super) fn back_to_first_mistake(&mut self) {
        match self.game.first_mistake() {
            Some(deeds) => self.go_back(Some(deeds), "before your first mistake"),
            None => self.remark(Notice::news("None of your digits is wrong.")),
        }
    }
}

/// It is bad news if it finds fault with a cell.
fn remark_on(text: String, faulty: Cells) -> Help {
    Help::Remark(Notice { is_problem: !faulty.is_empty(), ..Notice::news(text) }, faulty)
}

fn wrong_digits(cells: Cells) -> String {
    let (noun, verb) = if cells.len() == 1 { ("digit", "is") } else { ("digits", "are") };
    format!("Your {noun} in {} {verb} wrong.", words::list(cells, "and"))
}
