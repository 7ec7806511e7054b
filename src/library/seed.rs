//! The puzzles that a new database starts with.

use serde::Deserialize;

use super::store::{Caption, NewPuzzle, Store, StoreError};
use crate::sudoku::{
    AnyPuzzle, Grid,
    classics::{self, Classic},
    logic::Difficulty,
};

/// A line of `generated.jsonl`, which `scripts/library` writes.
#[derive(Deserialize)]
pub struct Generated {
    pub puzzle: Grid,
    #[serde(flatten)]
    pub difficulty: Difficulty,
}

pub fn generated() -> Vec<Generated> {
    include_str!("generated.jsonl").lines().flat_map(serde_json::from_str).collect()
}

/// The built-in variants, with their titles. `scripts/variant-library` writes each kind under its name.
pub fn variants() -> Vec<(String, AnyPuzzle)> {
    let (mut all, mut kind, mut number) = (Vec::new(), "", 0);
    for line in include_str!("variants.txt").lines() {
        match line.parse() {
            Ok(clues) => {
                number += 1;
                all.push((format!("{kind} No. {number}"), clues));
            }
            Err(_) => (kind, number) = (line, 0),
        }
    }
    all
}

/// Adds each built-in puzzle that this database has never held, and rates the classics exactly.
pub async fn seed(store: &Store) -> Result<(), StoreError> {
    let seeded = store.seeded().await?;
    let mut fresh = Vec::new();
    let mut offer = |title: &str, credit: &str, clues, difficulty| {
        if !seeded.contains(title)
            && let Ok(mut puzzle) =
                NewPuzzle::check(clues, Caption::cut(title), Caption::cut(credit))
        {
            puzzle.difficulty = difficulty;
            fresh.push(puzzle);
        }
    };
    // The library shows the newest first, so the famous ones go in last.
    for (index, one) in generated().into_iter().enumerate().rev() {
        offer(&format!("Ninefold No. {}", index + 1), "", one.puzzle, Some(one.difficulty));
    }
    for classic in classics::ALL.iter().rev() {
        offer(classic.title, classic.credit, classic.clues(), None);
    }
    for (title, clues) in variants().into_iter().filter(|(title, _)| !seeded.contains(title)) {
        fresh.push(NewPuzzle::built_in(clues, Caption::cut(&title), Caption::default()));
    }
    store.seed(&fresh).await?;

    // An earlier release gave the hardest only a lower bound.
    let mut exact = Vec::new();
    for clues in classics::ALL.iter().map(Classic::clues) {
        if let Some(difficulty) = classics::deep_rating(&clues) {
            let ids = store.inexactly_rated(&clues).await?;
            exact.extend(ids.into_iter().map(|id| (id, Some(difficulty))));
        }
    }
    if exact.is_empty() { Ok(()) } else { store.set_ratings(&exact).await }
}
