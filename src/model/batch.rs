//! Checking files of puzzles, and paging through their results. The results stay in the worker.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{errand::Ticket, status::Notice};
use crate::sudoku::{classics, words};

/// Holds this tab's bookmark.
pub const KEY: &str = "ninefold.batch";
/// The kinds of result: the four verdicts in order, records that can't be read, and variants that
/// ran out of time. Each has its name and its label.
pub const KINDS: [(&str, &str); 6] = [
    ("unique", "One solution"),
    ("multiple", "Several solutions"),
    ("none", "No solution"),
    ("clash", "Clash"),
    ("unreadable", "Unreadable"),
    ("unknown", "Unchecked"),
];
pub const UNCHECKED: usize = KINDS.len() - 1;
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

/// All that it takes, with the files, to come back to the same page of the same results.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    /// Names the kept copy of the files.
    pub id: u64,
    pub names: Vec<String>,
    /// The kind of result that is listed, if it is only one.
    pub filter: Option<usize>,
    first_listed: usize,
    /// How many records had been checked then.
    pub cancelled_at: Option<usize>,
}

impl Bookmark {
    pub fn new(id: u64, names: Vec<String>) -> Self {
        Self { id, names, ..Self::default() }
    }
}

pub enum Action {
    Open(Bookmark),
    Cancel,
    /// Lists one kind of result, or all.
    Filter(Option<usize>),
    PreviousPage,
    NextPage,
    Counted {
        ticket: Ticket,
        kinds: [usize; KINDS.len()],
        share_done: f64,
    },
    Finished(Ticket),
    Failed(Ticket, String),
}

#[derive(Default)]
pub struct Batch {
    ticket: Ticket,
    mark: Bookmark,
    stage: Stage,
    kinds: [usize; KINDS.len()],
    pub share_done: f64,
}

impl Batch {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Open(mark) => {
                let ticket = self.ticket.renew();
                *self = Self { ticket, mark, stage: Stage::Working, ..Self::default() };
            }
            Action::Cancel if self.is_working() => {
                (self.stage, self.mark.cancelled_at) = (Stage::Cancelled, Some(self.total(None)));
            }
            Action::Filter(kind) => (self.mark.filter, self.mark.first_listed) = (kind, 0),
            Action::PreviousPage => {
                self.mark.first_listed = self.mark.first_listed.saturating_sub(PAGE)
            }
            Action::NextPage if self.has_next_page() => self.mark.first_listed += PAGE,
            Action::Counted { ticket, kinds, share_done } if self.is_working_on(ticket) => {
                (self.kinds, self.share_done) = (kinds, share_done);
                if self.mark.cancelled_at == Some(self.total(None)) {
                    self.stage = Stage::Cancelled;
                }
            }
            Action::Finished(ticket) if self.is_working_on(ticket) => self.stage = Stage::Done,
            Action::Failed(ticket, problem) if ticket == self.ticket => {
                self.stage = Stage::Failed(problem)
            }
            _ => {}
        }
    }

    /// Of the batch whose results the worker holds.
    pub fn ticket(&self) -> Option<Ticket> {
        (!matches!(self.stage, Stage::Waiting | Stage::Failed(_))).then_some(self.ticket)
    }

    pub fn bookmark(&self) -> Option<Bookmark> {
        (!self.is_waiting()).then(|| self.mark.clone())
    }

    pub fn filter(&self) -> Option<usize> {
        self.mark.filter
    }

    pub fn is_waiting(&self) -> bool {
        self.stage == Stage::Waiting
    }

    pub fn is_working(&self) -> bool {
        self.stage == Stage::Working
    }

    pub fn is_working_on(&self, ticket: Ticket) -> bool {
        self.is_working() && ticket == self.ticket
    }

    pub fn has_results(&self) -> bool {
        self.ticket().is_some() && self.total(None) > 0
    }

    /// The results of one kind, or of all.
    pub fn total(&self, kind: Option<usize>) -> usize {
        kind.map_or_else(
            || self.kinds.iter().sum(),
            |kind| self.kinds.get(kind).copied().unwrap_or(0),
        )
    }

    /// The places, among the results that pass the filter, of those on this page.
    pub fn listed(&self) -> Range<usize> {
        let end = self.total(self.filter()).min(self.mark.first_listed + PAGE);
        self.mark.first_listed.min(end)..end
    }

    pub fn has_next_page(&self) -> bool {
        self.listed().end < self.total(self.filter())
    }

    /// "51 to 100 of 2,000".
    pub fn place(&self) -> String {
        let Range { start, end } = self.listed();
        let [first, last, all] =
            [start + 1, end, self.total(self.filter())].map(|count| words::number(count as u64));
        if start == end {
            "None of this kind".into()
        } else {
            format!("{first} to {last} of {all}")
        }
    }

    /// A file's name, if there are several to tell apart.
    pub fn name_of(&self, file: usize) -> Option<String> {
        self.mark.names.get(file).filter(|_| self.mark.names.len() > 1).cloned()
    }

    pub fn download_label(&self) -> String {
        match self.filter() {
            None => "Download results".into(),
            kind => format!("Download the {} listed", words::number(self.total(kind) as u64)),
        }
    }

    pub fn status(&self) -> Notice {
        let records = words::count(self.total(None) as u64, "record");
        let name = match &self.mark.names[..] {
            [only] => only.clone(),
            several => format!("{} files", several.len()),
        };
        match &self.stage {
            Stage::Waiting => Notice::news("No file is open yet."),
            Stage::Working => Notice::news(format!("Checking {name}…")),
            Stage::Done => Notice::news(format!("Checked {records} in {name}.")),
            Stage::Cancelled => Notice::news(format!("Cancelled after {records} of {name}.")),
            Stage::Failed(problem) => Notice::problem(problem),
        }
    }
}

/// The classics, and one of them spoiled in each way that the page tells apart.
pub fn sample() -> String {
    let sound = classics::ALL
        .iter()
        .map(|classic| format!("{} {}\n", classic.clues().dotted(), classic.title));
    let clues = classics::WIKIPEDIA.clues().dotted();
    let (first_row, rest) = clues.split_at(9);
    let spoiled = [
        format!("{}{} Two rows are missing\n", ".".repeat(18), &rest[9..]),
        format!("{}{rest} One clue is mistyped\n", first_row.replace('5', "1")),
        format!("{}{rest} One clue is there twice\n", first_row.replace('5', "3")),
        format!("{}\n", &clues[1..]),
    ];
    sound.chain(spoiled).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{
        engine::{self, Verdict},
        formats,
    };

    #[test]
    fn a_cancelled_batch_keeps_its_totals_and_pages_and_comes_back_to_them() {
        let mut batch = Batch::default();
        let count = |batch: &mut Batch, unique| {
            batch.apply(Action::Counted {
                ticket: batch.ticket,
                kinds: [unique, 2, 0, 0, 0, 0],
                share_done: 0.5,
            });
        };
        batch.apply(Action::Open(Bookmark::new(1, vec!["a.txt".into()])));
        count(&mut batch, 70);
        batch.apply(Action::Cancel);
        count(&mut batch, 90);
        batch.apply(Action::Finished(batch.ticket));
        (0..3).for_each(|_| batch.apply(Action::NextPage));
        let shown = |batch: &Batch| [batch.status().text, batch.place()];
        assert_eq!(shown(&batch), ["Cancelled after 72 records of a.txt.", "51 to 72 of 72"]);

        let mut again = Batch::default();
        again.apply(Action::Open(batch.bookmark().unwrap()));
        [30, 70].into_iter().for_each(|unique| count(&mut again, unique));
        assert_eq!(shown(&again), shown(&batch));
        batch.apply(Action::Filter(Some(1)));
        assert_eq!((batch.listed(), &*batch.download_label()), (0..2, "Download the 2 listed"));
    }

    #[test]
    fn the_sample_has_every_kind_of_result() {
        let verdict = |record: formats::Record| Some(engine::solve(&record.clues.ok()?).verdict);
        let verdicts: Vec<_> =
            formats::read(sample().as_bytes()).into_iter().map(verdict).collect();
        let kinds = [Verdict::Unique, Verdict::Multiple, Verdict::None, Verdict::Clash].map(Some);
        assert_eq!(verdicts[classics::ALL.len() - 1..], [&kinds[..], &[None]].concat());
    }
}
