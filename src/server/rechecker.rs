//! Looks for the verdicts of variants that were stored unchecked, in the background, on one thread.

use std::time::{Duration, Instant};

use tokio::{sync::oneshot, task::spawn_blocking, time::sleep};

use crate::{
    library::store::{Store, StoreError},
    sudoku::{AnyPuzzle, analysis::SolveJob, engine::Verdict},
};

/// How long a puzzle's first recheck may take, and its second. After those it stays unchecked.
const TIME_LIMITS: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(60)];
/// How often it looks for unchecked puzzles.
const POLL: Duration = Duration::from_secs(2);

/// Errors aren't logged here, because saves meet the same errors and log them.
pub async fn run(store: Store) {
    loop {
        if !recheck_one(&store, TIME_LIMITS).await.unwrap_or(false) {
            sleep(POLL).await;
        }
    }
}

/// Whether there was one to recheck. First rechecks come before second ones, as they are shorter.
async fn recheck_one(store: &Store, time_limits: [Duration; 2]) -> Result<bool, StoreError> {
    for (rechecks, time_limit) in (0..).zip(time_limits) {
        if let Some((id, puzzle)) = store.begin_recheck(rechecks).await? {
            if let Some(verdict) = solve(puzzle, time_limit).await {
                store.set_verdict(id, verdict).await?;
            }
            return Ok(true);
        }
    }
    Ok(false)
}

/// The solver stops if this future is dropped, so that it can't delay the server's exit.
async fn solve(puzzle: AnyPuzzle, time_limit: Duration) -> Option<Verdict> {
    let (sender, receiver) = oneshot::channel();
    spawn_blocking(move || {
        // A puzzle that is beyond a limit of this version stays unchecked, and so stays listed.
        puzzle.variant()?.check().ok()?;
        let began = Instant::now();
        let should_stop = || sender.is_closed() || began.elapsed() >= time_limit;
        let answer = SolveJob::new(&puzzle).run_until(should_stop)?;
        sender.send(answer.verdict).ok()
    });
    receiver.await.ok()
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::library::{
        Checked,
        store::{Caption, NewPuzzle, Owner},
    };

    #[tokio::test]
    async fn a_puzzle_gets_two_rechecks_in_all_whatever_restarts_and_deletes_come_between() {
        let (folder, owner) = (TempDir::new().unwrap(), Owner([1; 32]));
        let path = folder.path().join("test.db");
        let open = async || Store::open(&path, Duration::from_secs(60)).await.unwrap();
        let clues = crate::sudoku::PuzzleKind::Sized(16).blank().with(0, 1).into();
        let puzzle = NewPuzzle::check(&clues, Caption::default(), Caption::default(), || true);
        let id = open().await.save(&puzzle.unwrap(), owner, true).await.unwrap().id;
        for is_rechecked in [true, true, false] {
            let store = open().await;
            assert_eq!(recheck_one(&store, [Duration::ZERO; 2]).await.unwrap(), is_rechecked);
            store.delete(id).await.unwrap();
            assert_eq!(store.restore(id, owner).await.unwrap().unwrap().verdict, Checked::Unknown);
            store.close().await;
        }
    }
}
