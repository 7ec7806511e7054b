//! The puzzles that a new database starts with.

use super::store::{NewPuzzle, Store, StoreError, Title};
use crate::sudoku::{Grid, classics, generate};

const GENERATED: u64 = 120;

/// Adds each built-in puzzle that this database has never held.
pub async fn seed(store: &Store) -> Result<(), StoreError> {
    let seeded = store.seeded().await?;
    let mut fresh = Vec::new();
    let mut offer = |title: &str, credit: &str, clues: &dyn Fn() -> Grid| {
        if !seeded.contains(title) {
            fresh.extend(NewPuzzle::check(clues(), Title::cut(title), Title::cut(credit)));
        }
    };
    // The library shows the newest first, so the classics go in last.
    for number in (1..=GENERATED).rev() {
        let fewest_clues = [36, 32, 28, 22][number as usize % 4];
        offer(&format!("Ninefold No. {number}"), "", &|| generate::puzzle(number, fewest_clues));
    }
    for classic in classics::ALL.iter().rev() {
        offer(classic.title, classic.credit, &|| classic.clues());
    }
    store.seed(&fresh).await
}
