//! Checking a file of puzzles, and paging through its results. The results stay in the worker.

use std::ops::Range;

use super::{errand::Ticket, status::Notice};
use crate::sudoku::words;

/// The kinds of result: the four verdicts in order, then records that can't be read.
pub const KINDS: [&str; 5] =
    ["One solution", "Several solutions", "No solution", "Clash", "Unreadable"];
const PAGE: usize = 50;

#[derive(Clone, Debug, Default, PartialEq)]
enum Stage {
    #[default]
    Waiting,
    Working,
    Done,
    Cancelled,
    Failed(String),
}

pub enum Action {
    /// Starts on the file with this name.
    Open(String),
    Cancel,
    /// Lists one kind of result, or all.
    Filter(Option<usize>),
    PreviousPage,
    NextPage,
    Counted {
        file: Ticket,
        kinds: [usize; KINDS.len()],
        share_done: f64,
    },
    Finished(Ticket),
    Failed(Ticket, String),
}

#[derive(Default)]
pub struct Batch {
    ticket: Ticket,
    name: String,
    stage: Stage,
    kinds: [usize; KINDS.len()],
    pub share_done: f64,
    pub filter: Option<usize>,
    first_listed: usize,
}

impl Batch {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Open(name) => {
                let ticket = self.ticket.renew();
                *self = Self { ticket, name, stage: Stage::Working, ..Self::default() };
            }
            Action::Cancel if self.stage == Stage::Working => self.stage = Stage::Cancelled,
            Action::Filter(kind) => (self.filter, self.first_listed) = (kind, 0),
            Action::PreviousPage => self.first_listed = self.first_listed.saturating_sub(PAGE),
            Action::NextPage if self.has_next_page() => self.first_listed += PAGE,
            Action::Counted { file, kinds, share_done } if self.is_working_on(file) => {
                (self.kinds, self.share_done) = (kinds, share_done);
            }
            Action::Finished(file) if self.is_working_on(file) => self.stage = Stage::Done,
            Action::Failed(file, problem) if file == self.ticket => {
                self.stage = Stage::Failed(problem)
            }
            _ => {}
        }
    }

    /// The file whose results the worker holds.
    pub fn file(&self) -> Option<Ticket> {
        (!matches!(self.stage, Stage::Waiting | Stage::Failed(_))).then_some(self.ticket)
    }

    pub fn is_working(&self) -> bool {
        self.stage == Stage::Working
    }

    pub fn is_working_on(&self, file: Ticket) -> bool {
        self.is_working() && file == self.ticket
    }

    pub fn has_results(&self) -> bool {
        self.file().is_some() && self.total(None) > 0
    }

    /// The results of one kind, or of all.
    pub fn total(&self, kind: Option<usize>) -> usize {
        kind.map_or_else(|| self.kinds.iter().sum(), |kind| self.kinds[kind])
    }

    /// The places, among the results that pass the filter, of those on this page.
    pub fn listed(&self) -> Range<usize> {
        self.first_listed..self.total(self.filter).min(self.first_listed + PAGE)
    }

    pub fn has_next_page(&self) -> bool {
        self.listed().end < self.total(self.filter)
    }

    /// "51 to 100 of 2,000".
    pub fn place(&self) -> String {
        let Range { start, end } = self.listed();
        let [first, last, all] =
            [start + 1, end, self.total(self.filter)].map(|count| words::number(count as u64));
        if end == 0 { "None of this kind".into() } else { format!("{first} to {last} of {all}") }
    }

    pub fn status(&self) -> Notice {
        let (name, records) = (&self.name, words::count(self.total(None) as u64, "record"));
        match &self.stage {
            Stage::Waiting => Notice::news("No file is open yet."),
            Stage::Working => Notice::news(format!("Checking {name}…")),
            Stage::Done => Notice::news(format!("Checked {records} in {name}.")),
            Stage::Cancelled => Notice::news(format!("Cancelled after {records} of {name}.")),
            Stage::Failed(problem) => Notice::problem(problem),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cancelled_file_keeps_its_totals_and_pages() {
        let mut batch = Batch::default();
        batch.apply(Action::Open("a.txt".into()));
        let file = batch.file().unwrap();
        let counted =
            |unique| Action::Counted { file, kinds: [unique, 2, 0, 0, 0], share_done: 0.5 };
        for action in [counted(70), Action::Cancel, counted(90), Action::Finished(file)] {
            batch.apply(action);
        }
        assert_eq!(batch.status().text, "Cancelled after 72 records of a.txt.");
        (0..3).for_each(|_| batch.apply(Action::NextPage));
        assert_eq!(batch.place(), "51 to 72 of 72");
        batch.apply(Action::Filter(Some(1)));
        assert_eq!(batch.listed(), 0..2);
    }
}
