//! What the desk says: its name, the verdict, the advice and the present move.

use super::{Advice, Desk, FEWEST_CLUES, Mode, State};
use crate::{
    model::{
        status::{self, Notice, Status},
        watch::{Run, Watch},
    },
    sudoku::{
        Grid,
        engine::Verdict,
        search::{BUDGET, Outcome, shown::Moment},
        variant, words,
    },
};

/// More clashing cells than this are counted, not named.
const CLASHES_NAMED: usize = 4;
const MILLION: u64 = 1_000_000;

impl Desk {
    /// For the browser's tab.
    pub fn name(&self) -> String {
        match &self.stored {
            _ if self.is_blank() => "Sudoku solver".into(),
            Some((id, clues)) if clues == self.clues() => {
                self.entry().title_or(&format!("Puzzle {id}")).into()
            }
            _ => self.entry().title_or("Your puzzle").into(),
        }
    }

    pub fn heading(&self) -> String {
        match self.state() {
            State::Empty => "Watch any Sudoku being solved".into(),
            State::Puzzle | State::Watching => self.name(),
        }
    }

    /// It changes only at a turning point, never with each move, so it can be read aloud.
    pub fn status(&self) -> Status {
        let detail = match (self.errand(), &self.notice) {
            (Some((_, errand)), ..) => Notice::news(errand.under_way()),
            (_, Some(notice)) => notice.clone(),
            _ if !self.saving.is_empty() => Notice::news("Saving…"),
            _ if self.deep.sounding.is_some() => Notice::news("Rating it exactly…"),
            _ => Notice::news(self.detail()),
        };
        Status {
            verdict: self.facts.verdict().filter(|_| self.state() != State::Empty),
            is_provisional: self.is_unfinished(),
            headline: self.headline(),
            detail,
            tally: self.tally().or(self.deep_tally()).or(self.facts.tally()).unwrap_or_default(),
        }
    }

    pub fn advice(&self) -> Option<Advice> {
        if !self.clues().is_classic() {
            return self.advice_on_variant().filter(|_| self.watch().is_none());
        } else if self.is_unfinished() {
            return (self.clues().count() >= FEWEST_CLUES).then_some(Advice::Finish);
        }
        // The status has named the clash, and clues that are yet to come aren't missing.
        let is_idle_talk = |advice: &Advice| {
            matches!(advice, Advice::Beyond(_))
                && (self.is_typing && self.facts.verdict() == Some(Verdict::Clash)
                    || self.facts.verdict() == Some(Verdict::Multiple) && self.watch().is_some())
        };
        self.findings.advice().filter(|advice| !is_idle_talk(advice))
    }

    /// The present move or step. A failed search ends by naming the suspect.
    pub fn sentence(&self) -> Option<String> {
        let watch = self.watch()?;
        let frame = watch.search().and_then(|search| search.frame.as_ref());
        Some(match (watch.ending(), frame) {
            (Some(Outcome::NoSolution), Some(frame)) => {
                failure(frame, &self.findings.lead().or(self.lead_on_variant()).unwrap_or_default())
            }
            (Some(Outcome::OverBudget), _) => {
                format!(
                    "The search was still going after {} million moves.",
                    self.budget() / MILLION
                )
            }
            _ if watch.is_at_end() => format!("{} That solves it.", watch.sentence()),
            _ => watch.sentence(),
        })
    }

    /// "Move 12 of 1,565".
    pub fn place(&self) -> Option<String> {
        self.place_of(self.watch()?.shown()?)
    }

    pub(super) fn place_of(&self, at: u64) -> Option<String> {
        let watch = self.watch()?;
        let noun = if watch.search().is_some() { "Move" } else { "Step" };
        let [at, total] = [at, watch.playback()?.total()].map(words::number);
        Some(format!("{noun} {at} of {total}"))
    }

    /// "1,565 moves so far.", while a run is being recorded.
    fn tally(&self) -> Option<String> {
        let watch = self.watch().filter(|watch| watch.playback().is_none())?;
        Some(format!("{} so far.", words::count(watch.recorded(), watch.noun())))
    }

    pub(super) fn nowhere_to_jump(&self, what: &str, forwards: bool) -> String {
        let search = self.watch().and_then(Watch::search);
        if search.is_some_and(|search| search.progress.counts.guesses == 0) {
            return "This search needs no guess. Try Backtracking, or Load another puzzle.".into();
        }
        let noun = self.watch().map_or("move", Watch::noun);
        format!("There is no {what} {} this {noun}.", if forwards { "after" } else { "before" })
    }

    fn budget(&self) -> u64 {
        if self.clues().is_classic() { BUDGET } else { variant::search::BUDGET }
    }

    fn headline(&self) -> String {
        match (self.facts.verdict(), self.clues().classic()) {
            _ if self.state() == State::Empty => "No puzzle is loaded yet.".into(),
            _ if self.is_unfinished() => format!("{} so far.", self.facts.contents()),
            (None, _) if self.facts.plan.fault.is_some() => "This puzzle isn't whole.".into(),
            (None, _) if self.facts.is_unchecked() => "This puzzle is unchecked.".into(),
            (None, _) => "Checking the puzzle…".into(),
            (Some(Verdict::Unique), _) => "This puzzle has one solution.".into(),
            (Some(Verdict::Multiple), _) => "This puzzle has more than one solution.".into(),
            (Some(Verdict::None), _) => "This puzzle has no solution.".into(),
            (Some(Verdict::Clash), None) => "The clues clash.".into(),
            (Some(Verdict::Clash), Some(clues)) => match clues.clashing_cells() {
                cells if cells.len() > CLASHES_NAMED => format!("{} clues clash.", cells.len()),
                cells => format!("Clues clash: {}.", words::list(cells, "and")),
            },
        }
    }

    fn detail(&self) -> String {
        match (&self.mode, self.clues().classic().zip(self.facts.verdict())) {
            (Mode::Watching(watch), _) => self.activity(watch),
            (Mode::Answer, _) if self.facts.is_unique() => "The answer is on the board.".into(),
            (Mode::Answer, _) => "One of them is on the board.".into(),
            _ if self.is_blank() => {
                self.tool_help().unwrap_or("Press Load for a puzzle, or type in your own.").into()
            }
            (Mode::Clues, Some((clues, verdict))) => self.remark_on_classic(&clues, verdict),
            (Mode::Clues, None) => self.remark_on_variant(),
        }
    }

    /// Empty where the advice under it says all that there is to say.
    fn remark_on_classic(&self, clues: &Grid, verdict: Verdict) -> String {
        let has = format!("It has {}", self.facts.contents());
        match verdict {
            _ if self.is_unfinished() => {
                "Keep going. For now there is more than one solution.".into()
            }
            _ if matches!(self.advice(), Some(Advice::Suspects { .. } | Advice::Confirm(_))) => {
                String::new()
            }
            Verdict::Unique if clues.is_full() => "The grid is full, and correct.".into(),
            Verdict::Unique => {
                format!(
                    "{}. {}",
                    self.facts.contents(),
                    self.difficulty.map(status::rating_sentence).unwrap_or_default()
                )
            }
            Verdict::Multiple if clues.filled().len() < FEWEST_CLUES => {
                format!("{has}, and fewer than {FEWEST_CLUES} clues can never be enough.")
            }
            Verdict::Multiple => "A clue may be missing or mistyped.".into(),
            Verdict::None => "Check the entry against its source.".into(),
            Verdict::Clash => format!("{}.", clues.describe_clashes()),
        }
    }

    fn activity(&self, watch: &Watch) -> String {
        let moves = words::count(watch.recorded(), watch.noun());
        match (watch.playback(), &watch.run) {
            (None, Run::Search(_)) => "Searching…".into(),
            (None, Run::Logic(_)) => "Reasoning…".into(),
            _ if watch.is_at_end() => self.conclusion(watch, &moves),
            (Some(playback), _) if playback.is_playing() && playback.hurries() => {
                format!("Playing {moves}: slowly, then faster.")
            }
            (Some(playback), _) if playback.is_playing() => format!("Playing {moves}."),
            (Some(playback), _) if playback.is_waiting() => {
                "This step is a harder one. Press Play to go on.".into()
            }
            _ => "Paused. Press Play, or step through.".into(),
        }
    }

    fn conclusion(&self, watch: &Watch, moves: &str) -> String {
        let trials = watch.reasoning().map_or(0, |reasoning| reasoning.trials());
        match (watch.ending(), self.facts.verdict()) {
            (Some(Outcome::NoSolution), _) => format!("The search failed after {moves}."),
            (Some(Outcome::OverBudget), verdict) => {
                let answer = match verdict {
                    Some(Verdict::None) => " A faster solver proved that there is none.",
                    Some(_) => " A faster solver found the answer on the board.",
                    None => "",
                };
                let millions = self.budget() / MILLION;
                format!("Stopped at the budget of {millions} million moves.{answer}")
            }
            _ if trials > 0 => {
                format!("Solved in {moves}, {trials} by trial and error: logic here wasn't enough.")
            }
            (_, Some(Verdict::Unique) | None) => format!("Solved in {moves}."),
            _ => format!("Solved in {moves}. This is one of the solutions."),
        }
    }
}

/// The end of a search that found no solution. `advice` says which clue to check.
fn failure(last: &Moment, advice: &str) -> String {
    let at_once = last.dead_end.as_deref().filter(|_| last.counts.guesses == 0);
    format!("{}, so a clue is wrong. {advice}", at_once.unwrap_or("Every guess has failed"))
}
