//! Solving by hand, with pencil marks, checks and hints.

mod showing;
#[cfg(test)]
mod tests;

use super::{
    entry::Entry,
    errand::{Brought, Errand, Errands, Ticket},
    game::Game,
    history::History,
    keys::Input,
    status::Notice,
};
use crate::sudoku::{
    Cell, Cells, Grid,
    engine::{self, Answer, Verdict},
    logic::{Difficulty, Hint, Level, Step},
    words,
};

/// How much of a hint has been given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Where,
    Technique,
    Step,
}

/// The reply to the player's last request. It lasts until the game changes.
#[derive(Clone, Debug, PartialEq)]
pub enum Help {
    Thinking,
    /// A sentence, and the cells that it finds fault with.
    Remark(Notice, Cells),
    Hint(Box<Step>, Stage),
}

pub enum Action {
    /// The page has come to life, and this is the game as it was left.
    Recall(History<Game>),
    /// Takes up a puzzle where it was left, if the history reaches back to it.
    Open(Entry),
    Select(Cell),
    Input(Input),
    ToggleMarking,
    SetAutomatic(bool),
    StartAgain,
    /// Says which of the player's digits in these cells are wrong.
    Check(Cells),
    /// Asks for a hint, tells more of it, or at last takes its step.
    Hint,
    /// Ends an errand, or puts a hint away.
    Cancel,
    ChooseLevel(Option<Level>),
    Begin(Errand),

    // The rest are not the player's doing.
    Brought(Ticket, Result<Brought, String>),
    Advised(Game, Hint),
    Rated(Grid, Option<Difficulty>),
    Notify(Notice),
}

pub struct Play {
    history: History<Game>,
    /// Of the clues alone.
    answer: Answer,
    difficulty: Option<Difficulty>,
    selected: Cell,
    /// Whether a digit writes a pencil mark.
    is_marking: bool,
    help: Option<Help>,
    level: Option<Level>,
    errands: Errands,
}

impl Play {
    pub fn new() -> Self {
        Self {
            history: History::new(Entry::from(Grid::EMPTY).into()),
            answer: engine::solve(&Grid::EMPTY),
            difficulty: None,
            selected: Cell::FIRST,
            is_marking: false,
            help: None,
            level: None,
            errands: Errands::default(),
        }
    }

    pub fn history(&self) -> &History<Game> {
        &self.history
    }

    pub fn game(&self) -> &Game {
        self.history.present()
    }

    pub fn clues(&self) -> Grid {
        self.game().puzzle.clues
    }

    pub fn selected(&self) -> Cell {
        self.selected
    }

    pub fn is_marking(&self) -> bool {
        self.is_marking
    }

    pub fn level(&self) -> Option<Level> {
        self.level
    }

    pub fn errand(&self) -> Option<(Ticket, Errand)> {
        self.errands.current()
    }

    pub fn can_be_helped(&self) -> bool {
        self.clues() != Grid::EMPTY && self.answer.solution.is_some()
    }

    pub fn has_hint(&self) -> bool {
        matches!(self.help, Some(Help::Thinking | Help::Hint(..)))
    }

    pub fn wanted_hint(&self) -> Option<Game> {
        (self.help == Some(Help::Thinking)).then(|| self.game().clone())
    }

    pub fn wanted_rating(&self) -> Option<Grid> {
        (self.answer.verdict == Verdict::Unique && self.difficulty.is_none()).then(|| self.clues())
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Recall(kept) => self.travel(|history| *history = kept),
            Action::Open(entry) => self.open(entry),
            Action::Select(cell) => self.selected = cell,
            Action::Input(input) => self.input(input),
            Action::ToggleMarking => self.is_marking = !self.is_marking,
            Action::SetAutomatic(automatic) => self.change(|game| game.automatic = automatic),
            Action::StartAgain => self.change(|game| *game = game.puzzle.clone().into()),
            Action::Check(cells) => self.check(cells),
            Action::Hint => self.hint(),
            Action::Cancel => {
                self.errands.call_off();
                self.help = None;
            }
            Action::ChooseLevel(level) => self.level = level,
            Action::Begin(Errand::Generate) if self.errand().is_some() => {}
            Action::Begin(errand) => self.errands.begin(errand),
            Action::Brought(ticket, result) => self.take_brought(ticket, result),
            Action::Advised(game, hint) if self.wanted_hint().as_ref() == Some(&game) => {
                self.help = Some(help_from(hint));
            }
            Action::Rated(clues, difficulty) if clues == self.clues() => {
                self.difficulty = difficulty
            }
            Action::Notify(notice) => self.remark(notice),
            // These are about a game that has moved on.
            Action::Advised(..) | Action::Rated(..) => {}
        }
    }

    fn open(&mut self, puzzle: Entry) {
        self.errands.call_off();
        let earlier = self.history.latest(|game| game.puzzle.clues == puzzle.clues).cloned();
        self.travel(|history| history.push(earlier.unwrap_or_else(|| puzzle.into())));
    }

    fn take_brought(&mut self, ticket: Ticket, result: Result<Brought, String>) {
        if !self.errands.finish(ticket) {
            return;
        }
        match result {
            Ok(Brought { entry, remarks, .. }) => {
                self.open(entry);
                self.help = remarks.map(|remarks| Help::Remark(Notice::news(remarks), Cells::NONE));
            }
            Err(problem) => self.remark(Notice::problem(problem)),
        }
    }

    fn input(&mut self, input: Input) {
        let (cell, clues) = (self.selected, self.clues());
        match input {
            Input::Undo => self.travel(History::undo),
            Input::Redo => self.travel(History::redo),
            _ if clues == Grid::EMPTY => {}
            _ if clues[cell].is_some() => self.remark(Notice::news(format!(
                "{cell} is a clue. To change one, edit the clues in the solver."
            ))),
            Input::Type(Some(digit)) if self.is_marking => self.change(|game| {
                game.entries[cell] = None;
                game.toggle(cell, digit);
            }),
            Input::Type(Some(digit)) => self.change(|game| game.entries[cell] = Some(digit)),
            Input::Type(None) | Input::Backspace | Input::Erase => {
                self.change(|game| game.erase(cell));
            }
        }
    }

    /// It says nothing of what is right in those cells.
    fn check(&mut self, cells: Cells) {
        let (clues, entries) = (self.clues(), self.game().entries);
        let checked = cells & entries.filled();
        let wrong: Cells = checked
            .filter(|&cell| engine::solve(&clues.with(cell, entries[cell])).solution.is_none())
            .collect();
        let text = match (checked.len(), wrong.len()) {
            (0, _) => "There is no digit of yours there to check.".into(),
            (1, 0) => format!("Your digit in {} is right.", words::list(checked, "and")),
            (all, 0) if engine::solve(&clues.over(&entries)).solution.is_some() => {
                format!("All {all} of your digits are right.")
            }
            (_, 0) => "Each of your digits fits some solution, but they don't fit together.".into(),
            _ => wrong_digits(wrong),
        };
        self.errands.call_off();
        self.help = Some(Help::Remark(Notice::news(text), wrong));
    }

    fn hint(&mut self) {
        self.errands.call_off();
        match self.help.take() {
            Some(Help::Hint(step, Stage::Where)) => {
                self.help = Some(Help::Hint(step, Stage::Technique))
            }
            Some(Help::Hint(step, Stage::Technique)) => {
                self.help = Some(Help::Hint(step, Stage::Step))
            }
            Some(Help::Hint(step, Stage::Step)) => self.change(|game| {
                step.place.iter().for_each(|placed| game.entries[placed.cell] = Some(placed.digit));
                step.eliminate.iter().for_each(|&candidate| game.strike(candidate));
                game.automatic |= !step.eliminate.is_empty();
            }),
            _ => self.help = Some(Help::Thinking),
        }
    }

    fn remark(&mut self, notice: Notice) {
        self.help = Some(Help::Remark(notice, Cells::NONE));
    }

    fn change(&mut self, change: impl FnOnce(&mut Game)) {
        let mut game = self.game().clone();
        change(&mut game);
        self.travel(|history| history.push(game));
    }

    /// Help is about one position, and a puzzle on its way must not replace a newer one.
    fn travel(&mut self, step: impl FnOnce(&mut History<Game>)) {
        let before = self.game().clone();
        step(&mut self.history);
        if *self.game() == before {
            return;
        }
        self.help = None;
        if self.errands.call_off() {
            self.remark(Notice::errand_dropped());
        }
        if self.clues() != before.puzzle.clues {
            (self.answer, self.difficulty) = (engine::solve(&self.clues()), None);
        }
    }
}

fn help_from(hint: Hint) -> Help {
    let (text, cells) = match hint {
        Hint::Step(step) => return Help::Hint(step, Stage::Where),
        Hint::Wrong(cells) => (wrong_digits(cells), cells),
        Hint::StruckOut(cells) => {
            let place = words::list(cells, "and");
            let text = format!(
                "You struck out the right candidate in {place}. Erase there to bring it back."
            );
            (text, cells)
        }
        Hint::Finished | Hint::Unsolvable => ("There is no step to take.".into(), Cells::NONE),
    };
    Help::Remark(Notice::news(text), cells)
}

fn wrong_digits(cells: Cells) -> String {
    let (noun, verb) = if cells.len() == 1 { ("digit", "is") } else { ("digits", "are") };
    format!("Your {noun} in {} {verb} wrong.", words::list(cells, "and"))
}
