//! The page's end.

use std::cell::Cell;

use js_sys::{Promise, Uint8Array};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::protocol::{Call, Forget, Request, RunId};

#[wasm_bindgen]
extern "C" {
    /// Defined by `boot.js`, which owns the worker.
    #[wasm_bindgen(js_name = askWorker)]
    fn ask_worker(request: Uint8Array) -> Promise;
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("The solver has stopped or could not start. Reload the page: your puzzle is kept.")]
pub struct WorkerError;

/// Sends the call at once. The worker answers in the order that it is asked.
pub fn ask<C: Call>(call: C) -> impl Future<Output = Result<C::Reply, WorkerError>> {
    let reply = send(&call.into());
    async move { postcard::from_bytes(&reply.await?).map_err(|_| WorkerError) }
}

fn send(request: &Request) -> impl Future<Output = Result<Vec<u8>, WorkerError>> + use<> {
    let bytes = postcard::to_allocvec(request).unwrap_or_default();
    let reply = JsFuture::from(ask_worker(bytes.as_slice().into()));
    async move {
        let reply = reply.await.and_then(JsCast::dyn_into::<Uint8Array>);
        Ok(reply.map_err(|_| WorkerError)?.to_vec())
    }
}

/// A claim on a run's memory in the worker, which is freed when this is dropped.
pub struct Lease(pub RunId);

impl Lease {
    pub fn take() -> Self {
        thread_local!(static LAST: Cell<u32> = const { Cell::new(0) });
        LAST.set(LAST.get() + 1);
        Self(RunId(LAST.get()))
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        drop(ask(Forget { run: self.0 }));
    }
}

/// Keeps a signal holding the latest call that was answered, with its reply.
///
/// One call is under way at a time. Those that `question` passes through
/// meanwhile are skipped, so fast playback never builds up a queue.
pub fn follow<C>(
    question: impl Fn() -> Option<C> + Send + Sync + 'static,
) -> ReadSignal<Option<(C, C::Reply)>>
where
    C: Call + Clone + PartialEq + Send + Sync + 'static,
    C::Reply: Send + Sync,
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
