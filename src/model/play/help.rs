//! Checks, hints, and the way back from a mistake.

use super::{Play, game::Edit, writing::those};
use crate::{
    model::{
        playback::proof::{ProofPlace, ProofReader},
        status::Notice,
    },
    sudoku::{
        CellDigit,
        logic::{Candidate, Hint, HintRequest, Question, Step, Technique},
        variant::Cell,
        words,
    },
};

/// How much of a hint has been given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Where,
    Technique,
    /// The whole step, with its proof shown up to this place.
    Step(ProofPlace),
}

/// The reply to the player's last request. It lasts until the game changes.
#[derive(Clone, Debug, PartialEq)]
pub enum Help {
    /// A hint waits to be told whether the marks are complete.
    Asking(Question),
    Thinking(Question),
    /// Every step that is possible now, to choose from.
    Steps(Vec<Step>),
    /// A sentence, and the cells that it finds fault with.
    Remark(Notice, Vec<usize>),
    Hint(Box<Step>, Stage),
    /// The game of this name has been removed.
    Removed(String),
}

impl Play {
    pub fn wanted_hint(&self) -> Option<HintRequest> {
        let sheet = self.game.sheet();
        let Some(Help::Thinking(question)) = self.help else { return None };
        Some(HintRequest {
            question,
            puzzle: sheet.puzzle.clone(),
            answer: self.analysis.answer()?.clone(),
            entries: sheet.entries(),
            eliminated: sheet.eliminated(&self.analysis.rules, self.marks_are_complete()),
        })
    }

    pub fn has_hint(&self) -> bool {
        !matches!(self.help, None | Some(Help::Steps(_) | Help::Remark(..) | Help::Removed(_)))
    }

    /// The hint's step, once all of it has been given.
    pub fn reading(&self) -> Option<ProofReader<'_>> {
        match &self.help {
            Some(Help::Hint(step, Stage::Step(told))) => Some(ProofReader { step, told: *told }),
            _ => None,
        }
    }

    pub(super) fn read_to(&mut self, place: ProofPlace) {
        if let Some(Help::Hint(_, Stage::Step(told))) = &mut self.help {
            *told = place;
        }
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.help, Some(Help::Asking(_)))
    }

    pub fn marks_are_complete(&self) -> bool {
        self.game.marks_are_complete == Some(true)
    }

    /// Marks the wrong digits in these cells, without giving away the right ones.
    pub(super) fn check(&mut self, cells: &[usize]) {
        let checked = those(cells, |cell| self.game.sheet().entry(cell).is_some());
        let wrong = self.wrong_among(&checked);
        let there = if cells.len() < self.puzzle().area() { " there" } else { "" };
        let several = "but the clues have more than one";
        let text = match (checked.len(), wrong.len()) {
            (0, _) => format!("There is no digit of yours{there} to check."),
            (1, 0) if self.analysis.is_unique() => {
                format!("Your digit in {} is right.", self.names(&checked))
            }
            (all, 0) if self.analysis.is_unique() => {
                format!("All {all} of your digits{there} are right.")
            }
            (1, 0) => format!("Your digit in {} fits a solution, {several}.", self.names(&checked)),
            (all, 0) if self.fit_together(&checked) => {
                format!("All {all} of your digits{there} fit a solution, {several}.")
            }
            (_, 0) => "Each of your digits fits some solution, but they don't fit together.".into(),
            _ => self.wrong_digits(&wrong),
        };
        self.pending.cancel();
        self.help = Some(remark_on(text, wrong));
    }

    /// Whether a solution has all of the player's digits in these cells.
    fn fit_together(&self, cells: &[usize]) -> bool {
        let sheet = self.game.sheet();
        let digit = |cell| sheet.entry(cell).filter(|_| cells.contains(&cell)).unwrap_or(0);
        self.analysis.allows(&sheet.cells().map(digit).collect::<Vec<_>>()) == Some(true)
    }

    pub(super) fn wrong_among(&self, cells: &[usize]) -> Vec<usize> {
        those(cells, |cell| self.game.sheet().entry(cell).is_some() && !self.fit_together(&[cell]))
    }

    pub(super) fn wrong_digits(&self, cells: &[usize]) -> String {
        let (noun, verb) = if cells.len() == 1 { ("digit", "is") } else { ("digits", "are") };
        format!("Your {noun} in {} {verb} wrong.", self.names(cells))
    }

    pub(super) fn hint(&mut self) {
        match self.help.take() {
            Some(Help::Hint(step, Stage::Where)) => {
                self.help = Some(Help::Hint(step, Stage::Technique))
            }
            Some(Help::Hint(step, Stage::Technique)) => {
                self.help = Some(Help::Hint(step, Stage::Step(ProofPlace::NOTHING)))
            }
            Some(Help::Hint(step, Stage::Step(_))) => self.take_step(*step),
            _ => self.ask(self.game.technique_to_find().map_or(Question::Next, Question::NextBy)),
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        if !self.can_be_helped() {
            return;
        }
        self.pending.cancel();
        let sheet = self.game.sheet();
        let wrong = self.wrong_among(&sheet.cells().collect::<Vec<_>>());
        let must_ask = self.game.marks_are_complete.is_none() && sheet.has_marks_by_hand();
        self.help = Some(match wrong.is_empty() {
            true if must_ask => Help::Asking(question),
            true => Help::Thinking(question),
            false => {
                self.game.hints = self.game.hints.saturating_add(1);
                remark_on(self.wrong_digits(&wrong), wrong)
            }
        });
    }

    /// Changing this answer invalidates a hint that was found with the old one.
    pub(super) fn say_marks_are_complete(&mut self, are_complete: bool) {
        self.game.marks_are_complete = Some(are_complete);
        self.help = match self.help {
            Some(Help::Asking(question)) => Some(Help::Thinking(question)),
            _ => None,
        };
    }

    pub(super) fn take_hint(&mut self, request: &HintRequest, reply: Hint) {
        if self.wanted_hint().as_ref() == Some(request) {
            self.game.hints = self.game.hints.saturating_add(1);
            self.help = Some(self.help_from(reply, request.question));
        }
    }

    fn help_from(&self, reply: Hint, question: Question) -> Help {
        let say = |text: &str| remark_on(text.into(), Vec::new());
        let places = |cells: &[Cell]| {
            cells.iter().map(|&cell| self.puzzle().size().index(cell)).collect::<Vec<_>>()
        };
        match (reply, question) {
            (Hint::Step(step), _) => Help::Hint(step, Stage::Where),
            (Hint::Wrong(cells), _) => {
                remark_on(self.wrong_digits(&places(&cells)), places(&cells))
            }
            (Hint::StruckOut(cells), _) => remark_on(self.missing_marks(&cells), places(&cells)),
            (Hint::Steps(steps), _) if steps.is_empty() => {
                say("No pattern or unbranched chain is open. Hint looks for something harder.")
            }
            (Hint::Steps(steps), _) => Help::Steps(steps),
            (Hint::Because(step), _) => Help::Hint(step, Stage::Step(ProofPlace::NOTHING)),
            (Hint::HeldBy(peer), Question::WhyNot(Candidate { cell, digit })) => {
                say(&format!("{cell} can't be {digit}, as it sees the {digit} in {peer}."))
            }
            (Hint::Possible, Question::WhyNot(Candidate { cell, digit })) => {
                say(&format!("Nothing rules it out: {cell} can be {digit}."))
            }
            (Hint::Unproved, _) => {
                say("It is wrong, but no proof was found that is short enough to follow.")
            }
            _ => say("There is no step to take."),
        }
    }

    /// By technique, the simplest first: each step's place in the list, and what it finds.
    pub fn steps_on_offer(&self) -> Vec<(Technique, Vec<(usize, String)>)> {
        let Some(Help::Steps(steps)) = &self.help else { return Vec::new() };
        let mut groups: Vec<(Technique, Vec<_>)> = Vec::new();
        for (place, step) in steps.iter().enumerate() {
            match groups.iter_mut().find(|(technique, _)| *technique == step.technique) {
                Some((_, group)) => group.push((place, step.conclusion())),
                None => groups.push((step.technique, vec![(place, step.conclusion())])),
            }
        }
        groups
    }

    pub fn has_steps_on_offer(&self) -> bool {
        matches!(self.help, Some(Help::Steps(_)))
    }

    pub(super) fn choose_step(&mut self, place: usize) {
        if let Some(Help::Steps(steps)) = &self.help {
            self.help = steps
                .get(place)
                .map(|step| Help::Hint(step.clone().into(), Stage::Step(ProofPlace::NOTHING)));
        }
    }

    fn missing_marks(&self, cells: &[Cell]) -> String {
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
        let indexed = |one: Candidate| one.indexed(self.puzzle().size());
        let [place, eliminate]: [Vec<CellDigit>; 2] =
            [step.place, step.eliminate].map(|all| all.into_iter().map(indexed).collect());
        let (only_eliminates, pruned) = (place.is_empty(), self.pruned_by(place.clone()));
        self.perform(Edit::Step { place, eliminate, pruned });
        if only_eliminates {
            self.remark(Notice::news(news));
        }
    }

    /// The player's digits that the latest check or hint found fault with.
    pub(super) fn digits_called_wrong(&self) -> Vec<usize> {
        let Some(Help::Remark(_, cells)) = &self.help else { return Vec::new() };
        those(cells, |cell| self.game.sheet().entry(cell).is_some())
    }

    pub(super) fn erase_wrong_digits(&mut self) {
        let cells = self.digits_called_wrong();
        if let Some(&first) = cells.first() {
            let news = format!("Erased {}. All else is as it was.", self.names(&cells));
            self.perform(Edit::Enter { cells, digit: None, pruned: Vec::new() });
            (self.cursor, self.selection) = (first, vec![first]);
            self.remark(Notice::news(news));
        }
    }

    pub(super) fn back_to_first_mistake(&mut self) {
        match self.game.first_mistake(&self.analysis) {
            Some(edits) => self.go_back(Some(edits), "before your first mistake"),
            None => self.remark(Notice::news("None of your digits is wrong.")),
        }
    }
}

/// A remark, which is shown as a problem if any cell is faulty.
pub fn remark_on(text: String, faulty: Vec<usize>) -> Help {
    Help::Remark(Notice { is_problem: !faulty.is_empty(), ..Notice::news(text) }, faulty)
}
