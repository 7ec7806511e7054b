//! The engine's rules, bit-sliced: each of many easy puzzles is one bit of a vector.
//!
//! There is a vector for each candidate of each cell, so a rule needs no shifts or masks, and one
//! instruction serves up to 512 puzzles. It can't guess, as all its puzzles must do the same work.

use super::{
    lanes::{Lanes, Planes},
    rules::equal_to,
};
use crate::sudoku::Grid;

const MOST_ROUNDS: usize = 12;

pub struct BitSliced<V> {
    /// A vector for each cell and digit.
    candidates: [[V; 9]; 81],
    /// For each word of [`Planes`], that word of every grid or, when transposed, each cell's bit.
    planes: [[[V; 32]; 3]; 4],
    solved: V,
}

impl<V: Lanes> BitSliced<V> {
    pub const CAPACITY: usize = 32 * V::WIDTH;
    /// With this few grids unfinished, another round for all of them isn't worth its time.
    const FEW_UNFINISHED: usize = Self::CAPACITY / 24;

    #[inline(always)]
    pub fn new() -> Self {
        let zero = V::splat(0);
        Self { candidates: [[zero; 9]; 81], planes: [[[zero; 32]; 3]; 4], solved: zero }
    }

    /// Applies the rules to up to [`Self::CAPACITY`] grids, until few are unfinished.
    #[inline(always)]
    pub fn run(&mut self, grids: &[Grid]) {
        self.load(grids);
        for _ in 0..MOST_ROUNDS {
            let open = self.singles();
            // Once no cell is open, a grid is solved if each digit fits every band and stack.
            let fits = self.arrangements::<9, 1>() & self.arrangements::<1, 9>();
            self.solved = fits.without(open);
            let unfinished: u32 = (fits & open).words().iter().map(|word| word.count_ones()).sum();
            if unfinished as usize <= Self::FEW_UNFINISHED {
                break;
            }
        }
        self.store();
    }

    #[inline(always)]
    pub fn is_solved(&self, index: usize) -> bool {
        self.solved.words()[index % V::WIDTH] >> (index / V::WIDTH) & 1 == 1
    }

    /// The clues of a grid, and the digits that follow from them.
    ///
    /// A loop that fills the array would pass its words through memory, which stalls the next load.
    #[inline(always)]
    pub fn digits(&self, index: usize) -> Planes {
        let word = |plane: usize, band: usize| {
            self.planes[plane][band][index / V::WIDTH % 32].words()[index % V::WIDTH]
        };
        let plane = |plane| [word(plane, 0), word(plane, 1), word(plane, 2)];
        [plane(0), plane(1), plane(2), plane(3)]
    }

    #[inline(always)]
    fn load(&mut self, grids: &[Grid]) {
        // Spare bits repeat the last grid, so that they finish when it does.
        for index in 0..Self::CAPACITY {
            let words = V::to_planes(&grids[index.min(grids.len() - 1)]);
            for (vectors, word) in
                self.planes.as_flattened_mut().iter_mut().zip(words.as_flattened())
            {
                vectors[index / V::WIDTH].words_mut()[index % V::WIDTH] = *word;
            }
        }
        for vectors in self.planes.as_flattened_mut() {
            transpose(vectors);
            vectors[27..].fill(V::splat(0));
        }
        for (cell, candidates) in self.candidates.iter_mut().enumerate() {
            let mut bits = [V::splat(0); 4];
            for (bit, plane) in bits.iter_mut().zip(&self.planes) {
                *bit = plane[cell / 27][cell % 27];
            }
            let empty = V::splat(!0).without(bits[0] | bits[1] | bits[2] | bits[3]);
            for (digit, candidate) in (1..).zip(candidates) {
                *candidate = equal_to(digit, &bits, V::splat(!0)) | empty;
            }
        }
    }

    /// Adds to the clues each cell that has one candidate left.
    #[inline(always)]
    fn store(&mut self) {
        for (cell, d) in self.candidates.iter().enumerate() {
            let bits = [
                d[0] | d[2] | d[4] | d[6] | d[8],
                d[1] | d[2] | d[5] | d[6],
                d[3] | d[4] | d[5] | d[6],
                d[7] | d[8],
            ];
            let open = several(d);
            for (plane, bit) in self.planes.iter_mut().zip(bits) {
                plane[cell / 27][cell % 27] = plane[cell / 27][cell % 27] | bit.without(open);
            }
        }
        for vectors in self.planes.as_flattened_mut() {
            transpose(vectors);
        }
    }

    /// Naked and hidden singles, box by box. Returns the puzzles that still have an open cell.
    #[inline(always)]
    fn singles(&mut self) -> V {
        let (zero, mut unfinished) = (V::splat(0), V::splat(0));
        for corner in [0, 3, 6, 27, 30, 33, 54, 57, 60] {
            let cells = [0, 1, 2, 9, 10, 11, 18, 19, 20];
            let (mut open, mut placed) = ([zero; 9], [zero; 9]);
            for (open, cell) in open.iter_mut().zip(cells) {
                let candidates = &self.candidates[corner + cell];
                *open = several(candidates);
                for digit in 0..9 {
                    placed[digit] = placed[digit] | candidates[digit].without(*open);
                }
            }
            let mut spread = [zero; 9];
            for digit in 0..9 {
                let mut places = [zero; 9];
                for at in 0..9 {
                    let candidate = &mut self.candidates[corner + cells[at]][digit];
                    *candidate = candidate.without(placed[digit] & open[at]);
                    places[at] = *candidate;
                }
                spread[digit] = several(&places);
            }
            for cell in cells {
                let (candidates, mut claimed) = (&mut self.candidates[corner + cell], zero);
                for digit in 0..9 {
                    claimed = claimed | candidates[digit].without(spread[digit]);
                }
                for digit in 0..9 {
                    candidates[digit] = candidates[digit].without(claimed & spread[digit]);
                }
                unfinished = unfinished | several(candidates);
            }
        }
        unfinished
    }

    /// The band rule or, with its two strides swapped, the stack rule. Returns the puzzles in which
    /// every digit still fits every band, or every stack.
    #[inline(always)]
    fn arrangements<const NEXT_LINE: usize, const NEXT_CELL: usize>(&mut self) -> V {
        let mut fits = V::splat(!0);
        for band in 0..3 {
            for digit in 0..9 {
                let first = |line: usize, block: usize| {
                    (band * 3 + line) * NEXT_LINE + block * 3 * NEXT_CELL
                };
                let mut triads = [[V::splat(0); 3]; 3];
                for (at, triad) in triads.as_flattened_mut().iter_mut().enumerate() {
                    for step in 0..3 {
                        *triad = *triad
                            | self.candidates[first(at / 3, at % 3) + step * NEXT_CELL][digit];
                    }
                }
                let mut any = V::splat(0);
                for line in 0..3 {
                    for block in 0..3 {
                        let (a, b) = (&triads[(line + 1) % 3], &triads[(line + 2) % 3]);
                        let (x, y) = ((block + 1) % 3, (block + 2) % 3);
                        let is_possible = a[x] & b[y] | a[y] & b[x];
                        if line == 0 {
                            any = any | is_possible & triads[0][block];
                        }
                        for step in 0..3 {
                            let candidate =
                                &mut self.candidates[first(line, block) + step * NEXT_CELL][digit];
                            *candidate = *candidate & is_possible;
                        }
                    }
                }
                fits = fits & any;
            }
        }
        fits
    }
}

/// The bits that are set in two or more of the vectors.
#[inline(always)]
fn several<V: Lanes>(vectors: &[V; 9]) -> V {
    let (mut once, mut twice) = (vectors[0], V::splat(0));
    for &vector in &vectors[1..] {
        twice = twice | once & vector;
        once = once | vector;
    }
    twice
}

/// Transposes each lane's matrix of 32×32 bits.
#[inline(always)]
fn transpose<V: Lanes>(words: &mut [V; 32]) {
    swap_blocks::<V, 16>(words, 0x0000_ffff);
    swap_blocks::<V, 8>(words, 0x00ff_00ff);
    swap_blocks::<V, 4>(words, 0x0f0f_0f0f);
    swap_blocks::<V, 2>(words, 0x3333_3333);
    swap_blocks::<V, 1>(words, 0x5555_5555);
}

#[inline(always)]
fn swap_blocks<V: Lanes, const SIZE: i32>(words: &mut [V; 32], mask: u32) {
    for pair in words.chunks_exact_mut(2 * SIZE as usize) {
        let (low, high) = pair.split_at_mut(SIZE as usize);
        for (low, high) in low.iter_mut().zip(high) {
            let difference = (low.shr::<SIZE>() ^ *high) & V::splat(mask);
            (*low, *high) = (*low ^ difference.shl::<SIZE>(), *high ^ difference);
        }
    }
}
