//! Collects a finder's steps: only the easiest for a solver, or all of them for a list.

use super::{Rating, Step};

pub struct Collector {
    steps: Vec<Step>,
    wants_all: bool,
    /// A step that places a digit ends the search, even if all are wanted.
    stops_at_a_digit: bool,
}

impl Collector {
    /// The easiest step that `find` offers. The first wins a tie.
    pub fn easiest(find: impl FnOnce(&mut Self)) -> Option<Step> {
        let mut collector = Self { steps: Vec::new(), wants_all: false, stops_at_a_digit: true };
        find(&mut collector);
        collector.steps.pop()
    }

    /// Every step that `find` offers, except those that repeat a technique and its result.
    pub fn all(find: impl FnOnce(&mut Self)) -> Vec<Step> {
        let mut collector = Self { steps: Vec::new(), wants_all: true, stops_at_a_digit: false };
        find(&mut collector);
        collector.steps
    }

    /// The same, but `find` may stop once it has placed a digit.
    pub fn all_until_a_digit(find: impl FnOnce(&mut Self)) -> Vec<Step> {
        let mut collector = Self { steps: Vec::new(), wants_all: true, stops_at_a_digit: true };
        find(&mut collector);
        collector.steps
    }

    pub fn wants_all(&self) -> bool {
        self.wants_all
    }

    /// Whether a step of this rating would be kept, and so is worth building.
    pub fn wants(&self, rating: Rating) -> bool {
        self.wants_all || self.steps.last().is_none_or(|best| rating < best.rating)
    }

    /// Whether a finder whose steps all rate the same can stop.
    pub fn has_enough(&self) -> bool {
        let is_last =
            |step: &Step| !self.wants_all || self.stops_at_a_digit && !step.place.is_empty();
        self.steps.last().is_some_and(is_last)
    }

    /// Offers steps that come easiest first, and builds no more of them than are wanted.
    pub fn offer_in_turn(&mut self, mut steps: impl Iterator<Item = Step>) {
        while !self.has_enough()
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
