//! The rules, applied to one puzzle in each lane at once.

use super::{
    guess::{self, Tally},
    lanes::{Lanes, Planes},
    rules::{
        ALL_STACKS, CELLS, ROW, alone_in_row, band_rule, equal_to, naked_singles, packed, rows_of,
        spaced, stack_rule,
    },
};
use crate::sudoku::Grid;

/// For each digit and band, the cells that are still open to the digit.
#[derive(Clone, Copy)]
pub struct Bands<V>(pub [[V; 3]; 9]);

/// A round's working space, kept between rounds so that it needn't be cleared.
pub struct Scratch<V> {
    /// For each digit, the cells that are open to any higher digit.
    later: [[V; 3]; 9],
    placed: [[V; 3]; 9],
}

impl<V: Lanes> Scratch<V> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { later: [[V::splat(0); 3]; 9], placed: [[V::splat(0); 3]; 9] }
    }
}

/// What a round found. Each number has a bit for each lane.
pub struct RoundResult {
    pub changed: u32,
    /// The lane's board has no solution. The other two then mean nothing.
    pub dead: u32,
    /// Some cell still has several candidates.
    pub open: u32,
}

/// The candidate that each lane should guess.
pub struct Guesses<V> {
    /// The index of its word among the 27 of a board.
    word: V,
    cell: V,
    rest_of_row: V,
}

impl<V: Lanes> Bands<V> {
    #[inline(always)]
    pub fn empty() -> Self {
        Self([[V::splat(0); 3]; 9])
    }

    /// Loads up to one grid into each lane. A clue's peers are left for the first round to clear.
    #[inline(always)]
    pub fn of(grids: &[Planes]) -> Self {
        let mut planes = [[V::splat(0); 3]; 4];
        for (lane, words) in grids.iter().take(V::WIDTH).enumerate() {
            for (vector, word) in planes.as_flattened_mut().iter_mut().zip(words.as_flattened()) {
                vector.words_mut()[lane] = *word;
            }
        }
        let mut board = Self::empty();
        for band in 0..3 {
            let mut bits = [V::splat(0); 4];
            for (bit, plane) in bits.iter_mut().zip(&planes) {
                *bit = spaced(plane[band]);
            }
            let empty = V::splat(CELLS).without(bits[0] | bits[1] | bits[2] | bits[3]);
            for (digit, words) in (1..).zip(&mut board.0) {
                words[band] = equal_to(digit, &bits, V::splat(CELLS)) | empty;
            }
        }
        board
    }

    /// The digits of the lanes that are solved, for [`write_solution`].
    #[inline(always)]
    pub fn planes(&self) -> [[V; 3]; 4] {
        let mut planes = [[V::splat(0); 3]; 4];
        for (place, plane) in planes.iter_mut().enumerate() {
            for (band, word) in plane.iter_mut().enumerate() {
                let mut cells = V::splat(0);
                for (digit, words) in (1..).zip(&self.0) {
                    if digit >> place & 1 == 1 {
                        cells = cells | words[band];
                    }
                }
                *word = packed(cells);
            }
        }
        planes
    }

    /// Not inlined, or with AVX-512 the compiler would gather and scatter, which is slower.
    #[inline(never)]
    pub fn copy_lane(&self, lane: usize, one: &mut Bands<u32>) {
        for (word, vector) in one.0.as_flattened_mut().iter_mut().zip(self.0.as_flattened()) {
            *word = vector.words()[lane];
        }
    }

    #[inline(never)]
    pub fn set_lane(&mut self, lane: usize, one: &Bands<u32>) {
        for (vector, word) in self.0.as_flattened_mut().iter_mut().zip(one.0.as_flattened()) {
            vector.words_mut()[lane] = *word;
        }
    }

    /// Applies every rule to every digit once. The digits go in threes, and each sees what the threes
    /// before its own found. One by one they would need a tenth fewer rounds, but the processor
    /// could not overlap their work.
    #[inline(always)]
    pub fn round(&mut self, Scratch { later, placed }: &mut Scratch<V>) -> RoundResult {
        let zero = V::splat(0);
        for digit in (0..8).rev() {
            let ([a, b, c], [x, y, z]) = (later[digit + 1], self.0[digit + 1]);
            later[digit] = [a | x, b | y, c | z];
        }
        let (mut earlier, mut taken) = ([zero; 3], [zero; 3]);
        let (mut changes, mut stacks) = (zero, V::splat(ROW));
        for first in [0, 3, 6] {
            let mut three = [self.0[first], self.0[first + 1], self.0[first + 2]];
            for band in 0..3 {
                let mut before = earlier[band];
                for at in 0..3 {
                    let word = three[at][band].without(taken[band]);
                    three[at][band] = naked_singles(word, before | later[first + at][band]);
                    before = before | word;
                }
            }
            for words in &mut three {
                band_rule(words);
            }
            // This rule comes last, so that a full board which passes it has no digit twice.
            for words in &mut three {
                stacks = stacks & stack_rule(words);
            }
            for band in 0..3 {
                for (digit, words) in (first..).zip(&three) {
                    placed[digit][band] = alone_in_row(words[band]);
                    let word = words[band].without(taken[band]);
                    taken[band] = taken[band] | placed[digit][band];
                    earlier[band] = earlier[band] | word;
                    changes = changes | word ^ self.0[digit][band];
                    self.0[digit][band] = word;
                }
            }
        }
        let (mut covered, mut open) = (V::splat(CELLS), zero);
        for band in 0..3 {
            let (mut taken, mut once) = (zero, zero);
            for (words, placed) in self.0.iter_mut().zip(placed.iter()).rev() {
                let word = words[band].without(taken);
                changes = changes | word ^ words[band];
                words[band] = word;
                taken = taken | placed[band];
                once = once | word;
            }
            covered = covered & once;
            open = open | once ^ taken;
        }
        let faults = covered ^ V::splat(CELLS) | V::splat(ALL_STACKS).without(stacks);
        RoundResult { changed: changes.nonzero(), dead: faults.nonzero(), open: open.nonzero() }
    }

    /// What each of `lanes` should guess: the lowest digit of its best cell.
    #[inline(always)]
    pub fn guesses(&self, lanes: u32) -> Guesses<V> {
        let mut tallies = [Tally::of(V::splat(0)); 3];
        for words in &self.0 {
            for (tally, &word) in tallies.iter_mut().zip(words) {
                *tally = tally.plus(Tally::of(word));
            }
        }
        let [top, middle, bottom] = guess::choose(tallies, lanes);
        let band = V::splat(1).without(middle.zeros()) | V::splat(2).without(bottom.zeros());
        // A lane moves on by a digit's three words until it meets a digit that its cell can have.
        let (mut word, mut step) = (band, V::splat(3));
        for &[a, b, c] in &self.0[..8] {
            step = step & (a & top | b & middle | c & bottom).zeros();
            word = word + step;
        }
        let cell = top | middle | bottom;
        Guesses { word, cell, rest_of_row: rows_of(cell) ^ cell }
    }

    /// Makes a lane's guess, and writes the board without that candidate to `alternative`.
    #[inline(always)]
    pub fn guess(&mut self, lane: usize, guesses: &Guesses<V>, alternative: &mut Bands<u32>) {
        self.copy_lane(lane, alternative);
        let word = guesses.word.words()[lane] as usize;
        alternative.0.as_flattened_mut()[word] &= !guesses.cell.words()[lane];
        // Alone in its row, the digit takes the cell from the others in the next round.
        self.0.as_flattened_mut()[word].words_mut()[lane] &= !guesses.rest_of_row.words()[lane];
    }
}

#[inline(always)]
pub fn write_solution<V: Lanes>(planes: &[[V; 3]; 4], lane: usize, grid: &mut Grid) {
    let mut words: Planes = [[0; 3]; 4];
    for (word, vector) in words.as_flattened_mut().iter_mut().zip(planes.as_flattened()) {
        *word = vector.words()[lane];
    }
    V::from_planes(&words, grid);
}
