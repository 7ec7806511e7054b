//! What Play says: the verdict, the hint, the labels that change, and the finish.

use super::{FromSolver, Help, Phase, Play, game::Setup, help::Stage};
use crate::{
    model::{
        link::Link,
        playback::proof::{ProofPlace, ProofReader},
        status::{self, Notice, Status},
    },
    sudoku::{
        engine::Verdict,
        logic::{Step, Technique},
        words,
    },
};

const MINUTE: u32 = 60;
const HOUR: u32 = 60 * MINUTE;

/// Something that the page offers a button for, under the status.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    /// Yes or no: the marks are complete.
    MarksQuestion,
    EraseWrongDigit,
    EraseWrongDigits,
    /// Marks that were said to be complete lack the right digit, so they may be only notes.
    IgnoreMarks,
    SolversPuzzle,
    SolversCorrection,
    Restore,
    /// The hint is trial and error, and a nested chain might do better.
    NestedChain,
    /// The verdict on a variant was cancelled.
    CheckAgain,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finish {
    pub time: String,
    pub hints: String,
    pub level: Option<&'static str>,
}

/// "4:07", "1:04:07".
pub fn clock(seconds: u32) -> String {
    match (seconds / HOUR, seconds % HOUR / MINUTE, seconds % MINUTE) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

impl Play {
    /// The time played, if there is a timer to show it.
    pub fn timer(&self) -> Option<String> {
        let is_shown =
            self.settings.shows_timer && matches!(self.phase(), Phase::Playing | Phase::Paused);
        is_shown.then(|| clock(self.game.seconds.saturating_add(self.seconds_unbanked as u32)))
    }

    pub fn finish(&self) -> Option<Finish> {
        (self.phase() == Phase::Finished).then(|| Finish {
            time: clock(self.game.seconds),
            hints: if self.game.hints == 0 {
                "None".into()
            } else {
                words::number(self.game.hints.into())
            },
            level: self.analysis.difficulty().map(|difficulty| difficulty.rating.level().label()),
        })
    }

    pub fn primary_label(&self) -> String {
        let label = match (self.phase(), &self.help) {
            (Phase::Blank, _) => "Today's puzzle",
            (Phase::Setup(Setup::Clues), _) if self.game.sheet().is_untouched() => {
                "Next: my digits"
            }
            (Phase::Setup(Setup::Clues), _) => "Done",
            (Phase::Setup(Setup::Digits), _) => "Next: my marks",
            (Phase::Setup(Setup::Marks), _) => "Start playing",
            (Phase::Paused, _) => "Resume",
            (Phase::Finished, _) => "Next puzzle",
            (Phase::Playing, Some(Help::Hint(_, Stage::Where))) => "Hint: technique",
            (Phase::Playing, Some(Help::Hint(_, Stage::Technique))) => "Hint: the step",
            (Phase::Playing, Some(Help::Hint(_, Stage::Step(_)))) => "Take the step",
            (Phase::Playing, _) => "Hint",
        };
        label.into()
    }

    /// The technique that the hint has named so far.
    pub fn technique(&self) -> Option<Technique> {
        match &self.help {
            Some(Help::Hint(step, Stage::Technique | Stage::Step(ProofPlace::NOTHING))) => {
                Some(step.technique)
            }
            _ => None,
        }
    }

    pub fn offer(&self) -> Option<Offer> {
        let wrong = self.digits_called_wrong().len();
        let relies_on_marks = self.marks_are_complete() && !self.game.sheet().is_automatic;
        match &self.help {
            Some(Help::Asking(_)) => Some(Offer::MarksQuestion),
            _ if wrong == 1 => Some(Offer::EraseWrongDigit),
            _ if wrong > 1 => Some(Offer::EraseWrongDigits),
            Some(Help::Remark(_, cells)) if !cells.is_empty() && relies_on_marks => {
                Some(Offer::IgnoreMarks)
            }
            Some(Help::Removed(_)) => Some(Offer::Restore),
            Some(Help::Hint(step, Stage::Technique | Stage::Step(_)))
                if step.technique == Technique::Trial && self.analysis.is_unique() =>
            {
                Some(Offer::NestedChain)
            }
            None if let Some(FromSolver::Puzzle(_)) = self.from_solver => {
                Some(Offer::SolversPuzzle)
            }
            None if let Some(FromSolver::Correction(_)) = self.from_solver => {
                Some(Offer::SolversCorrection)
            }
            None if self.analysis.is_unchecked() => Some(Offer::CheckAgain),
            _ => None,
        }
    }

    /// Whether the message should stand out more than the verdict on sound clues.
    pub fn has_news(&self) -> bool {
        let is_eventful = match &self.help {
            Some(help) => !matches!(help, Help::Hint(_, Stage::Step(_))),
            None => {
                self.clash().is_some() || matches!(self.phase(), Phase::Paused | Phase::Finished)
            }
        };
        is_eventful && self.analysis.is_unique()
    }

    /// What the board goes against, if the player wants to be told.
    fn clash(&self) -> Option<String> {
        let board = Some(self.game.sheet().board()).filter(|_| self.settings.shows_clashes)?;
        let rules = &self.analysis.rules;
        let clashes =
            rules.clashes_in_words(&board).map(|clashes| format!("Your entries clash: {clashes}."));
        clashes.or_else(|| Some(format!("Your entries break {}.", rules.broken_by(&board)?)))
    }

    /// The warning that is shown for as long as the game can't be stored.
    pub fn warning(&self) -> Option<Notice> {
        Some(self.fault?.warning("Save your games to a file, or remove some."))
    }

    /// The verdict on the clues, or a hint's conclusion, and under it whatever else is to be said.
    pub fn status(&self) -> Status {
        let verdict = self.analysis.verdict().filter(|_| self.phase() != Phase::Blank);
        let is_open =
            verdict.is_none_or(|verdict| verdict == Verdict::Multiple) || self.sketch.is_mid_sum();
        let is_provisional = self.phase() == Phase::Setup(Setup::Clues)
            && is_open
            && self.analysis.tally().is_none();
        let headline = match (&self.help, verdict) {
            (Some(Help::Hint(step, Stage::Step(_))), _) => step.conclusion(),
            _ if self.phase() == Phase::Blank => "No puzzle is loaded yet.".into(),
            _ if is_provisional => format!("{} so far.", self.analysis.contents()),
            (_, None) if self.analysis.is_solving() => "Checking the clues…".into(),
            (_, None) => "The clues are unchecked, so there are no hints.".into(),
            (_, Some(Verdict::Unique)) => "The clues have one solution.".into(),
            (_, Some(Verdict::Multiple)) => "The clues have more than one solution.".into(),
            (_, Some(Verdict::None)) => "The clues have no solution.".into(),
            (_, Some(Verdict::Clash)) => "The clues clash.".into(),
        };
        let detail = match (self.pending.source(), &self.help) {
            (Some(source), _) => Notice::news(source.under_way()),
            (_, Some(Help::Asking(_))) => {
                Notice::news("Where you have pencil marks, do they list every candidate?")
            }
            (_, Some(Help::Removed(name))) => Notice::news(format!("Removed “{name}”.")),
            (_, Some(Help::Steps(_))) => Notice::news("Choose a step."),
            (_, Some(Help::Thinking(_))) => Notice::news("Looking for a step…"),
            (_, Some(Help::Remark(notice, _))) => notice.clone(),
            (_, &Some(Help::Hint(ref step, Stage::Step(told)))) => {
                // The headline has the conclusion, and a list of eliminations is too long to repeat.
                let sentence = ProofReader { step, told }.sentence();
                let reasons = sentence.strip_suffix(&format!(" So {headline}"));
                Notice::news(
                    reasons
                        .filter(|_| step.place.is_empty() && step.proof.is_none())
                        .unwrap_or(&sentence),
                )
            }
            (_, Some(Help::Hint(step, _))) => Notice::news(where_to_look(step)),
            (_, None) => self.progress(),
        };
        Status {
            verdict,
            is_provisional,
            is_routine: false,
            headline,
            detail,
            tally: self.analysis.tally().unwrap_or_default(),
        }
    }

    fn progress(&self) -> Notice {
        match &self.from_solver {
            Some(FromSolver::Puzzle(titled)) => {
                return Notice::news(format!(
                    "The solver has {}.",
                    titled.title_or("another puzzle")
                ));
            }
            Some(FromSolver::Correction(corrected)) => {
                let is_changed = |&cell: &usize| corrected.clue(cell) != self.puzzle().clue(cell);
                let cells: Vec<usize> = self.game.sheet().cells().filter(is_changed).collect();
                let what = if cells.is_empty() { "a rule".into() } else { self.names(&cells) };
                return Notice::news(format!("You have changed {what} in the solver."));
            }
            None => {}
        }
        let (board, verdict) = (self.game.sheet().board(), self.analysis.verdict());
        let has_no_solution = verdict.is_some() && self.analysis.solution().is_none();
        let needs_mending = |text: &str| Notice {
            link: Some(("Mend it in the solver.".into(), Link::from(self.game.titled()).to("/"))),
            ..Notice::news(text)
        };
        Notice::news(match self.phase() {
            phase
                if phase.takes_clues()
                    && let Some(remark) = self.remark_on_entry() =>
            {
                remark
            }
            Phase::Blank => {
                "Type in its printed clues, or take a photo. Games has new puzzles.".into()
            }
            Phase::Setup(Setup::Clues) if has_no_solution => {
                return needs_mending("Check them against your source.");
            }
            Phase::Setup(Setup::Clues) => "Enter only the printed clues here.".into(),
            _ if let Some(fault) = &self.analysis.rules.fault => {
                return needs_mending(&words::sentence(&fault.to_string()));
            }
            _ if has_no_solution => {
                return needs_mending("Any digits of yours aren't the cause, and will be kept.");
            }
            Phase::Paused => "Paused.".into(),
            Phase::Finished => "Your entries complete it. Well done!".into(),
            _ if let Some(clash) = self.clash() => return Notice::problem(clash),
            _ if !board.contains(&0) => "The grid is full, but something is wrong.".into(),
            _ if verdict == Some(Verdict::Multiple) => return needs_mending("One may be missing."),
            Phase::Setup(Setup::Digits) => {
                "Now type the digits that you have written. Skip passes an empty cell.".into()
            }
            Phase::Setup(Setup::Marks) => "Now enter your pencil marks, if you have any.".into(),
            Phase::Playing => {
                let rating = self.analysis.difficulty().map(status::rating_sentence);
                self.combinations().or(rating).unwrap_or_default()
            }
        })
    }
}

fn where_to_look(step: &Step) -> String {
    let place =
        step.focus.as_ref().map_or_else(|| words::list(&step.cells, "and"), |own| own.name.clone());
    format!("Look at {place}.")
}
