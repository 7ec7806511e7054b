//! Scores each cell by the recent conflicts that it had a part in, which decides where to guess.

use super::{board::CellId, propagation::Propagation, propagators::Propagator};
use crate::sudoku::variant::Digits;

/// The starting score of a cell that no rule touches.
const LEAST: f32 = 0.01;
/// Each conflict counts for this much more than the one before.
const GROWTH: f32 = 1.001;
/// The extra share of a conflict that goes to the cell whose step caused it.
const SHARE_OF_THE_STEP: f32 = 0.3;
/// When a conflict is worth this much, every score is divided by it, so that none overflows.
const HUGE: f32 = 1e20;

pub struct ConflictScores {
    scores: Vec<f32>,
    increment: f32,
}

impl ConflictScores {
    /// Each rule starts by sharing among its cells as much as one conflict would.
    pub fn new(propagation: &Propagation) -> Self {
        let mut scores: Vec<f32> =
            propagation.links.iter().map(|links| LEAST + links.len() as f32 / 2.0).collect();
        let is_rule = |one: &&_| !matches!(one, Propagator::House(..) | Propagator::Pointing(_));
        for cells in propagation.propagators.iter().filter(is_rule).map(Propagator::cells) {
            cells.iter().for_each(|&cell| scores[usize::from(cell)] += 1.0 / cells.len() as f32);
        }
        Self { scores, increment: 1.0 }
    }

    /// Shares a conflict's score among a step's own cell and the cells that the step filled.
    pub fn record_conflict(&mut self, cell: CellId, before: &[Digits], after: &[Digits]) {
        let were_filled = || {
            before.iter().zip(after).map(|(before, after)| (before != after) & !after.has_several())
        };
        let share = self.increment / were_filled().filter(|&was| was).count().max(1) as f32;
        for (own, was_filled) in self.scores.iter_mut().zip(were_filled()) {
            *own += if was_filled { share } else { 0.0 };
        }
        self.scores[usize::from(cell)] += self.increment * SHARE_OF_THE_STEP;
        self.increment *= GROWTH;
        if self.increment > HUGE {
            self.scores.iter_mut().for_each(|own| *own = (*own + 1.0) / HUGE);
            self.increment /= HUGE;
        }
    }

    /// The open cell with the highest score for its number of candidates.
    pub fn best_cell(&self, candidates: &[Digits]) -> Option<CellId> {
        let (mut best_cell, mut most) = (None, 0.0);
        for (cell, (digits, &own)) in (0..).zip(candidates.iter().zip(&self.scores)) {
            let score = if digits.has_several() { own / digits.len() as f32 } else { 0.0 };
            if score > most {
                (best_cell, most) = (Some(cell), score);
            }
        }
        best_cell
    }
}
