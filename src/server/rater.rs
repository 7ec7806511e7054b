//! Rates stored puzzles in the background, on one thread, so that no request waits for it.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::{sync::Notify, task::spawn_blocking, time::timeout};

use crate::{
    library::store::{Store, StoreError, rate_to_store},
    sudoku::TitledPuzzle,
};

/// How often it looks for puzzles that another process has imported.
const POLL: Duration = Duration::from_secs(2);
/// How long it rates before it stores what it has, and looks for newer puzzles.
const SLICE: Duration = Duration::from_millis(100);

/// It notifies `bounded` when it has given a puzzle a lower bound.
pub async fn run(store: Store, saved: Arc<Notify>, bounded: Arc<Notify>) {
    let mut was_failing = false;
    loop {
        let result = rate_some(&store, &bounded).await;
        if let (Err(error), false) = (&result, was_failing) {
            tracing::warn!(%error, "ratings can't be stored");
        }
        was_failing = result.is_err();
        if !result.unwrap_or(false) {
            _ = timeout(POLL, saved.notified()).await;
        }
    }
}

/// Rates puzzles for one slice of time, and says whether there were any to rate.
async fn rate_some(store: &Store, bounded: &Notify) -> Result<bool, StoreError> {
    let (waiting, began) = (store.unrated().await?, Instant::now());
    let rate = move |waiting: Vec<(i64, TitledPuzzle)>| -> Vec<_> {
        let in_time = waiting.iter().take_while(|_| began.elapsed() < SLICE);
        in_time.map(|(id, titled)| (*id, rate_to_store(&titled.puzzle))).collect()
    };
    if waiting.is_empty() {
        return Ok(false);
    }
    let Ok(ratings) = spawn_blocking(move || rate(waiting)).await else { return Ok(false) };
    store.set_ratings(&ratings).await?;
    if ratings.iter().any(|(_, rated)| rated.is_lower_bound()) {
        bounded.notify_one();
    }
    Ok(true)
}
