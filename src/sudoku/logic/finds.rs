//! Where a finder puts its steps. It lets one finder serve both a solver and a list of every step.

use super::{Rating, Step};

pub struct Finds {
    steps: Vec<Step>,
    wants_all: bool,
}

impl Finds {
    /// The easiest step that `find` offers, and of equals the first.
    pub fn easiest(find: impl FnOnce(&mut Self)) -> Option<Step> {
        let mut finds = Self { steps: Vec::new(), wants_all: false };
        find(&mut finds);
        finds.steps.pop()
    }

    /// Of steps by one technique that have one result, only the first.
    pub fn all(find: impl FnOnce(&mut Self)) -> Vec<Step> {
        let mut finds = Self { steps: Vec::new(), wants_all: true };
        find(&mut finds);
        finds.steps
    }

    pub fn wants_all(&self) -> bool {
        self.wants_all
    }

    /// Whether a step of this rating is worth making.
    pub fn wants(&self, rating: Rating) -> bool {
        self.wants_all || self.steps.last().is_none_or(|best| rating < best.rating)
    }

    /// Whether a finder whose steps all rate the same can stop.
    pub fn is_content(&self) -> bool {
        !self.wants_all && !self.steps.is_empty()
    }

    /// For steps that come easiest first. No more are made than are wanted.
    pub fn offer_in_turn(&mut self, mut steps: impl Iterator<Item = Step>) {
        while !self.is_content()
            && let Some(step) = steps.next()
        {
            self.offer(step);
        }
    }

    pub fn offer(&mut self, step: Step) {
        let is_twin = |other: &Step| {
            other.technique == step.technique
                && other.place == step.place
                && other.eliminate == step.eliminate
        };
        if !self.wants_all {
            self.steps.clear();
        }
        if !self.steps.iter().any(is_twin) {
            self.steps.push(step);
        }
    }
}
