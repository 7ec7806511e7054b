//! The page's end. `public/jobs.js` holds the Web Workers themselves.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicU32, Ordering},
};

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::protocol::{Call, Module};

// `boot.js` gives the module this global name, so that our script needn't know its URL.
#[wasm_bindgen(js_namespace = ninefoldJobs)]
extern "C" {
    /// Resolves to the reply's bytes, or to the name of a failure.
    #[wasm_bindgen(js_name = ask)]
    fn ask_worker(job: u32, module: &str, request: Uint8Array) -> Promise;
    #[wasm_bindgen(js_name = end)]
    fn end_job(job: u32);
    #[wasm_bindgen(js_name = warm)]
    fn warm_worker(module: &str);
}

/// Why a call has no reply. A job that has failed stays so, and a new one starts afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WorkerError {
    /// The job was dropped.
    #[error("That was cancelled. Start it again if you still want it.")]
    Cancelled,
    /// The module's code could not be fetched.
    #[error(
        "The code for this could not be fetched. Check your connection and try again, \
         or reload the page."
    )]
    Unavailable,
    #[error("The solver stopped unexpectedly. Try again, or reload the page.")]
    Crashed,
}

/// Calls that share a Web Worker and its state. It runs the [`Module`] of the first.
///
/// No job holds up another. Dropping one cancels it.
#[derive(Debug)]
pub struct Job {
    id: u32,
    /// Set by the first call. The replies still awaited watch it, to know if the job has gone.
    module: Arc<OnceLock<Module>>,
}

impl Job {
    /// It takes a worker only at its first call.
    pub fn new() -> Self {
        static NEXT_ID: AtomicU32 = AtomicU32::new(0);
        Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), module: Arc::default() }
    }

    /// Sends the call at once. A job's calls are answered in order.
    pub fn ask<C: Call>(
        &self,
        call: C,
    ) -> impl Future<Output = Result<C::Reply, WorkerError>> + use<C> {
        self.ask_of(C::MODULE, call)
    }

    /// Sends a call to the given module, for calls that more than one module answers.
    pub fn ask_of<C: Call>(
        &self,
        module: Module,
        call: C,
    ) -> impl Future<Output = Result<C::Reply, WorkerError>> + use<C> {
        let request = postcard::to_allocvec(&(C::MODULE as u8, C::Request::from(call)));
        let reply = self.send(module, &request.expect("a call is plain data"));
        async move { postcard::from_bytes(&reply.await?).map_err(|_| WorkerError::Crashed) }
    }

    fn send(
        &self,
        module: Module,
        request: &[u8],
    ) -> impl Future<Output = Result<Vec<u8>, WorkerError>> + use<> {
        let module = self.module.get_or_init(|| module);
        let reply = JsFuture::from(ask_worker(self.id, module.name(), request.into()));
        let job = Arc::downgrade(&self.module);
        async move {
            let reply = reply.await.map_err(|_| WorkerError::Crashed)?;
            match reply.dyn_into::<Uint8Array>() {
                // Even a reply that had arrived is not given once its job has gone.
                _ if job.strong_count() == 0 => Err(WorkerError::Cancelled),
                Ok(bytes) => Ok(bytes.to_vec()),
                Err(failure) if failure == "unavailable" => Err(WorkerError::Unavailable),
                Err(_) => Err(WorkerError::Crashed),
            }
        }
    }
}

impl Default for Job {
    fn default() -> Self {
        Self::new()
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        if self.module.get().is_some() {
            end_job(self.id);
        }
    }
}

/// A job of one call. Dropping the future cancels it.
pub async fn ask<C: Call>(call: C) -> Result<C::Reply, WorkerError> {
    let job = Job::new();
    job.ask(call).await
}

/// In idle time, fetches the module and readies a worker for its next job.
pub fn warm(module: Module) {
    warm_worker(module.name());
}
