//! The solver's page: entering a puzzle, mending it, and watching it being solved.

mod actions;
mod deep;
mod entering;
mod figures;
mod findings;
mod leads;
mod showing;
mod teaching;
#[cfg(test)]
mod tests;
mod wording;

use std::collections::VecDeque;

use super::{
    editor::Editor,
    entry::Entry,
    errand::{Errand, Errands, Ticket},
    facts::Facts,
    history::History,
    kit::Kit,
    link::Link,
    method::Method,
    playback::Playback,
    scenes::Aids,
    status::Notice,
    watch::Watch,
};
use crate::sudoku::{
    Clues, Grid,
    engine::Verdict,
    logic::{Difficulty, Level},
    search::Strategy,
    variant::{Genre, judging::Leads},
};
pub use actions::{Action, Saved};
use deep::Deep;
pub use figures::Figures;
pub use findings::{Advice, Findings};

/// No puzzle with fewer clues has just one solution.
const FEWEST_CLUES: usize = 17;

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

/// What the board shows.
enum Mode {
    Clues,
    Answer,
    Watching(Box<Watch>),
}

pub struct Desk {
    editor: Editor,
    mode: Mode,
    /// The verdict on the clues, and all that has been found out about them.
    facts: Facts,
    difficulty: Option<Difficulty>,
    deep: Deep,
    findings: Findings,
    /// The same, for a variant.
    leads: Option<Leads>,
    /// The clues are being typed in, so more may be coming.
    is_typing: bool,
    /// The id and the clues of the puzzle that came from the library, or went to it, last.
    stored: Option<(i64, Clues)>,

    /// What Load and New puzzle keep to.
    level: Option<Level>,
    genre: Genre,
    /// `None` until the visitor chooses.
    strategy: Option<Strategy>,
    by_logic: bool,
    aids: Aids,
    /// Where the speed dial was last put. It is forgotten between searching and logic.
    dial: Option<u8>,
    /// With reduced motion, nothing plays until it is asked to.
    is_calm: bool,

    errands: Errands,
    /// The library's ids of the puzzles loaded lately, which Load avoids.
    loaded: Vec<i64>,
    /// The first is on its way to the library, and the rest wait their turn.
    saving: VecDeque<Entry>,
    last_watch: Ticket,
    /// The result of the visitor's last action, shown until their next.
    notice: Option<Notice>,
}

impl Desk {
    pub fn new(entry: Entry, id: Option<i64>, kit: Option<Kit>) -> Self {
        Self {
            facts: Facts::new(entry.clues.clone(), kit),
            stored: id.map(|id| (id, entry.clues.clone())),
            editor: Editor::new(entry),
            mode: Mode::Clues,
            difficulty: None,
            deep: Deep::default(),
            findings: Findings::default(),
            leads: None,
            is_typing: false,

            level: None,
            genre: Genre::Classic,
            strategy: None,
            by_logic: false,
            aids: Aids::default(),
            dial: None,
            is_calm: false,
            errands: Errands::default(),
            loaded: id.into_iter().collect(),
            saving: VecDeque::new(),
            last_watch: Ticket::default(),
            notice: None,
        }
    }

    pub fn state(&self) -> State {
        match self.mode {
            Mode::Watching(_) => State::Watching,
            Mode::Clues if self.is_blank() => State::Empty,
            Mode::Clues | Mode::Answer => State::Puzzle,
        }
    }

    pub fn entry(&self) -> &Entry {
        self.editor.entry()
    }

    pub fn clues(&self) -> &Clues {
        self.editor.clues()
    }

    fn is_blank(&self) -> bool {
        self.clues().is_blank() || *self.clues() == self.genre.blank()
    }

    pub fn history(&self) -> &History<Entry> {
        &self.editor.history
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    pub fn side(&self) -> usize {
        self.clues().side()
    }

    pub fn can_solve(&self) -> bool {
        self.facts.plan.fault.is_none() && self.facts.verdict() != Some(Verdict::Clash)
    }

    pub fn genre(&self) -> Genre {
        self.genre
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    pub fn level(&self) -> Option<Level> {
        self.level
    }

    pub fn strategy(&self) -> Strategy {
        // On a killer, the usual one often takes millions of moves.
        let usual =
            if self.clues().is_classic() { Strategy::default() } else { Strategy::HiddenSingles };
        self.strategy.unwrap_or(usual)
    }

    pub fn method(&self) -> Method {
        // Logic knows only the classic rules.
        if self.by_logic && self.clues().is_classic() {
            Method::Logic
        } else {
            Method::Search(self.strategy())
        }
    }

    pub fn aids(&self) -> Aids {
        self.aids
    }

    pub fn watch(&self) -> Option<&Watch> {
        match &self.mode {
            Mode::Watching(watch) => Some(watch),
            Mode::Clues | Mode::Answer => None,
        }
    }

    pub fn playback(&self) -> Option<&Playback> {
        self.watch()?.playback()
    }

    pub fn errand(&self) -> Option<(Ticket, Errand)> {
        self.errands.current()
    }

    pub fn loaded(&self) -> &[i64] {
        &self.loaded
    }

    /// Whether there is slow work that Cancel would end.
    pub fn can_cancel(&self) -> bool {
        self.errand().is_some()
            || !self.saving.is_empty()
            || self.deep.sounding.is_some()
            || self.facts.tally().is_some()
            || self.watch().is_some_and(|watch| watch.playback().is_none())
    }

    /// The puzzle, without any spaces that are still round its title as it is typed.
    pub fn titled(&self) -> Entry {
        Entry { title: self.entry().title.trim().into(), ..self.entry().clone() }
    }

    /// A link to the puzzle, and to this moment of the run if there is one.
    pub fn link(&self) -> Link {
        let at = self.playback().map(Playback::position);
        let is_deep = at.is_some() && self.by_logic && self.deep.is_on;
        Link { method: at.map(|_| self.method()), at, is_deep, ..self.titled().into() }
    }

    /// The same, while a run is paused.
    pub fn resting_place(&self) -> Option<Link> {
        self.playback().filter(|playback| !playback.is_playing()).map(|_| self.link())
    }

    pub fn wanted_rating(&self) -> Option<Grid> {
        self.clues().classic().filter(|_| self.facts.is_unique() && self.difficulty.is_none())
    }

    pub fn wanted_diagnosis(&self) -> Option<Grid> {
        self.clues().classic().filter(|_| self.is_faulty() && !self.findings.is_diagnosed())
    }

    pub fn wanted_leads(&self) -> Option<Clues> {
        // With a cell left out of its cage, a change of sum would only make another puzzle.
        let has_gap = self.facts.plan.gaps.iter().any(|gap| !gap.cells.is_empty());
        let is_wanted =
            !self.clues().is_classic() && self.is_faulty() && self.leads.is_none() && !has_gap;
        is_wanted.then(|| self.clues().clone())
    }

    /// The clues, and the place among their solutions that the visitor has stepped to.
    pub fn wanted_solution(&self) -> Option<(Grid, usize)> {
        self.clues().classic().zip(self.findings.place())
    }

    pub fn wanted_save(&self) -> Option<&Entry> {
        self.saving.front()
    }

    /// Several solutions are only to be expected while clues are still coming.
    fn is_unfinished(&self) -> bool {
        let is_open = self.facts.verdict().is_none_or(|verdict| verdict == Verdict::Multiple);
        let is_slow = self.facts.tally().is_some() || self.facts.is_unchecked();
        self.is_typing && (is_open && !is_slow || self.editor.sketch.is_mid_sum())
    }

    fn is_faulty(&self) -> bool {
        !self.is_blank()
            && self.facts.verdict().is_some_and(|verdict| verdict != Verdict::Unique)
            && !self.is_unfinished()
    }
}
