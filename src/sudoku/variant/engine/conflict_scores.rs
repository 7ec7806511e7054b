//! Scores each cell by the conflicts that it had a part in, which decides where to guess.

use super::{board::CellId, propagation::Propagation, propagators::Propagator};
use crate::sudoku::variant::Digits;

/// The starting score of a cell that no rule touches. No score falls below it.
const LEAST: f32 = 0.01;
/// At each conflict, a lasting score keeps this much of itself, and a recent one this much.
const LASTING_DECAY: f32 = 0.999;
const RECENT_DECAY: f32 = 0.9;
/// A conflict adds this many times more to a recent score than to a lasting one.
const RECENT_WEIGHT: f32 = 40.0;
/// The cells that a failed step filled share this, divided by their number once more. So a
/// conflict counts for more the fewer cells it took.
const SHARE_OF_THE_FILLED: f32 = 8.0;
/// The extra share that goes to the step's own cell.
const SHARE_OF_THE_STEP: f32 = 0.3;

/// What a score is multiplied by, for each number of candidates. A filled cell scores nothing.
static WEIGHTS: [f32; 33] = {
    let (mut table, mut candidates) = ([0.0; 33], 2);
    while candidates < table.len() {
        table[candidates] = 1.0 / candidates as f32;
        candidates += 1;
    }
    table
};

#[derive(Clone)]
pub struct ConflictScores {
    /// These find the hard part of the whole puzzle.
    lasting: Vec<f32>,
    /// These keep the search on whatever is wrong with its present branch.
    recent: Vec<f32>,
}

impl ConflictScores {
    /// Each rule starts by sharing among its cells as much as one conflict would.
    pub fn new(propagation: &Propagation) -> Self {
        let mut lasting: Vec<f32> =
            propagation.links.iter().map(|links| LEAST + links.len() as f32 / 2.0).collect();
        let is_rule = |one: &&_| !matches!(one, Propagator::House(..) | Propagator::Pointing(_));
        for cells in propagation.propagators.iter().filter(is_rule).map(Propagator::cells) {
            cells.iter().for_each(|&cell| lasting[usize::from(cell)] += 1.0 / cells.len() as f32);
        }
        Self { recent: vec![0.0; lasting.len()], lasting }
    }

    /// Shares a conflict's score among a step's own cell and the cells that the step filled.
    pub fn record_conflict(&mut self, cell: CellId, before: &[Digits], after: &[Digits]) {
        let were_filled = || {
            before.iter().zip(after).map(|(before, after)| (before != after) & !after.has_several())
        };
        let filled: u32 = were_filled().map(u32::from).sum();
        let share = SHARE_OF_THE_FILLED / filled.max(1).pow(2) as f32;
        for ((lasting, recent), was_filled) in
            self.lasting.iter_mut().zip(&mut self.recent).zip(were_filled())
        {
            let own = if was_filled { share } else { 0.0 };
            *lasting = (*lasting - LEAST) * LASTING_DECAY + LEAST + own;
            *recent = (*recent - LEAST) * RECENT_DECAY + LEAST + own * RECENT_WEIGHT;
        }
        self.lasting[usize::from(cell)] += SHARE_OF_THE_STEP;
        self.recent[usize::from(cell)] += SHARE_OF_THE_STEP * RECENT_WEIGHT;
    }

    /// The open cell with the highest score for its number of candidates.
    pub fn best_cell(&self, candidates: &[Digits]) -> Option<CellId> {
        let (mut best_cell, mut most) = (None, 0.0);
        let scores = self.lasting.iter().zip(&self.recent);
        for (cell, (digits, (lasting, recent))) in (0..).zip(candidates.iter().zip(scores)) {
            if digits.has_several() {
                let score = (lasting + recent) * WEIGHTS[digits.len()];
                if score > most {
                    (best_cell, most) = (Some(cell), score);
                }
            }
        }
        best_cell
    }
}
