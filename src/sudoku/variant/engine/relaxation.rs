//! Finds that several sums can't hold together, though each of them could alone.
//!
//! Each candidate has a weight, and a full grid weighs the product of its digits' weights. Doubling
//! every weight in one cell, say, doubles that of every solution, so a solution's weight is always
//! known. Such changes are chosen to favour solutions. A candidate is in no solution if even the
//! heaviest grid with it is too light. This is the linear relaxation, solved by iterative scaling.

use super::{
    board::{Board, CellId, Conflict},
    innies_outies::{Equation, houses, stated},
};
use crate::sudoku::variant::{
    Size,
    conditions::{Condition, Test},
};

/// On a larger grid, the weights saved at each guess would take too much memory.
const LARGEST_SIDE: usize = 16;
/// How often every house and sum is gone through for each board.
const SWEEPS: usize = 10;
/// No candidate's weight may fall below this and round to 0. Raising a weight is always safe.
const LIGHTEST: f64 = 1e-100;
/// Factors are multiplied together only up to this, which is far from overflowing.
const LARGEST_FACTOR: f64 = 1e30;
/// A logarithm must miss its bound by this much, which is far more than any rounding error.
const MARGIN: f64 = 1e-3;
/// A divisor is at least this, which keeps each change moderate.
const LEAST_DIVISOR: f64 = 0.01;

pub struct Relaxation {
    houses: Vec<Vec<usize>>,
    sums: Vec<Equation>,
    now: Weights,
    /// The weights before each current guess.
    saved: Vec<Weights>,
}

#[derive(Clone)]
struct Weights {
    side: usize,
    /// Indexed by cell, and then by digit from 1.
    weights: Vec<f64>,
    /// The logarithm of a weight that every solution reaches.
    needed: f64,
    /// A factor whose logarithm has yet to be added to `needed`, as logarithms are slow.
    factor: f64,
}

impl Relaxation {
    /// `None` unless a sum may repeat a digit. A puzzle with only cages gains too little from this.
    pub fn new(size: Size, conditions: &[Condition]) -> Option<Self> {
        let has_sum = conditions.iter().any(|one| matches!(one.test, Test::Sum { .. }));
        (has_sum && size.side() <= LARGEST_SIDE).then(|| Self {
            houses: houses(size, conditions).map(|house| house.cells.clone()).collect(),
            sums: stated(size, conditions).collect(),
            now: Weights {
                side: size.side(),
                weights: vec![1.0; size.area() * size.side()],
                needed: 0.0,
                factor: 1.0,
            },
            saved: Vec::new(),
        })
    }

    pub fn save(&mut self) {
        self.saved.push(self.now.clone());
    }

    /// Undoes all but the first `depth` guesses.
    pub fn backtrack_to(&mut self, depth: usize) {
        if let Some(now) = self.saved.drain(depth..).next() {
            self.now = now;
        }
    }

    pub fn run(&mut self, board: &mut Board) -> Result<(), Conflict> {
        let now = &mut self.now;
        for (weights, digits) in now.weights.chunks_mut(now.side).zip(board.candidates()) {
            (1..)
                .zip(weights)
                .filter(|(digit, _)| !digits.contains(*digit))
                .for_each(|(_, weight)| *weight = 0.0);
        }
        for _ in 0..SWEEPS {
            self.houses.iter().for_each(|house| now.balance_house(house));
            (0..board.candidates().len()).for_each(|cell| now.balance_cell(cell));
            self.sums.iter().for_each(|sum| now.balance_sum(sum));
            now.take_logarithm();
            // No weight is above 1 now, and so no grid's is.
            if now.needed > MARGIN {
                return Err(Conflict);
            }
        }
        now.eliminate_light_candidates(board);
        Ok(())
    }
}

impl Weights {
    fn of(&mut self, cell: usize) -> &mut [f64] {
        &mut self.weights[cell * self.side..][..self.side]
    }

    /// Makes a cell's weights add up to 1. A solution has just one of them.
    fn balance_cell(&mut self, cell: usize) {
        let factor = 1.0 / self.of(cell).iter().sum::<f64>();
        for weight in self.of(cell) {
            *weight = if *weight > 0.0 { (*weight * factor).max(LIGHTEST) } else { 0.0 };
        }
        self.scale_needed(factor);
    }

    fn scale_needed(&mut self, factor: f64) {
        self.factor *= factor;
        if !(1.0 / LARGEST_FACTOR..LARGEST_FACTOR).contains(&self.factor) {
            self.take_logarithm();
        }
    }

    fn take_logarithm(&mut self) {
        self.needed += std::mem::replace(&mut self.factor, 1.0).ln();
    }

    /// Makes each digit's weights add up to 1. A solution has the digit just once.
    fn balance_house(&mut self, house: &[usize]) {
        let mut totals = [0.0; LARGEST_SIDE];
        for &cell in house {
            totals.iter_mut().zip(self.of(cell)).for_each(|(total, weight)| *total += *weight);
        }
        let factors = totals.map(|total: f64| 1.0 / total.max(LEAST_DIVISOR));
        for &cell in house {
            factors.iter().zip(self.of(cell)).for_each(|(factor, weight)| *weight *= factor);
        }
        self.scale_needed(factors[..self.side].iter().product());
    }

    /// Tilts the weights towards high or low digits, so that the sum's mean nears its total. A
    /// weight is scaled once for each unit that its digit adds, so every solution is scaled alike.
    fn balance_sum(&mut self, Equation { terms, total }: &Equation) {
        let (mut mean, mut variance, mut largest) = (0.0, 0.0, 1);
        for &(cell, times) in terms {
            let (mut own, mut squared) = (0.0, 0.0);
            for (digit, weight) in (1..).zip(self.of(cell.into())) {
                let added = f64::from(digit * times);
                (own, squared) = (own + *weight * added, squared + *weight * added * added);
            }
            (mean, variance) = (mean + own, variance + squared - own * own);
            largest = times.abs().max(largest);
        }
        let steepest = 1.0 / f64::from(largest);
        let tilt =
            ((f64::from(*total) - mean) / (variance + LEAST_DIVISOR)).clamp(-steepest, steepest);
        self.needed += tilt * f64::from(*total);
        for &(cell, times) in terms {
            let (step, mut factor) = ((tilt * f64::from(times)).exp(), 1.0);
            for weight in self.of(cell.into()) {
                factor *= step;
                *weight *= factor;
            }
            self.balance_cell(cell.into());
        }
    }

    fn eliminate_light_candidates(&self, board: &mut Board) {
        let heaviest = |weights: &[f64]| weights.iter().copied().fold(0.0, f64::max);
        let heaviest_grid: f64 =
            self.weights.chunks(self.side).map(|weights| heaviest(weights).ln()).sum();
        let share = (self.needed - heaviest_grid - MARGIN).exp();
        for (cell, weights) in self.weights.chunks(self.side).enumerate() {
            let least = heaviest(weights) * share;
            let kept = (1..).zip(weights).filter(|(_, weight)| **weight >= least);
            board.keep(cell as CellId, kept.map(|(digit, _)| digit).collect());
        }
    }
}
