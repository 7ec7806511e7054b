//! Signals that follow a worker's replies, and jobs that signals can name.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use leptos::{prelude::*, task::spawn_local};

use crate::worker::{
    client::{Job, WorkerError, ask},
    protocol::Call,
};

thread_local!(static JOBS: RefCell<BTreeMap<RunId, Job>> = RefCell::default());

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RunId(u32);

impl RunId {
    pub fn ask<C: Call>(self, call: C) -> impl Future<Output = Result<C::Reply, WorkerError>> {
        let reply = JOBS.with_borrow(|jobs| Some(jobs.get(&self)?.ask(call)));
        async move { reply.ok_or(WorkerError::Cancelled)?.await }
    }
}

/// Owns the job that its id names.
pub struct Lease(pub RunId);

impl Lease {
    pub fn take() -> Self {
        thread_local!(static LAST: Cell<u32> = const { Cell::new(0) });
        LAST.set(LAST.get() + 1);
        let run = RunId(LAST.get());
        JOBS.with_borrow_mut(|jobs| jobs.insert(run, Job::new()));
        Self(run)
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        JOBS.with_borrow_mut(|jobs| jobs.remove(&self.0));
    }
}

/// Keeps a signal holding the latest call that was answered, with its reply.
pub fn follow<C>(
    question: impl Fn() -> Option<C> + Send + Sync + 'static,
) -> ReadSignal<Option<(C, C::Reply)>>
where
    C: Call + Clone + PartialEq + Send + Sync + 'static,
    C::Reply: Send + Sync,
{
    follow_with(question, ask)
}

/// One call is under way at a time. Those that `question` passes through
/// meanwhile are skipped, so fast playback never builds up a queue.
pub fn follow_with<Q, R, F>(
    question: impl Fn() -> Option<Q> + Send + Sync + 'static,
    ask: impl Fn(Q) -> F + Copy + 'static,
) -> ReadSignal<Option<(Q, R)>>
where
    Q: Clone + PartialEq + Send + Sync + 'static,
    R: Send + Sync + 'static,
    F: Future<Output = Result<R, WorkerError>>,
{
    let question = Memo::new(move |_| question());
    let (answered, set_answered) = signal(None);
    let busy = StoredValue::new(false);
    Effect::new(move || {
        question.track();
        if busy.get_value() {
            return;
        }
        busy.set_value(true);
        spawn_local(async move {
            let mut asked = None;
            while let Some(call) = question.try_get_untracked().flatten()
                && asked.as_ref() != Some(&call)
            {
                if let Ok(reply) = ask(call.clone()).await {
                    set_answered.try_set(Some((call.clone(), reply)));
                }
                asked = Some(call);
            }
            busy.try_set_value(false);
        });
    });
    answered
}
