//! The connections that are waiting for a request, so that the oldest can give way to a new one.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use tokio::sync::Notify;

#[derive(Clone, Default)]
pub struct Idle(Arc<Mutex<Queue>>);

#[derive(Default)]
struct Queue {
    /// The signal that closes each connection, in the order in which they fell idle.
    waiting: BTreeMap<u64, Arc<Notify>>,
    turns: u64,
}

/// One connection's place in the queue, which it leaves when this is dropped.
pub struct Waiting(Idle, u64);

impl Idle {
    pub fn join(&self, close: Arc<Notify>) -> Waiting {
        self.with(|queue| {
            queue.turns += 1;
            queue.waiting.insert(queue.turns, close);
            Waiting(self.clone(), queue.turns)
        })
    }

    pub fn close_oldest(&self) {
        if let Some((_, close)) = self.with(|queue| queue.waiting.pop_first()) {
            close.notify_one();
        }
    }

    fn with<T>(&self, work: impl FnOnce(&mut Queue) -> T) -> T {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        self.0.with(|queue| queue.waiting.remove(&self.1));
    }
}
