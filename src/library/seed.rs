//! The puzzles that a new database starts with.

use std::sync::LazyLock;

use serde::Deserialize;

use super::store::{NewPuzzle, Store, StoreError};
use crate::sudoku::{
    Grid, TitledPuzzle, classics,
    logic::{Difficulty, Rating, Technique},
    search::{Outcome, Search, Strategy},
};

/// A starter's search has this many backtracks or more, and ends within this many moves.
const STARTER_BACKTRACKS: u64 = 2;
const STARTER_MOVES: u64 = 200;
/// Its first backtrack is within this many moves, while playback is still slow.
const STARTER_OPENING: u64 = 40;

/// The built-in classics that show a newcomer what the default search does.
pub static STARTERS: LazyLock<Vec<Grid>> =
    LazyLock::new(|| generated().into_iter().map(|one| one.puzzle).filter(is_starter).collect());

fn is_starter(clues: &Grid) -> bool {
    let Ok(puzzle) = (*clues).try_into() else { return false };
    let mut search = Search::new(&puzzle, Strategy::default());
    search.run_to(STARTER_OPENING);
    let fails_early = search.counts().backtracks > 0;
    search.run_to(STARTER_MOVES);
    fails_early
        && search.counts().backtracks >= STARTER_BACKTRACKS
        && search.outcome(STARTER_MOVES) == Some(Outcome::Solved)
}

/// What `rate --deep` gives the famous puzzles that need nested chains. It would take seconds to
/// find at each start, so it is written here, and a test checks it.
const DEEP_RATINGS: [(&str, Rating, Technique); 5] = [
    ("AI Escargot", Rating(106), Technique::NestedChains),
    ("Inkala 2012", Rating(108), Technique::NestedChains),
    ("Easter Monster", Rating(116), Technique::NestedCases),
    ("Golden Nugget", Rating(119), Technique::NestedDynamic),
    ("Platinum Blonde", Rating(106), Technique::NestedChains),
];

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

/// The famous puzzles that need nested chains, with their exact ratings.
pub fn hardest() -> impl Iterator<Item = (Grid, Difficulty)> {
    DEEP_RATINGS.into_iter().filter_map(|(title, rating, technique)| {
        let famous = classics::ALL.iter().find(|famous| famous.title == title)?;
        Some((famous.clues(), Difficulty { rating, technique: Some(technique) }))
    })
}

/// The built-in variants. In `variants.txt`, each kind's puzzles follow a line with its name.
pub fn variants() -> Vec<TitledPuzzle> {
    let (mut all, mut kind, mut number) = (Vec::new(), "", 0);
    for line in include_str!("variants.txt").lines() {
        // A test checks their rules, so that a start doesn't have to.
        match TitledPuzzle::parse_unfinished(line) {
            Ok(puzzle) => {
                number += 1;
                all.push(TitledPuzzle { title: format!("{kind} No. {number}"), ..puzzle });
            }
            Err(_) => (kind, number) = (line, 0),
        }
    }
    all
}

/// Adds each built-in puzzle that this database has never held.
pub async fn seed(store: &Store) -> Result<(), StoreError> {
    let generated = generated().into_iter().enumerate().rev().map(|(index, one)| {
        let title = format!("Ninefold No. {}", index + 1);
        (TitledPuzzle { title, ..one.puzzle.into() }, Some(one.difficulty))
    });
    // The library shows the newest first, so the famous puzzles go in after the other classics.
    let others = classics::ALL.iter().rev().map(TitledPuzzle::from).chain(variants());
    let seeded = store.seeded().await?;
    let fresh: Vec<NewPuzzle> = generated
        .chain(others.map(|titled| (titled, None)))
        .filter(|(titled, _)| !seeded.contains(&titled.title))
        .map(|(titled, difficulty)| NewPuzzle::built_in(&titled, difficulty))
        .collect();
    store.seed(&fresh).await?;

    // These are either new and unrated, or have the lower bound that an earlier release stored.
    let mut exact = Vec::new();
    for (clues, difficulty) in hardest() {
        let ids = store.inexactly_rated(&clues).await?;
        exact.extend(ids.into_iter().map(|id| (id, Some(difficulty))));
    }
    if exact.is_empty() { Ok(()) } else { store.set_ratings(&exact).await }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::logic;

    #[test]
    fn the_hardest_famous_puzzles_have_their_true_ratings() {
        assert_eq!(hardest().count(), DEEP_RATINGS.len());
        for (clues, difficulty) in hardest() {
            assert_eq!(logic::rate_deep(&clues), Some(difficulty), "{clues}");
        }
    }
}
