//! A booklet to print: its puzzles, and how they are laid out.

mod sheets;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize, Serializer};

use super::{
    loading::{LoadFrom, PendingLoad, Ticket},
    status::Notice,
};
use crate::sudoku::{AnyPuzzle, TitledPuzzle, logic::Level, words};
pub use sheets::Sheet;

/// Holds this tab's booklet.
pub const KEY: &str = "ninefold.booklet";
pub const MOST_PUZZLES: usize = 200;
const MOST_UNDOS: usize = 100;
const REST_CANCELLED: &str = "The rest was cancelled.";
pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Paper {
    A4,
    Letter,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    pub title: String,
    pub per_page: usize,
    pub paper: Paper,
    pub has_answers: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    #[serde(rename = "entry")]
    titled: TitledPuzzle,
    /// `None` until it has been worked out.
    known: Option<Known>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Known {
    /// `None` unless the puzzle is known to have exactly one solution.
    pub solution: Option<Vec<u8>>,
    pub level: Option<Level>,
}

/// The part of a booklet that is stored, and so survives a reload.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contents {
    pub design: Design,
    items: Vec<Item>,
    /// The puzzles before each change, the latest last.
    #[serde(default, serialize_with = "only_the_latest")]
    history: Vec<Vec<Item>>,
}

/// A whole history could fill the browser's storage, and one step is enough to take back Clear.
fn only_the_latest<S: Serializer>(history: &[Vec<Item>], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(history.last())
}

pub enum Action {
    Arrive(Contents),
    Design(Design),
    BeginLoad(LoadFrom),
    Cancel,
    /// By its number, from 1.
    Remove(usize),
    Clear,
    /// Takes back the latest adding, removing or clearing.
    Undo,

    // The rest are not the visitor's doing.
    Loaded(Ticket, Vec<TitledPuzzle>),
    /// Something more has been asked for while the load is under way, and waits its turn.
    Queued,
    /// The load is over. The notices are its remarks on what was asked for.
    Finished(Ticket, Vec<Notice>),
    WorkedOut(AnyPuzzle, Result<Known, Notice>),
}

pub struct Booklet {
    pub contents: Contents,
    pub pending: PendingLoad,
    /// How many the load has added, and how many it has brought that were there already.
    added: usize,
    repeats: usize,
    notice: Option<Notice>,
}

impl Booklet {
    pub fn new() -> Self {
        let design =
            Design { title: String::new(), per_page: 4, paper: Paper::A4, has_answers: true };
        let contents = Contents { design, items: Vec::new(), history: Vec::new() };
        Self { contents, pending: PendingLoad::default(), added: 0, repeats: 0, notice: None }
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Arrive(contents) if PER_PAGE.contains(&contents.design.per_page) => {
                self.contents = contents
            }
            Action::Design(design) => self.contents.design = design,
            // A double tap begins only one load.
            Action::BeginLoad(source) if self.pending.ticket().is_none() => {
                self.pending.begin(source);
                (self.added, self.repeats, self.notice) = (0, 0, None);
            }
            Action::Queued => self.notice = Some(Notice::news("That comes next.")),
            Action::Cancel if self.pending.cancel() => {
                self.tell_added(&[Notice::news(REST_CANCELLED)])
            }
            Action::Remove(number) if (1..=self.count()).contains(&number) => {
                self.remember();
                self.contents.items.remove(number - 1);
                self.tell_changed(&format!("Removed puzzle {number}."));
            }
            Action::Clear if self.count() > 0 => {
                self.remember();
                self.contents.items.clear();
                self.tell_changed("Cleared.");
            }
            Action::Undo if let Some(before) = self.contents.history.pop() => {
                self.contents.items = before;
                self.tell_changed("Undone.");
            }
            Action::Loaded(ticket, entries) if self.pending.ticket() == Some(ticket) => {
                entries.into_iter().for_each(|titled| self.add(titled))
            }
            Action::Finished(ticket, remarks) if self.pending.finish(ticket) => {
                self.tell_added(&remarks)
            }
            Action::WorkedOut(puzzle, Ok(known)) => {
                let own =
                    self.contents.items.iter_mut().filter(|item| item.titled.puzzle == puzzle);
                own.for_each(|item| item.known = Some(known.clone()));
            }
            Action::WorkedOut(_, Err(problem)) => self.notice = Some(problem),
            _ => {}
        }
    }

    fn add(&mut self, titled: TitledPuzzle) {
        if self.has(&titled.puzzle) {
            self.repeats += 1;
        } else if self.room() > 0 {
            if self.added == 0 {
                self.remember();
            }
            self.contents.items.push(Item { titled, known: None });
            self.added += 1;
        }
    }

    fn remember(&mut self) {
        let Contents { items, history, .. } = &mut self.contents;
        history.push(items.clone());
        history.drain(..history.len().saturating_sub(MOST_UNDOS));
    }

    fn tell_changed(&mut self, news: &str) {
        let news =
            if self.pending.cancel() { format!("{news} {REST_CANCELLED}") } else { news.into() };
        self.notice = Some(Notice::news(news));
    }

    fn tell_added(&mut self, remarks: &[Notice]) {
        let full = if self.room() == 0 {
            format!(" A booklet holds at most {MOST_PUZZLES}.")
        } else {
            String::new()
        };
        let added = words::count(self.added as u64, "puzzle");
        let repeats = match self.repeats {
            0 => String::new(),
            count => format!(", and left out {}", words::count(count as u64, "repeat")),
        };
        let mut notice = Notice::news(format!("Added {added}{repeats}.{full}"));
        for remark in remarks {
            notice.text = format!("{} {}", notice.text, remark.text);
            notice.is_problem |= remark.is_problem;
        }
        self.notice = Some(notice);
    }

    pub fn count(&self) -> usize {
        self.contents.items.len()
    }

    pub fn room(&self) -> usize {
        MOST_PUZZLES.saturating_sub(self.count())
    }

    pub fn has(&self, puzzle: &AnyPuzzle) -> bool {
        self.contents.items.iter().any(|item| item.titled.puzzle == *puzzle)
    }

    pub fn can_undo(&self) -> bool {
        !self.contents.history.is_empty()
    }

    /// The next puzzle whose answer and level are wanted.
    pub fn wanted_answer(&self) -> Option<AnyPuzzle> {
        self.contents
            .items
            .iter()
            .find(|item| item.known.is_none())
            .map(|item| item.titled.puzzle.clone())
    }

    pub fn is_ready(&self) -> bool {
        self.count() > 0 && self.pending.ticket().is_none() && self.wanted_answer().is_none()
    }

    pub fn status(&self) -> Notice {
        let is_unsound =
            |item: &Item| item.known.as_ref().is_some_and(|known| known.solution.is_none());
        let numbers = (1..).zip(&self.contents.items).filter(|(_, item)| is_unsound(item));
        let unsound = match words::list(numbers.map(|(number, _)| number), "and") {
            none if none.is_empty() => none,
            numbers => format!(" No single solution was found for No. {numbers}."),
        };
        let [puzzles, pages] = [
            (self.count(), "puzzle"),
            (self.sheets().len() + usize::from(!self.rules().is_empty()), "page"),
        ]
        .map(|(count, noun)| words::count(count as u64, noun));
        let state = match self.count() {
            _ if self.pending.ticket().is_some() => {
                format!("Adding puzzles: {} so far…", self.added)
            }
            0 => "The booklet is empty. Add some puzzles.".into(),
            _ if !self.is_ready() => "Working out the answers and levels…".into(),
            _ => format!("The booklet has {puzzles} on {pages}.{unsound}"),
        };
        match &self.notice {
            Some(notice) => Notice { text: format!("{} {state}", notice.text), ..notice.clone() },
            None => Notice::news(state),
        }
    }
}
