//! One file on its way through the worker.

use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use crate::{
    ui::{
        files,
        follow::{Lease, RunId},
    },
    worker::{
        client::WorkerError,
        protocol::{Feed, Report, Totals, Work},
    },
};

pub const LARGEST: usize = 64 << 20;
const PIECE: usize = 128 << 10;

#[derive(Clone, PartialEq)]
pub enum Stage {
    Waiting,
    Working,
    Done,
    Cancelled,
    Failed(String),
}

#[derive(Clone, Copy)]
pub struct Job {
    lease: RwSignal<Option<Lease>>,
    pub name: RwSignal<String>,
    pub stage: RwSignal<Stage>,
    pub totals: RwSignal<Totals>,
    /// How much is done, in thousandths.
    pub progress: RwSignal<usize>,
}

impl Job {
    pub fn new() -> Self {
        Self {
            lease: RwSignal::new(None),
            name: RwSignal::default(),
            stage: RwSignal::new(Stage::Waiting),
            totals: RwSignal::default(),
            progress: RwSignal::new(0),
        }
    }

    pub fn id(self) -> Option<RunId> {
        self.lease.read().as_ref().map(|lease| lease.0)
    }

    pub fn done(self) -> usize {
        self.totals.get().kinds.iter().sum()
    }

    pub fn start(self, file: File) {
        let lease = Lease::take();
        let run = lease.0;
        self.lease.set(Some(lease));
        self.name.set(file.name());
        self.totals.set(Totals::default());
        self.progress.set(0);
        self.stage.set(Stage::Working);
        spawn_local(async move {
            let result = self.work(run, &file).await;
            if self.is_working_on(run) {
                self.stage.set(result.map_or_else(Stage::Failed, |()| Stage::Done));
            }
        });
    }

    fn is_working_on(self, run: RunId) -> bool {
        untrack(|| self.id() == Some(run) && self.stage.get() == Stage::Working)
    }

    async fn work(self, run: RunId, file: &File) -> Result<(), String> {
        if file.size() > LARGEST as f64 {
            return Err(format!(
                "This file is over {} MB, which is too much for a page. \
                 The command “ninefold solve FILE” takes any size.",
                LARGEST >> 20
            ));
        }
        let size = file.size() as usize;
        for from in (0..size).step_by(PIECE).chain([size]) {
            let bytes = files::read(file, from, PIECE).await.ok_or(files::UNREADABLE)?;
            if !self.is_working_on(run) {
                break;
            }
            let share_read = (from + bytes.len()) as f64 / size.max(1) as f64;
            drop(run.ask(Feed { bytes }));
            loop {
                let totals = run.ask(Work {}).await;
                if !self.is_working_on(run) {
                    return Ok(());
                }
                let totals = totals
                    .and_then(|totals| totals.ok_or(WorkerError::Crashed))
                    .map_err(|error| error.to_string())?;
                self.totals.set(totals);
                let done = untrack(|| self.done());
                let share_solved = done as f64 / (done + totals.waiting).max(1) as f64;
                self.progress.set((1000.0 * share_read * share_solved) as usize);
                if totals.waiting == 0 {
                    break;
                }
            }
        }
        Ok(())
    }

    pub fn download(self) {
        let Some(run) = self.id() else { return };
        spawn_local(async move {
            let (mut parts, mut from) = (Vec::new(), 0);
            while let Ok(Some((text, next))) = run.ask(Report { from }).await {
                if text.is_empty() {
                    return files::download("results.csv", &files::blob("text/csv", parts));
                }
                parts.push(text.into());
                from = next;
            }
        });
    }
}
