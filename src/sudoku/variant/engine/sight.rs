//! Which cells see each other, which is to say that they must hold different digits.

use super::board::Place;
use crate::sudoku::variant::{
    Size,
    conditions::{Condition, Test},
};

const WORD: usize = u64::BITS as usize;

/// A set of cells for each cell.
pub struct Sight {
    words_in_a_set: usize,
    words: Vec<u64>,
}

impl Sight {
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
    pub fn sees(&self, one: Place, other: Place) -> bool {
        let other = usize::from(other);
        self.word(one, other / WORD) >> (other % WORD) & 1 == 1
    }

    pub fn all_differ(&self, places: &[Place]) -> bool {
        (1..places.len()).all(|at| places[..at].iter().all(|&other| self.sees(places[at], other)))
    }

    /// Visits each cell that sees all of these.
    #[inline]
    pub fn visit_seeing(
        &self,
        places: impl Iterator<Item = Place> + Clone,
        mut visit: impl FnMut(Place),
    ) {
        for at in 0..self.words_in_a_set {
            let mut word = places.clone().fold(u64::MAX, |word, place| word & self.word(place, at));
            while word != 0 {
                visit((at * WORD) as Place + word.trailing_zeros() as Place);
                word &= word - 1;
            }
        }
    }

    #[inline]
    fn word(&self, place: Place, at: usize) -> u64 {
        self.words[usize::from(place) * self.words_in_a_set + at]
    }
}
