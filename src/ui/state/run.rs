//! One search, recorded in the worker.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    sudoku::{
        Puzzle,
        search::{Frame, Strategy},
    },
    worker::{
        client::{Lease, WorkerError, ask, follow},
        protocol::{Call, Progress, Record, RunId, Seek, Start},
    },
};

#[derive(Clone, Copy)]
pub struct Run {
    lease: RwSignal<Option<Lease>>,
    progress: RwSignal<Option<Progress>>,
}

impl Run {
    pub fn new() -> Self {
        Self { lease: RwSignal::new(None), progress: RwSignal::new(None) }
    }

    pub fn id(self) -> Option<RunId> {
        self.lease.read().as_ref().map(|lease| lease.0)
    }

    /// `None` when there is no run.
    pub fn progress(self) -> Option<Progress> {
        self.progress.get()
    }

    /// The progress, once all of the run is recorded.
    pub fn finished(self) -> Option<Progress> {
        self.progress().filter(|progress| progress.outcome.is_some())
    }

    pub fn is_recording(self) -> bool {
        self.progress().is_some_and(|progress| progress.outcome.is_none())
    }

    /// Replaces any earlier run. `done` is not called if this one is cancelled or replaced.
    pub fn start(
        self,
        puzzle: Puzzle,
        strategy: Strategy,
        done: impl FnOnce(Result<Progress, WorkerError>) + 'static,
    ) {
        let lease = Lease::take();
        let run = lease.0;
        self.lease.set(Some(lease));
        self.progress.set(Some(Progress::default()));
        drop(ask(Start { run, puzzle, strategy }));
        spawn_local(async move {
            loop {
                let reply = ask(Record { run }).await;
                if untrack(|| self.id()) != Some(run) {
                    return;
                }
                let Ok(Some(progress)) = reply else {
                    self.cancel();
                    return done(Err(WorkerError));
                };
                self.progress.set(Some(progress));
                if progress.outcome.is_some() {
                    return done(Ok(progress));
                }
            }
        });
    }

    pub fn cancel(self) {
        self.lease.set(None);
        self.progress.set(None);
    }

    /// The board after `at` moves, a moment after `at` changes.
    pub fn frame(
        self,
        at: impl Fn() -> Option<u64> + Send + Sync + 'static,
    ) -> Memo<Option<Frame>> {
        self.follow(move |run| Some(Seek { run, at: at()? }), |seek| seek.run)
    }

    /// The worker's latest reply to a question about this run. It is never about another run.
    pub fn follow<C, T>(
        self,
        question: impl Fn(RunId) -> Option<C> + Send + Sync + 'static,
        subject: fn(&C) -> RunId,
    ) -> Memo<Option<T>>
    where
        C: Call<Reply = Option<T>> + Clone + PartialEq + Send + Sync + 'static,
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        let answered = follow(move || question(self.id()?));
        Memo::new(move |_| {
            let (call, reply) = answered.get()?;
            reply.filter(|_| Some(subject(&call)) == self.id())
        })
    }
}
