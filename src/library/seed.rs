//! The puzzles that a new database starts with.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

use super::store::{NewPuzzle, Store, StoreError};
use crate::sudoku::{
    AnyPuzzle, Grid, PuzzleKind, TitledPuzzle, classics,
    logic::{Difficulty, Rating, Technique},
    search::{Outcome, Search, Strategy},
};

/// A starter's search has this many backtracks or more, and ends within this many moves.
const STARTER_BACKTRACKS: u64 = 2;
const STARTER_MOVES: u64 = 200;
/// Its first backtrack is within this many moves, while playback is still slow.
const STARTER_OPENING: u64 = 40;

/// The built-in classics that show a newcomer what the default search does.
pub static STARTERS: LazyLock<Vec<Grid>> = LazyLock::new(|| {
    generated().into_iter().filter_map(|one| one.puzzle.classic()).filter(is_starter).collect()
});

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

/// The first so many variants were made with no level. They stay, so that their addresses do.
const VARIANTS_WITHOUT_A_LEVEL: usize = 220;

/// The killers among those. Their searches take too many moves to follow, so Load passes them over.
pub static LONG_KILLERS: LazyLock<Vec<AnyPuzzle>> = LazyLock::new(|| {
    let first = variants().take(VARIANTS_WITHOUT_A_LEVEL).map(|one| one.puzzle);
    first.filter(|puzzle| PuzzleKind::Killer.describes(puzzle)).collect()
});

/// A line of `generated.jsonl` or `variants.jsonl`. `scripts/library` and `scripts/variant-library`
/// write them.
#[derive(Deserialize)]
pub struct Generated {
    pub puzzle: AnyPuzzle,
    #[serde(flatten)]
    pub difficulty: Difficulty,
}

pub fn generated() -> Vec<Generated> {
    include_str!("generated.jsonl").lines().flat_map(serde_json::from_str).collect()
}

/// The famous puzzles that need nested chains, with their exact ratings.
pub fn hardest() -> impl Iterator<Item = (AnyPuzzle, Difficulty)> {
    DEEP_RATINGS.into_iter().filter_map(|(title, rating, technique)| {
        let famous = classics::ALL.iter().find(|famous| famous.title == title)?;
        Some((famous.clues().into(), Difficulty::new(rating, technique)))
    })
}

pub fn variants() -> impl Iterator<Item = Generated> {
    include_str!("variants.jsonl").lines().flat_map(serde_json::from_str)
}

/// The built-in variants, each named for its kind and its place among that kind's.
pub fn titled_variants() -> Vec<(TitledPuzzle, Option<Difficulty>)> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    let titled = |Generated { puzzle, difficulty }| {
        let kind = PuzzleKind::ALL
            .into_iter()
            .find(|kind| kind.describes(&puzzle))
            .unwrap_or_default()
            .label();
        let number = counts.entry(kind.clone()).and_modify(|count| *count += 1).or_insert(1);
        (TitledPuzzle { title: format!("{kind} No. {number}"), ..puzzle.into() }, Some(difficulty))
    };
    variants().map(titled).collect()
}

/// Adds each built-in puzzle that this database has never held.
pub async fn seed(store: &Store) -> Result<(), StoreError> {
    let generated = generated().into_iter().enumerate().rev().map(|(index, one)| {
        let title = format!("Ninefold No. {}", index + 1);
        (TitledPuzzle { title, ..one.puzzle.into() }, Some(one.difficulty))
    });
    // The library shows the newest first, so the famous puzzles go in after the other classics.
    let famous = classics::ALL.iter().rev().map(|famous| (famous.into(), None));
    let seeded = store.seeded().await?;
    let fresh: Vec<NewPuzzle> = generated
        .chain(famous)
        .chain(titled_variants())
        .filter(|(titled, _)| !seeded.contains(&titled.title))
        .map(|(titled, difficulty)| NewPuzzle::built_in(&titled, difficulty))
        .collect();
    store.seed(&fresh).await?;

    // An earlier release stored its variants with no rating, and the hardest classics with a lower
    // bound. A start that adds nothing has no need to look at the variants.
    let variants = variants().take(if fresh.is_empty() { 0 } else { VARIANTS_WITHOUT_A_LEVEL });
    let mut exact = Vec::new();
    for (clues, difficulty) in hardest().chain(variants.map(|one| (one.puzzle, one.difficulty))) {
        let ids = store.inexactly_rated(&clues).await?;
        exact.extend(ids.into_iter().map(|id| (id, difficulty)));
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
