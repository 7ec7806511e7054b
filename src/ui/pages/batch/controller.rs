//! Takes files through a worker job, a piece at a time.

use std::iter;

use leptos::{prelude::*, task::spawn_local};
use web_sys::{Blob, File};

use super::kept;
use crate::{
    model::{
        batch::{self, Action, Batch, Bookmark},
        loading::Ticket,
        storage::{read, write},
    },
    sudoku::survey::Study,
    ui::{
        calls, files, storage,
        store::Store,
        tasks::{self, Holder},
    },
    worker::{
        client::Job,
        protocol::{
            Advance, Arrange, Examine, Feed, Report, Settle, Summarise, Table, Totals, Work,
        },
    },
};

use crate::{model::status::Notice, ui::failure::Failure};

pub const LARGEST_MB: usize = 64;
const MEGABYTE: usize = 1 << 20;
const PIECE: usize = MEGABYTE / 8;
const REPORTED_AT_ONCE: usize = 4096;

#[derive(Clone, Copy)]
pub struct Controller {
    pub batch: Store<Batch>,
    pub job: Holder,
}

impl Controller {
    pub fn new() -> Self {
        let batch = Store::new(Batch::default());
        let page = Self { batch, job: Holder::new(batch.pick(Batch::ticket)) };
        Effect::new(move || {
            files::on_drop(move |files| page.open(files));
            storage::with(|storages| read(storages.tab, batch::KEY))
                .into_iter()
                .for_each(|mark| page.resume(mark));
        });
        let bookmark = batch.pick(Batch::bookmark);
        Effect::new(move || {
            if let Some(mark) = &*bookmark.read() {
                _ = storage::with(|storages| write(storages.tab, batch::KEY, mark));
            }
        });
        tasks::run_latest(batch.pick(Batch::wanted_study), move |(ticket, study)| async move {
            page.study(ticket, study).await.unwrap_or_else(|problem| page.fail(ticket, problem));
        });
        let edition = batch.pick(|batch| {
            batch.ticket().filter(|_| batch.has_results()).zip(Some(batch.edition()))
        });
        tasks::run_in_turn(edition, move |(ticket, _)| async move {
            page.act(match calls::held(page.job.ask(ticket, Summarise {}).await) {
                Ok(summary) => Action::Summarised(ticket, summary),
                Err(problem) => Action::Failed(ticket, problem.into()),
            });
        });
        page
    }

    pub fn act(self, action: Action) {
        self.batch.change(|batch| batch.apply(action));
    }

    pub fn fail(self, ticket: Ticket, problem: impl Into<Notice>) {
        self.act(Action::Failed(ticket, problem.into()));
    }

    pub fn open(self, files: Vec<File>) {
        self.start(
            files.iter().map(File::name).collect(),
            files.into_iter().map(Blob::from).collect(),
        );
    }

    pub fn open_sample(self) {
        let sample = files::blob("text/plain", [batch::sample().into()]);
        self.start(vec!["the sample".into()], sample.into_iter().collect());
    }

    fn start(self, names: Vec<String>, files: Vec<Blob>) {
        let id = js_sys::Date::now() as u64;
        self.act(Action::Open(Bookmark::new(id, names)));
        self.run(async move {
            if files.iter().map(Blob::size).sum::<f64>() > (LARGEST_MB * MEGABYTE) as f64 {
                return Err(Failure::TooLargeForBatch(LARGEST_MB));
            }
            let copies = files.clone();
            spawn_local(async move { _ = kept::keep(id, &copies).await });
            Ok(files)
        });
    }

    /// Checks again the files that this tab had open.
    fn resume(self, mark: Bookmark) {
        spawn_local(async move {
            let files = kept::recall(mark.id, mark.names.len()).await;
            if let Some(files) = files.filter(|_| self.batch.peek(Batch::is_waiting)) {
                self.act(Action::Open(mark));
                self.run(async { Ok(files) });
            }
        });
    }

    fn run(self, files: impl Future<Output = Result<Vec<Blob>, Failure>> + 'static) {
        let Some(ticket) = self.batch.peek(Batch::ticket) else { return };
        let check = async move { self.check(ticket, &files.await?).await };
        spawn_local(async move {
            self.act(match check.await {
                Ok(()) => Action::Finished(ticket),
                Err(problem) => Action::Failed(ticket, problem.into()),
            });
        });
    }

    /// The results that are listed, in their order and as far as they were counted.
    pub fn download(self, table: Table) {
        let wanted = |batch: &Batch| Some((batch.ticket()?, batch.bookmark()?, batch.total(None)));
        let Some((ticket, Bookmark { filter, order, names, .. }, among)) = self.batch.peek(wanted)
        else {
            return;
        };
        let (filter, name) = match table {
            Table::Results => (filter, "results.csv"),
            Table::Moves => (None, "moves.csv"),
        };
        let save = async move {
            let all = calls::held(self.job.ask(ticket, Arrange { filter, order, among }).await)?;
            let mut parts = Vec::new();
            // The first part is the header alone.
            for places in iter::once(Vec::new()).chain(all.chunks(REPORTED_AT_ONCE).map(Vec::from))
            {
                let call =
                    Report { table, has_header: parts.is_empty(), places, names: names.clone() };
                parts.push(calls::held(self.job.ask(ticket, call).await)?.into());
            }
            files::download(name, &files::spreadsheet(parts));
            Ok(())
        };
        spawn_local(async move {
            save.await.unwrap_or_else(|problem: Failure| self.fail(ticket, problem));
        });
    }

    /// Ends early, and without a fault, if the batch is cancelled or replaced.
    async fn check(self, ticket: Ticket, files: &[Blob]) -> Result<(), Failure> {
        let (all_bytes, mut bytes_read) = (files.iter().map(Blob::size).sum::<f64>().max(1.0), 0);
        for file in files {
            let size = file.size() as usize;
            for from in (0..size).step_by(PIECE).chain([size]) {
                let bytes = files::read(file, from, PIECE).await.ok_or(Failure::UnreadableFile)?;
                bytes_read += bytes.len();
                self.job.ask(ticket, Feed { bytes }).await?;
                self.work(ticket, bytes_read as f64 / all_bytes).await?;
                if !self.batch.peek(|batch| batch.is_working_on(ticket)) {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Solves all that has been fed.
    async fn work(self, ticket: Ticket, share_read: f64) -> Result<(), Failure> {
        let solver = Job::new();
        while self.batch.peek(|batch| batch.is_working_on(ticket)) {
            let most = self.batch.peek(|batch| batch.bookmark()?.cancelled_at);
            let Totals { counts, wrong_solutions, waiting, variant } =
                calls::held(self.job.ask(ticket, Work { most }).await)?;
            let done: usize = counts.iter().sum();
            let share_done = share_read * done as f64 / (done + waiting).max(1) as f64;
            self.act(Action::Counted { ticket, counts, wrong_solutions, share_done });
            if let Some(puzzle) = variant {
                let is_wanted = || self.batch.peek(|batch| batch.is_working_on(ticket));
                let answer = calls::solve_one_of_many(&solver, &puzzle, is_wanted).await?;
                self.job.ask(ticket, Settle { answer }).await?;
            } else if waiting == 0 {
                break;
            }
        }
        Ok(())
    }

    /// Takes the records to the worker that can study them, and their findings back.
    async fn study(self, ticket: Ticket, study: Study) -> Result<(), Failure> {
        let (examiner, mut findings) = (Job::new(), Vec::new());
        let id = self.batch.peek(Batch::bookmark).unwrap_or_default().id;
        loop {
            let (done, records) =
                calls::held(self.job.ask(ticket, Advance { study, findings }).await)?;
            self.act(Action::Studied(ticket, study, done));
            if records.is_empty() {
                return Ok(());
            }
            findings = match kept::recall_findings(id, study, done).await {
                Some(findings) => findings,
                None => {
                    let findings = examiner.ask(Examine { study, records }).await?;
                    kept::keep_findings(id, study, done, &findings).await;
                    findings
                }
            };
        }
    }
}
