//! Gives an exact rating to each puzzle that a visitor has saved and that needs nested chains. That
//! takes seconds, so it has a thread of its own, and imported puzzles keep their lower bounds.

use std::{
    collections::HashSet,
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::{
    sync::{Notify, oneshot},
    task::spawn_blocking,
};

use crate::{
    library::store::{Store, StoreError},
    sudoku::{
        AnyPuzzle,
        logic::{Difficulty, Ratings},
    },
};

/// A puzzle that takes longer keeps its lower bound.
const TIME_LIMIT: Duration = Duration::from_secs(60);

/// `bounded` is notified when a puzzle has been given a lower bound.
pub async fn run(store: Store, bounded: Arc<Notify>) {
    let mut tried = HashSet::new();
    loop {
        // The rater meets the same errors, and logs them.
        _ = rate_new(&store, &mut tried).await;
        bounded.notified().await;
    }
}

async fn rate_new(store: &Store, tried: &mut HashSet<i64>) -> Result<(), StoreError> {
    for (id, titled) in store.saved_with_lower_bounds().await? {
        if tried.insert(id)
            && let Some(difficulty) = rate(titled.puzzle).await
        {
            store.set_ratings(&[(id, difficulty)]).await?;
        }
    }
    Ok(())
}

/// The work stops if this future is dropped, so that it can't delay the server's exit.
async fn rate(puzzle: AnyPuzzle) -> Option<Difficulty> {
    let (sender, receiver) = oneshot::channel();
    spawn_blocking(move || {
        let began = Instant::now();
        let should_stop = || sender.is_closed() || began.elapsed() > TIME_LIMIT;
        let hardest = Ratings::of_unique(&puzzle, true, should_stop).hardest;
        (!hardest.is_cut_short).then(|| sender.send(hardest))
    });
    receiver.await.ok()
}
