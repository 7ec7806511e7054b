//! Slow work and timers that last for as long as a model wants them.

use std::pin::pin;

use futures::future::{AbortHandle, Abortable, Either, FutureExt, LocalBoxFuture, select};
use gloo_timers::{callback::Interval, future::TimeoutFuture};
use leptos::{prelude::*, task::spawn_local};

use super::browser;
use crate::{
    model::loading::Ticket,
    worker::{
        client::{Job, WorkerError},
        protocol::{Call, Module},
    },
};

/// How long a page waits for more of its code. `public/jobs.js` waits as long for a worker's.
const CODE_PATIENCE_MS: u32 = 60_000;

/// Gives up on work that takes more than this many milliseconds.
pub async fn within<T>(limit_ms: u32, work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), TimeoutFuture::new(limit_ms)).await {
        Either::Left((done, _)) => Some(done),
        Either::Right(_) => None,
    }
}

/// Waits for a part of the page's code that is fetched on demand.
pub async fn fetched<T, E>(code: impl Future<Output = Result<T, E>>) -> Result<T, WorkerError> {
    within(CODE_PATIENCE_MS, code).await.and_then(Result::ok).ok_or(WorkerError::Unavailable)
}

/// Work under way. Dropping this ends it, and with it any worker job that it is waiting for.
pub struct Task(AbortHandle);

impl Task {
    fn start(work: LocalBoxFuture<'static, ()>) -> Self {
        let (handle, registration) = AbortHandle::new_pair();
        spawn_local(Abortable::new(work, registration).map(drop));
        Self(handle)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Works on what is wanted now. When that changes, the work on the old question is cancelled.
pub fn run_latest<Q, F>(wanted: Memo<Option<Q>>, work: impl Fn(Q) -> F + 'static)
where
    Q: Clone + Send + Sync + 'static,
    F: Future<Output = ()> + 'static,
{
    // An effect holds what it returned until it next runs.
    Effect::new(move |_: Option<Option<Task>>| {
        wanted.get().map(|question| Task::start(work(question).boxed_local()))
    });
}

/// Works on one question at a time, to its end, and then on the latest. Those that came and went
/// meanwhile are skipped, so fast playback never builds up a queue.
pub fn run_in_turn<Q, F>(wanted: Memo<Option<Q>>, work: impl Fn(Q) -> F + Copy + 'static)
where
    Q: Clone + PartialEq + Send + Sync + 'static,
    F: Future<Output = ()> + 'static,
{
    let is_busy = StoredValue::new(false);
    let catch_up = move || async move {
        let mut asked = None;
        while let Some(question) = wanted.try_get_untracked().flatten()
            && asked.as_ref() != Some(&question)
        {
            asked = Some(question.clone());
            work(question).await;
        }
        is_busy.try_set_value(false);
    };
    Effect::new(move || {
        if wanted.read().is_some() && !is_busy.get_value() {
            is_busy.set_value(true);
            spawn_local(catch_up().boxed_local());
        }
    });
}

/// While `is_running`, tells `tick` every so many milliseconds how many seconds have passed.
pub fn keep_time(
    is_running: Memo<bool>,
    period_ms: impl Fn() -> u32 + 'static,
    tick: impl Fn(f64) + Copy + 'static,
) {
    Effect::new(move |_: Option<Option<Interval>>| {
        let mut last = browser::seconds_now();
        let on_time = move || {
            let now = browser::seconds_now();
            tick(now - std::mem::replace(&mut last, now));
        };
        is_running.get().then(|| Interval::new(period_ms(), on_time))
    });
}

/// Something that is kept for as long as its ticket is the model's current one.
pub struct Ticketed<T> {
    ticket: Memo<Option<Ticket>>,
    kept: StoredValue<Option<(Ticket, T)>>,
}

impl<T> Clone for Ticketed<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Ticketed<T> {}

impl<T: Send + Sync + 'static> Ticketed<T> {
    pub fn new(ticket: Memo<Option<Ticket>>) -> Self {
        let this = Self { ticket, kept: StoredValue::new(None) };
        Effect::new(move || this.keep_only(ticket.get()));
        this
    }

    fn keep_only(self, wanted: Option<Ticket>) {
        self.kept.write_value().take_if(|(ticket, _)| Some(*ticket) != wanted);
    }
}

/// The worker job that holds one run or one file.
pub type Holder = Ticketed<Job>;

impl Holder {
    pub async fn ask<C: Call>(self, ticket: Ticket, call: C) -> Result<C::Reply, WorkerError> {
        self.ask_of(C::MODULE, ticket, call).await
    }

    pub async fn ask_of<C: Call>(
        self,
        module: Module,
        ticket: Ticket,
        call: C,
    ) -> Result<C::Reply, WorkerError> {
        if self.ticket.get_untracked() != Some(ticket) {
            return Err(WorkerError::Cancelled);
        }
        self.keep_only(Some(ticket));
        let reply = self
            .kept
            .write_value()
            .get_or_insert_with(|| (ticket, Job::new()))
            .1
            .ask_of(module, call);
        reply.await
    }
}

impl Ticketed<Task> {
    /// Starts the current ticket's work, unless that has been done.
    pub fn start<F: Future<Output = ()> + 'static>(self, work: impl FnOnce(Ticket) -> F) {
        if let Some(ticket) = self.ticket.get_untracked() {
            self.keep_only(Some(ticket));
            let start = || (ticket, Task::start(work(ticket).boxed_local()));
            self.kept.write_value().get_or_insert_with(start);
        }
    }
}
