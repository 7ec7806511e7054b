//! The rules, applied to one puzzle in each lane at once.
//!
//! Nothing here branches on a lane. All is inlined by force, and no closure holds a vector
//! operation, so that it takes on the instruction set of its caller.

use super::lanes::{Lanes, Planes};
use crate::sudoku::Grid;

/// For each digit and band, the cells that are still open to the digit.
///
/// ```text
/// bit  29  28 ... 20  19  18 ... 10   9   8 ... 0
///      -   third row  -   second row  -   first row, columns 9 to 1
/// ```
///
/// The spare bit above each row catches a carry or lends a borrow, so that one addition or
/// subtraction works on three rows. A *triad* is the three cells that a line shares with a box.
#[derive(Clone, Copy)]
pub struct Bands<V>(pub [[V; 3]; 9]);

pub const ROW: u32 = 0x1ff;
/// The bits from one row of a band to the next.
pub const ROW_STRIDE: usize = 10;
/// Times this, a row's pattern stands in all three.
pub const EACH_ROW: u32 = 1 | 1 << 10 | 1 << 20;
pub const CELLS: u32 = ROW * EACH_ROW;
const SPARES: u32 = EACH_ROW << 9;
/// The first cell of each triad.
const TRIADS: u32 = 0o111 * EACH_ROW;

/// A round's working space, kept between rounds so that it needn't be cleared.
pub struct Scratch<V> {
    /// The cells that are open to the digits above each.
    later: [[V; 3]; 9],
    placed: [[V; 3]; 9],
}

impl<V: Lanes> Scratch<V> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { later: [[V::splat(0); 3]; 9], placed: [[V::splat(0); 3]; 9] }
    }
}

/// What a round found. Each field has a bit for each lane.
pub struct Findings {
    changed: u32,
    /// It has no solution. This outranks the others.
    pub dead: u32,
    /// Some cell isn't settled.
    pub open: u32,
}

impl Findings {
    /// The lanes that another round would not help.
    #[inline(always)]
    pub fn due(&self) -> u32 {
        self.dead | !self.changed | !self.open
    }
}

impl<V: Lanes> Bands<V> {
    /// Up to one grid for each lane. A clue's peers are left for the first round to clear.
    #[inline(always)]
    pub fn of_grids(grids: &[Grid]) -> Self {
        let mut planes = [[V::splat(0); 3]; 4];
        for (lane, grid) in grids.iter().take(V::WIDTH).enumerate() {
            let words = V::to_planes(grid);
            for (vector, word) in planes.as_flattened_mut().iter_mut().zip(words.as_flattened()) {
                vector.words_mut()[lane] = *word;
            }
        }
        let mut board = Self([[V::splat(0); 3]; 9]);
        for band in 0..3 {
            let mut bits = [V::splat(0); 4];
            for (bit, plane) in bits.iter_mut().zip(&planes) {
                let [first, second, third] = [ROW, ROW << 9, ROW << 18];
                *bit = plane[band] & V::splat(first)
                    | (plane[band] & V::splat(second)).up::<1>()
                    | (plane[band] & V::splat(third)).up::<2>();
            }
            let empty = V::splat(CELLS).without(bits[0] | bits[1] | bits[2] | bits[3]);
            for (digit, words) in (1..).zip(&mut board.0) {
                words[band] = spelling(digit, &bits, V::splat(CELLS)) | empty;
            }
        }
        board
    }

    /// The digits of the lanes that are solved, for [`write_solution`].
    #[inline(always)]
    pub fn planes(&self) -> [[V; 3]; 4] {
        let mut planes = [[V::splat(0); 3]; 4];
        for (place, plane) in planes.iter_mut().enumerate() {
            for (band, packed) in plane.iter_mut().enumerate() {
                let mut cells = V::splat(0);
                for (digit, words) in (1..).zip(&self.0) {
                    if digit >> place & 1 == 1 {
                        cells = cells | words[band];
                    }
                }
                *packed = cells & V::splat(ROW)
                    | cells.down::<1>() & V::splat(ROW << 9)
                    | cells.down::<2>() & V::splat(ROW << 18);
            }
        }
        planes
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Bands<u32> {
        let mut one = Bands([[0; 3]; 9]);
        for (word, vector) in one.0.as_flattened_mut().iter_mut().zip(self.0.as_flattened()) {
            *word = vector.words()[lane];
        }
        one
    }

    #[inline(always)]
    pub fn set_lane(&mut self, lane: usize, one: &Bands<u32>) {
        for (vector, word) in self.0.as_flattened_mut().iter_mut().zip(one.0.as_flattened()) {
            vector.words_mut()[lane] = *word;
        }
    }

    /// Applies every rule to every digit once. Each digit sees what those before it found.
    #[inline(always)]
    pub fn round(&mut self, Scratch { later, placed }: &mut Scratch<V>) -> Findings {
        let zero = V::splat(0);
        for digit in (0..8).rev() {
            let ([a, b, c], [x, y, z]) = (later[digit + 1], self.0[digit + 1]);
            later[digit] = [a | x, b | y, c | z];
        }
        let (mut earlier, mut taken) = ([zero; 3], [zero; 3]);
        let (mut changes, mut stacks) = (zero, V::splat(ROW));
        for digit in 0..9 {
            let mut words = self.0[digit];
            for band in 0..3 {
                let others = earlier[band] | later[digit][band];
                words[band] = naked_singles(words[band].without(taken[band]), others);
            }
            band_rule(&mut words);
            stacks = stacks & stack_rule(&mut words);
            for band in 0..3 {
                placed[digit][band] = alone_in_row(words[band]);
                taken[band] = taken[band] | placed[digit][band];
                earlier[band] = earlier[band] | words[band];
                changes = changes | words[band] ^ self.0[digit][band];
            }
            self.0[digit] = words;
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
        let faults = covered ^ V::splat(CELLS) | V::splat(0o444).without(stacks);
        Findings { changed: changes.nonzero(), dead: faults.nonzero(), open: open.nonzero() }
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

/// Those of `places` where the four bits spell `digit`.
#[inline(always)]
pub fn spelling<V: Lanes>(digit: u8, bits: &[V; 4], mut places: V) -> V {
    for (weight, &bit) in bits.iter().enumerate() {
        places = if digit >> weight & 1 == 1 { places & bit } else { places.without(bit) };
    }
    places
}

/// A cell that no other digit can have takes this one, which leaves the rest of that row. Of two
/// such cells in a row only the first is kept, so that the other shows up as empty.
#[inline(always)]
fn naked_singles<V: Lanes>(word: V, others: V) -> V {
    let singles = word.without(others);
    let borrowed = (singles | V::splat(SPARES)) - V::splat(EACH_ROW);
    word.without(rows_under(borrowed & V::splat(SPARES))) | singles.without(borrowed)
}

/// The cells that are the digit's last in their row.
#[inline(always)]
fn alone_in_row<V: Lanes>(word: V) -> V {
    let all_but_first = word & ((word | V::splat(SPARES)) - V::splat(EACH_ROW));
    word.without(rows_under((all_but_first + V::splat(CELLS)) & V::splat(SPARES)))
}

#[inline(always)]
fn rows_under<V: Lanes>(spares: V) -> V {
    spares - spares.down::<9>()
}

/// In a band, a digit takes one triad in each row and in each box. This strikes out the triads that
/// fit none of the six arrangements. The three bands share one word, at bits 0, 1 and 2 of a triad.
#[inline(always)]
fn band_rule<V: Lanes>(words: &mut [V; 3]) {
    let triads = used_triads(words[0]).down::<2>()
        | used_triads(words[1]).down::<1>()
        | used_triads(words[2]);
    let next_box = turn::<V, 3, 6>(triads, 0o077);
    let fitting = arrangements(triads, next_box, turn::<V, 3, 6>(next_box, 0o077));
    for (word, kept) in words.iter_mut().zip([fitting, fitting.down::<1>(), fitting.down::<2>()]) {
        let kept = kept & V::splat(TRIADS);
        *word = *word & (kept.up::<3>() - kept);
    }
}

/// The same for stacks, with a row of the word for each band. Returns, in the last bit of each
/// triad of its first row, whether that stack has any arrangement.
#[inline(always)]
fn stack_rule<V: Lanes>(words: &mut [V; 3]) -> V {
    let [top, middle, bottom] = *words;
    let triads = (top | top.down::<10>() | top.down::<20>()) & V::splat(ROW)
        | (middle.up::<10>() | middle | middle.down::<10>()) & V::splat(ROW << 10)
        | (bottom.up::<20>() | bottom.up::<10>() | bottom) & V::splat(ROW << 20);
    let next_column = turn::<V, 1, 2>(triads, 0o333);
    let fitting = arrangements(triads, next_column, turn::<V, 1, 2>(next_column, 0o333));
    let [first, second, third] =
        [fitting & V::splat(ROW), fitting & V::splat(ROW << 10), fitting & V::splat(ROW << 20)];
    words[0] = top & (first | first.up::<10>() | first.up::<20>());
    words[1] = middle & (second.down::<10>() | second | second.up::<10>());
    words[2] = bottom & (third.down::<20>() | third.down::<10>() | third);
    used_triads(fitting)
}

/// The last bit of each triad that isn't empty.
#[inline(always)]
fn used_triads<V: Lanes>(word: V) -> V {
    let low = V::splat(TRIADS * 3);
    (((word & low) + low) | word) & V::splat(TRIADS * 4)
}

/// Moves each of three fields one place down, and the lowest to the top. `lower` is the lower two.
#[inline(always)]
fn turn<V: Lanes, const ONE: i32, const TWO: i32>(word: V, lower: u32) -> V {
    word.down::<ONE>() & V::splat(lower * EACH_ROW)
        | word.up::<TWO>() & V::splat((ROW ^ lower) * EACH_ROW)
}

/// The entries of a 3×3 pattern that lie on some permutation, given the pattern turned sideways
/// once and twice.
#[inline(always)]
fn arrangements<V: Lanes>(pattern: V, once: V, twice: V) -> V {
    pattern & next_row(once & next_row(twice) | twice & next_row(once))
}

/// It leaves stray bits above the third row.
#[inline(always)]
fn next_row<V: Lanes>(word: V) -> V {
    word.down::<10>() | word.up::<20>()
}
