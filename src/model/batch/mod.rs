//! Checking files of puzzles, and paging through their results. The results stay in the worker.

pub mod charts;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{loading::Ticket, status::Notice};
use crate::sudoku::{
    classics,
    survey::{Order, OutcomeCounts, RecordFilter, RecordOutcome, Study, Summary},
    words,
};

/// Holds this tab's bookmark.
pub const KEY: &str = "ninefold.batch";

const PAGE: usize = 50;
const STUDIES: usize = 3;
/// How many times the charts and the list are refreshed during a study.
const UPDATES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
enum Stage {
    #[default]
    Waiting,
    Working,
    Done,
    Cancelled,
    Failed(Notice),
}

/// What a tab stores, besides the files, to return to the same page of results.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    /// Names the kept copy of the files.
    pub id: u64,
    pub names: Vec<String>,
    /// The kind of result that is listed, if it is only one.
    pub filter: Option<RecordFilter>,
    first_listed: usize,
    /// How many records had been checked when Cancel was pressed.
    pub cancelled_at: Option<usize>,
    #[serde(default)]
    pub order: Order,
    /// The studies that have been asked for, in that order.
    #[serde(default)]
    studies: Vec<Study>,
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
    Filter(Option<RecordFilter>),
    /// An order that needs a study asks for it.
    Sort(Order),
    Study(Study),
    /// How many records the study has covered so far.
    Studied(Ticket, Study, usize),
    Summarised(Ticket, Summary),
    PreviousPage,
    NextPage,
    Counted {
        ticket: Ticket,
        counts: OutcomeCounts,
        wrong_solutions: usize,
        share_done: f64,
    },
    Finished(Ticket),
    Failed(Ticket, Notice),
}

#[derive(Default)]
pub struct Batch {
    ticket: Ticket,
    mark: Bookmark,
    stage: Stage,
    counts: OutcomeCounts,
    wrong_solutions: usize,
    share_checked: f64,
    /// For each study, the records that it has been through.
    studied: [usize; STUDIES],
    pub summary: Summary,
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
            Action::Cancel => self
                .mark
                .studies
                .retain(|&study| self.studied[study as usize] >= self.counts.iter().sum()),
            Action::Sort(order) => {
                (self.mark.order, self.mark.first_listed) = (order, 0);
                match order {
                    Order::Easiest | Order::Hardest => self.study(Study::Ratings),
                    Order::Grouped => self.study(Study::Equivalents),
                    _ => {}
                }
            }
            Action::Study(Study::Equivalents) => self.apply(Action::Sort(Order::Grouped)),
            Action::Study(study) => self.study(study),
            Action::Studied(ticket, study, done) if ticket == self.ticket => {
                self.studied[study as usize] = done
            }
            Action::Summarised(ticket, summary) if ticket == self.ticket => self.summary = summary,
            Action::Filter(kind) => (self.mark.filter, self.mark.first_listed) = (kind, 0),
            Action::PreviousPage => {
                self.mark.first_listed = self.mark.first_listed.saturating_sub(PAGE)
            }
            Action::NextPage if self.has_next_page() => self.mark.first_listed += PAGE,
            Action::Counted { ticket, counts, wrong_solutions, share_done }
                if self.is_working_on(ticket) =>
            {
                self.wrong_solutions = wrong_solutions;
                (self.counts, self.share_checked) = (counts, share_done);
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

    fn study(&mut self, study: Study) {
        self.mark.studies.extend(self.can_study(study).then_some(study));
    }

    pub fn can_study(&self, study: Study) -> bool {
        !self.mark.studies.contains(&study)
    }

    /// Studies wait for the verdicts, and for each other.
    pub fn wanted_study(&self) -> Option<(Ticket, Study)> {
        let mut unfinished = self
            .mark
            .studies
            .iter()
            .filter(|&&study| self.studied[study as usize] < self.total(None));
        self.ticket().filter(|_| !self.is_working()).zip(unfinished.next().copied())
    }

    /// A value that changes whenever the studies have made enough progress to be shown again.
    pub fn edition(&self) -> [usize; STUDIES] {
        let is_under_way = self.wanted_study().is_some();
        self.studied.map(|done| {
            if is_under_way { done * UPDATES / self.total(None).max(1) } else { done + UPDATES }
        })
    }

    /// Such as "This covers the first 50 records." Empty if the study is done, `None` if not begun.
    pub fn coverage(&self, study: Study) -> Option<String> {
        match self.studied[study as usize] {
            0 => None,
            done if done >= self.total(None) => Some(String::new()),
            done => Some(format!("This covers the first {}.", words::count(done as u64, "record"))),
        }
    }

    /// The finished fraction of the work under way, if there is any.
    pub fn progress(&self) -> Option<f64> {
        let studied = self
            .wanted_study()
            .map(|(_, study)| self.studied[study as usize] as f64 / self.total(None) as f64);
        studied.or(self.is_working().then_some(self.share_checked))
    }

    /// The ticket of the batch whose results the worker holds.
    pub fn ticket(&self) -> Option<Ticket> {
        (!matches!(self.stage, Stage::Waiting | Stage::Failed(_))).then_some(self.ticket)
    }

    pub fn bookmark(&self) -> Option<Bookmark> {
        (!self.is_waiting()).then(|| self.mark.clone())
    }

    pub fn filter(&self) -> Option<RecordFilter> {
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
    pub fn total(&self, filter: Option<RecordFilter>) -> usize {
        match filter {
            None => self.counts.iter().sum(),
            Some(RecordFilter::With(outcome)) => self.counts[outcome as usize],
            Some(RecordFilter::WrongSolution) => self.wrong_solutions,
            Some(RecordFilter::Copy) => self.summary.grouped - self.summary.groups,
        }
    }

    /// The rarer totals are shown only if there are any, or they have been looked for.
    pub fn offers(&self, filter: Option<RecordFilter>) -> bool {
        match filter {
            Some(RecordFilter::Copy) => self.coverage(Study::Equivalents).is_some(),
            Some(RecordFilter::WrongSolution | RecordFilter::With(RecordOutcome::Unchecked)) => {
                self.total(filter) > 0
            }
            _ => true,
        }
    }

    /// Whether all that was asked for has come.
    pub fn is_settled(&self) -> bool {
        self.has_results() && self.progress().is_none()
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
            _ if let Some((_, study)) = self.wanted_study() => Notice::news(match study {
                Study::Ratings => format!("Rating {name}…"),
                Study::Equivalents => format!("Looking for equivalents in {name}…"),
                Study::Strategies => format!("Running the strategies over {name}…"),
            }),
            Stage::Waiting => Notice::news("No file is open yet."),
            Stage::Working => Notice::news(format!("Checking {name}…")),
            Stage::Done => Notice::news(format!("Checked {records} in {name}.")),
            Stage::Cancelled => Notice::news(format!("Cancelled after {records} of {name}.")),
            Stage::Failed(problem) => problem.clone(),
        }
    }
}

/// The famous puzzles, and a spoiled copy of one for each outcome that the page tells apart.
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
                counts: [unique, 2, 0, 0, 0, 0],
                wrong_solutions: 0,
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
        batch.apply(Action::Filter(Some(RecordFilter::With(RecordOutcome::Multiple))));
        assert_eq!((batch.listed(), &*batch.download_label()), (0..2, "Download the 2 listed"));
    }

    #[test]
    fn studies_wait_their_turn_and_one_that_is_cancelled_keeps_what_it_found() {
        let mut batch = Batch::default();
        batch.apply(Action::Open(Bookmark::new(1, vec!["a.txt".into()])));
        let ticket = batch.ticket;
        batch.apply(Action::Counted {
            ticket,
            counts: [9, 0, 0, 0, 0, 0],
            wrong_solutions: 0,
            share_done: 1.0,
        });
        batch.apply(Action::Sort(Order::Hardest));
        assert_eq!(batch.wanted_study(), None);
        batch.apply(Action::Finished(ticket));
        batch.apply(Action::Study(Study::Strategies));
        assert_eq!(batch.status().text, "Rating a.txt…");
        batch.apply(Action::Studied(ticket, Study::Ratings, 9));
        batch.apply(Action::Studied(ticket, Study::Strategies, 3));
        assert_eq!(batch.wanted_study(), Some((ticket, Study::Strategies)));
        batch.apply(Action::Cancel);
        assert_eq!(batch.coverage(Study::Strategies).unwrap(), "This covers the first 3 records.");
        assert_eq!(
            [Study::Ratings, Study::Strategies].map(|study| batch.can_study(study)),
            [false, true]
        );
    }

    #[test]
    fn the_sample_has_every_kind_of_result() {
        let verdict = |record: formats::Record| Some(engine::solve(record.classic()?).verdict);
        let verdicts: Vec<_> =
            formats::read(sample().as_bytes()).into_iter().map(verdict).collect();
        let counts = [Verdict::Unique, Verdict::Multiple, Verdict::None, Verdict::Clash].map(Some);
        assert_eq!(verdicts[classics::ALL.len() - 1..], [&counts[..], &[None]].concat());
    }
}
