//! One search, recorded in the worker.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    sudoku::{
        Puzzle,
        search::{Frame, Strategy},
    },
    ui::follow::{Lease, RunId, follow_with},
    worker::{
        client::WorkerError,
        protocol::{Call, Progress, Record, Seek, Start},
    },
};

#[derive(Clone, Copy)]
pub struct Run {
    lease: RwSignal<Option<Lease>>,
    progress: RwSignal<Option<Progress>>,
    /// While it is being recorded, the moves to stop at.
    goal: StoredValue<Option<u64>>,
}

impl Run {
    pub fn new() -> Self {
        Self {
            lease: RwSignal::new(None),
            progress: RwSignal::new(None),
            goal: StoredValue::new(None),
        }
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

    /// Replaces any earlier run with one that has no move recorded.
    pub fn start(self, puzzle: Puzzle, strategy: Strategy) {
        let lease = Lease::take();
        drop(lease.0.ask(Start { puzzle, strategy }));
        self.lease.set(Some(lease));
        self.progress.set(Some(Progress::default()));
        self.goal.set_value(None);
    }

    /// Records until there are `goal` moves or the run ends, and then calls `done`, unless it was
    /// cancelled or replaced. If it is being recorded already, this only changes the goal.
    pub fn record_to(self, goal: u64, done: impl FnOnce(Result<Progress, WorkerError>) + 'static) {
        let is_short =
            |progress: Progress, goal| progress.outcome.is_none() && progress.counts.moves() < goal;
        let (Some(run), Some(progress)) = untrack(|| (self.id(), self.progress())) else { return };
        if !is_short(progress, goal) || self.goal.write_value().replace(goal).is_some() {
            return;
        }
        spawn_local(async move {
            loop {
                let reply = run.ask(Record {}).await;
                if untrack(|| self.id()) != Some(run) {
                    return;
                }
                let Ok(Some(progress)) = reply else {
                    self.cancel();
                    return done(Err(reply.err().unwrap_or(WorkerError::Crashed)));
                };
                self.progress.set(Some(progress));
                if !is_short(progress, self.goal.get_value().unwrap_or(0)) {
                    self.goal.set_value(None);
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
        self.follow(move || Some(Seek { at: at()? }))
    }

    /// The worker's latest reply to a question about this run. It is never about another run.
    pub fn follow<C, T>(
        self,
        question: impl Fn() -> Option<C> + Send + Sync + 'static,
    ) -> Memo<Option<T>>
    where
        C: Call<Reply = Option<T>> + Clone + PartialEq + Send + Sync + 'static,
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        let answered =
            follow_with(move || Some((self.id()?, question()?)), |(run, call)| run.ask(call));
        Memo::new(move |_| {
            let ((run, _), reply) = answered.get()?;
            reply.filter(|_| Some(run) == self.id())
        })
    }
}
