//! How much trouble each cell has lately been, which decides where to guess.

use super::{board::Place, checks::Check, network::Network};
use crate::sudoku::variant::Digits;

/// That of a cell that no rule touches, before any conflict.
const LEAST: f32 = 0.01;
/// Each conflict counts for this much more than the one before.
const GROWTH: f32 = 1.001;
/// What the cell of the step itself gets on top.
const SHARE_OF_THE_STEP: f32 = 0.3;
/// All is scaled down by this when a conflict counts for as much.
const HUGE: f32 = 1e20;

pub struct Blame {
    of_cells: Vec<f32>,
    of_a_conflict: f32,
}

impl Blame {
    /// At first, each rule shares out as much as one conflict would.
    pub fn new(network: &Network) -> Self {
        let mut of_cells: Vec<f32> =
            network.links.iter().map(|links| LEAST + links.len() as f32 / 2.0).collect();
        for places in network
            .checks
            .iter()
            .filter(|check| !matches!(check, Check::House(..) | Check::Pointing(_)))
            .map(Check::places)
        {
            places
                .iter()
                .for_each(|&place| of_cells[usize::from(place)] += 1.0 / places.len() as f32);
        }
        Self { of_cells, of_a_conflict: 1.0 }
    }

    /// A step in this cell has met a conflict. The cells that it filled on the way share the blame.
    pub fn lay(&mut self, place: Place, before: &[Digits], after: &[Digits]) {
        let were_filled = || {
            before.iter().zip(after).map(|(before, after)| (before != after) & !after.has_several())
        };
        let share = self.of_a_conflict / were_filled().filter(|&was| was).count().max(1) as f32;
        for (blame, was_filled) in self.of_cells.iter_mut().zip(were_filled()) {
            *blame += if was_filled { share } else { 0.0 };
        }
        self.of_cells[usize::from(place)] += self.of_a_conflict * SHARE_OF_THE_STEP;
        self.of_a_conflict *= GROWTH;
        if self.of_a_conflict > HUGE {
            self.of_cells.iter_mut().for_each(|blame| *blame = (*blame + 1.0) / HUGE);
            self.of_a_conflict /= HUGE;
        }
    }

    /// The open cell with the most blame for each of its candidates.
    pub fn worst(&self, candidates: &[Digits]) -> Option<Place> {
        let (mut worst, mut most) = (None, 0.0);
        for (place, (digits, &blame)) in (0..).zip(candidates.iter().zip(&self.of_cells)) {
            let score = if digits.has_several() { blame / digits.len() as f32 } else { 0.0 };
            if score > most {
                (worst, most) = (Some(place), score);
            }
        }
        worst
    }
}
