//! A rating with nested chains, which the visitor asks for because it takes seconds.

use crate::{
    model::storage::{self, Storage},
    sudoku::{
        AnyPuzzle,
        logic::{Difficulty, RatingProgress},
    },
};

const KEY: &str = "ninefold.ratings";
const MOST_KEPT: usize = 100;

/// The exact ratings that have been found in this browser, the latest first.
pub type ExactRatings = Vec<(AnyPuzzle, Difficulty)>;

pub fn recall(shared: &dyn Storage) -> ExactRatings {
    storage::read(shared, KEY).unwrap_or_default()
}

/// If storage is full, the rating only has to be asked for again.
pub fn keep(shared: &dyn Storage, puzzle: &AnyPuzzle, difficulty: Difficulty) {
    let others = recall(shared).into_iter().filter(|(other, _)| other != puzzle);
    let all = [(puzzle.clone(), difficulty)].into_iter().chain(others).take(MOST_KEPT);
    _ = storage::write(shared, KEY, &all.collect::<ExactRatings>());
}

#[derive(Clone, Copy, Default)]
pub enum ExactRating {
    #[default]
    NotAsked,
    UnderWay(RatingProgress),
    /// The rating may still be a lower bound, but asking again would tell no more.
    Done,
}

impl ExactRating {
    pub fn is_under_way(self) -> bool {
        matches!(self, Self::UnderWay(_))
    }

    pub(super) fn is_done(self) -> bool {
        matches!(self, Self::Done)
    }

    /// Returns the rating, if this is the end of it. Progress that comes after Cancel is ignored.
    pub(super) fn take(&mut self, progress: RatingProgress) -> Option<Difficulty> {
        if !self.is_under_way() {
            return None;
        }
        *self = if progress.is_over() { Self::Done } else { Self::UnderWay(progress) };
        progress.is_over().then_some(progress.hardest)
    }

    /// Returns whether it was under way.
    pub(super) fn cancel(&mut self) -> bool {
        let was_under_way = self.is_under_way();
        if was_under_way {
            *self = Self::NotAsked;
        }
        was_under_way
    }

    /// Such as "At least 11.2, with 214 candidates left."
    pub(super) fn tally(self, lower_bound: Option<Difficulty>) -> Option<String> {
        let Self::UnderWay(progress) = self else { return None };
        let rating = progress.hardest.rating.max(lower_bound?.rating);
        (!progress.is_over())
            .then(|| format!("At least {rating}, with {} candidates left.", progress.candidates))
    }
}
