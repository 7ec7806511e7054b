//! Which cells are peers. Two peers "see" each other: they must hold different digits.

use super::board::CellId;
use crate::sudoku::variant::{
    Size,
    conditions::{Condition, Test},
};

const WORD: usize = u64::BITS as usize;

/// A bit set of peers for each cell.
#[derive(Clone)]
pub struct Peers {
    words_in_a_set: usize,
    words: Vec<u64>,
}

impl Peers {
    pub fn new(size: Size, conditions: &[Condition]) -> Self {
        let words_in_a_set = size.area().div_ceil(WORD);
        let mut words = vec![0; size.area() * words_in_a_set];
        for Condition { cells, test, .. } in conditions {
            let keeps_apart = match test {
                Test::Distinct | Test::OneOf(_) => true,
                Test::Pair(table) => {
                    size.digits().all(|digit| !table[usize::from(digit)].contains(digit))
                }
                _ => false,
            };
            for &one in cells.iter().filter(|_| keeps_apart) {
                for &other in cells.iter().filter(|&&other| other != one) {
                    words[one * words_in_a_set + other / WORD] |= 1 << (other % WORD);
                }
            }
        }
        Self { words_in_a_set, words }
    }

    #[inline]
    pub fn sees(&self, one: CellId, other: CellId) -> bool {
        let other = usize::from(other);
        self.word(one, other / WORD) >> (other % WORD) & 1 == 1
    }

    pub fn all_differ(&self, cells: &[CellId]) -> bool {
        (1..cells.len()).all(|at| cells[..at].iter().all(|&other| self.sees(cells[at], other)))
    }

    /// Visits each cell that sees all of these.
    #[inline]
    pub fn visit_seeing(
        &self,
        cells: impl Iterator<Item = CellId> + Clone,
        mut visit: impl FnMut(CellId),
    ) {
        for at in 0..self.words_in_a_set {
            let word = cells.clone().fold(u64::MAX, |word, cell| word & self.word(cell, at));
            visit_bits(at, word, &mut visit);
        }
    }

    /// Visits each cell that sees at least two of these.
    pub fn visit_seeing_two(&self, cells: &[CellId], mut visit: impl FnMut(CellId)) {
        for at in 0..self.words_in_a_set {
            let (mut once, mut twice) = (0, 0);
            for &cell in cells {
                twice |= once & self.word(cell, at);
                once |= self.word(cell, at);
            }
            visit_bits(at, twice, &mut visit);
        }
    }

    #[inline]
    fn word(&self, cell: CellId, at: usize) -> u64 {
        self.words[usize::from(cell) * self.words_in_a_set + at]
    }
}

/// Visits the cells in one word of a set.
#[inline(always)]
fn visit_bits(at: usize, mut word: u64, visit: &mut impl FnMut(CellId)) {
    while word != 0 {
        visit((at * WORD) as CellId + word.trailing_zeros() as CellId);
        word &= word - 1;
    }
}
