//! The solver's page: entering a puzzle, mending it, and watching it being solved.
//!
//! [`SolverState`] is made of parts that each own their state. `actions` says how an action changes
//! them, `board` what they draw, and `wording` what they say.

mod actions;
mod board;
pub mod demo;
pub mod exact_rating;
mod figures;
mod guessing;
pub mod history_storage;
mod repairs;
mod running;
mod saving;
mod stepping;
mod supply;
#[cfg(test)]
mod tests;
mod viewer;
mod wording;

use super::{
    analysis::{AnalysisRequest, Detail, LiveAnalysis},
    editor::Editor,
    link::Link,
    playback::{Method, Playback, watch::Watch},
    status::Notice,
};
use crate::sudoku::{
    AnyPuzzle, PuzzleKind, TitledPuzzle, engine::Verdict, logic::Difficulty, search::Outcome,
    solutions::Solutions,
};
pub use actions::Action;
use exact_rating::{ExactRating, ExactRatings};
pub use figures::Figures;
use repairs::Repairs;
pub use repairs::{Advice, RepairButton, SuspectAdvice};
pub use saving::Saved;
use saving::Saving;
use supply::Supply;
use viewer::{View, Viewer};

/// What the page is laid out for. Each state has one primary button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Empty,
    Puzzle,
    Watching,
}

impl State {
    pub fn name(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Puzzle => "puzzle",
            Self::Watching => "watching",
        }
    }
}

pub struct SolverState {
    pub editor: Editor,
    pub analysis: LiveAnalysis,
    pub repairs: Repairs,
    pub exact_rating: ExactRating,
    pub exact_ratings: ExactRatings,
    pub viewer: Viewer,
    pub supply: Supply,
    pub saving: Saving,
    /// The visitor is making the puzzle up, so nothing in it is a slip and there is no source.
    pub is_setting: bool,
    /// The result of the visitor's last action, shown until their next.
    notice: Option<Notice>,
}

impl SolverState {
    /// `id` is the puzzle's id in the library, if it has one.
    pub fn new(titled: TitledPuzzle, id: Option<i64>) -> Self {
        let mut supply = Supply::default();
        supply.kind = PuzzleKind::of(&titled.puzzle);
        supply.note_from_library(id, &titled.puzzle);
        Self {
            analysis: LiveAnalysis::new(titled.puzzle.clone()),
            editor: Editor::new(titled),
            repairs: Repairs::default(),
            exact_rating: ExactRating::default(),
            exact_ratings: Vec::new(),
            viewer: Viewer::default(),
            supply,
            saving: Saving::default(),
            is_setting: false,
            notice: None,
        }
    }

    pub fn state(&self) -> State {
        match self.viewer.view {
            View::Run(_) => State::Watching,
            View::Clues if self.is_blank() => State::Empty,
            View::Clues | View::Answer => State::Puzzle,
        }
    }

    pub fn puzzle(&self) -> &AnyPuzzle {
        self.editor.puzzle()
    }

    /// The puzzle, without any spaces that are still round its title as it is typed.
    pub fn titled(&self) -> TitledPuzzle {
        let titled = self.editor.titled();
        TitledPuzzle { title: titled.title.trim().into(), ..titled.clone() }
    }

    pub fn method(&self) -> Method {
        self.viewer.method(self.puzzle())
    }

    pub fn watch(&self) -> Option<&Watch> {
        self.viewer.watch()
    }

    pub fn playback(&self) -> Option<&Playback> {
        self.watch()?.playback()
    }

    /// What is known of the solutions, if there are several and the page tells of them.
    pub fn solutions(&self) -> Option<&Solutions> {
        self.analysis.several_solutions().filter(|_| self.wanted_detail() >= Detail::Count)
    }

    pub fn can_solve(&self) -> bool {
        self.analysis.rules.fault.is_none() && self.analysis.verdict() != Some(Verdict::Clash)
    }

    /// Whether there is slow work that Cancel would end.
    pub fn can_cancel(&self) -> bool {
        self.supply.pending.ticket().is_some()
            || self.saving.wanted().is_some()
            || self.exact_rating.is_under_way()
            || self.analysis.tally().is_some()
            || self.viewer.is_recording()
    }

    pub fn shows_pad(&self) -> bool {
        match self.state() {
            State::Empty => true,
            State::Puzzle => self.editor.needs_pad || self.is_setting,
            State::Watching => false,
        }
    }

    /// Whether a search has just been watched to its solution, and had a guess that failed.
    pub fn offers_failed_guess(&self) -> bool {
        let is_solved =
            |watch: &&Watch| watch.ending() == Some(Outcome::Solved) && !self.is_steering();
        self.watch().filter(is_solved).is_some_and(|watch| watch.known_counts().backtracks > 0)
    }

    /// At the end of a steered run, its moves beside each strategy's.
    pub fn comparison(&self) -> Option<Vec<(&'static str, Option<String>)>> {
        let watch = self.watch().filter(|watch| watch.is_over())?;
        Some(watch.steering()?.comparison(watch.recorded()))
    }

    /// Whether the tools for drawing rules are on offer. Copying a classic has no need of them.
    pub fn has_tools(&self) -> bool {
        let is_meant = self.is_setting || self.supply.kind != PuzzleKind::Classic;
        is_meant || self.editor.sketch.is_drawing() || self.puzzle().classic().is_none()
    }

    /// The label of the button that asks for nested chains, when they would tell more.
    pub fn nested_chains_offer(&self) -> Option<&'static str> {
        let reasoning = self.playback().and(self.watch()).and_then(Watch::reasoning);
        let is_bound = self.analysis.difficulty().is_some_and(Difficulty::is_lower_bound);
        match self.state() {
            _ if self.can_cancel() || !self.analysis.is_unique() => None,
            State::Puzzle if is_bound && !self.exact_rating.is_done() => Some("Rate exactly"),
            State::Watching if reasoning?.trials() > 0 && !self.viewer.uses_nested_chains => {
                Some("Use nested chains")
            }
            _ => None,
        }
    }

    /// A link to the puzzle, and to this moment of the run if there is one.
    pub fn link(&self) -> Link {
        let (Some(watch), Some(playback)) = (self.watch(), self.playback()) else {
            return self.titled().into();
        };
        Link {
            method: Some(self.method()),
            guesses: watch.steering().map(|steering| steering.guesses.clone()),
            aids: self.viewer.aids,
            at: Some(playback.position()),
            is_deep: self.method() == Method::Logic && self.viewer.uses_nested_chains,
            ..self.titled().into()
        }
    }

    /// The same, but only while a run is paused.
    pub fn link_while_paused(&self) -> Option<Link> {
        self.playback().filter(|playback| !playback.is_playing()).map(|_| self.link())
    }

    pub fn wanted_analysis(&self) -> Option<AnalysisRequest> {
        self.analysis.wanted(self.wanted_detail()).filter(|_| !self.editor.sketch.is_mid_sum())
    }

    fn wanted_detail(&self) -> Detail {
        // With a cell left out of its cage, a change of sum would only make another puzzle.
        // Where most cells are in no cage, the setter meant that.
        let few = 1..self.puzzle().area() / 2;
        let has_gap = self.analysis.rules.gaps.iter().any(|gap| few.contains(&gap.count));
        match self.state() {
            _ if self.is_blank() || self.is_unfinished() => Detail::Verdict,
            // A count can be long, and would slow the run down.
            State::Watching if self.analysis.is_counting() => Detail::Verdict,
            _ if self.is_setting || has_gap => Detail::Count,
            _ => Detail::Diagnosis,
        }
    }

    pub fn wanted_exact_rating(&self) -> Option<AnyPuzzle> {
        self.exact_rating.is_under_way().then(|| self.puzzle().clone())
    }

    fn is_blank(&self) -> bool {
        self.puzzle().is_blank() || *self.puzzle() == self.supply.kind.blank()
    }

    /// Several solutions are only to be expected while the clues of a copy are still coming.
    fn is_unfinished(&self) -> bool {
        let is_open = self.analysis.verdict().is_none_or(|verdict| verdict == Verdict::Multiple);
        let is_slow = self.analysis.is_solving() && self.analysis.tally().is_some()
            || self.analysis.is_unchecked();
        self.editor.is_typing
            && !self.is_setting
            && (is_open && !is_slow || self.editor.sketch.is_mid_sum())
    }
}
