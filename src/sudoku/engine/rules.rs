//! The rules, on words that hold the cells of a band that are still open to a digit.
//!
//! ```text
//! bit  29  28 ... 20  19  18 ... 10   9   8 ... 0
//!      -   third row  -   second row  -   first row, columns 9 to 1
//! ```
//!
//! The spare bit above each row catches a carry or lends a borrow, so that one addition or
//! subtraction works on three rows. A *triad* is the three cells that a line shares with a box.
//!
//! Nothing here branches on a lane. Every function is inlined by force, and no closure holds a
//! vector operation, so that the code is compiled for its caller's instruction set.

use super::lanes::Lanes;

pub const ROW: u32 = 0x1ff;
/// The bits from one row of a band to the next.
pub const ROW_STRIDE: usize = 10;
/// Multiplying one row's bits by this repeats them in all three rows.
pub const EACH_ROW: u32 = 1 | 1 << 10 | 1 << 20;
pub const CELLS: u32 = ROW * EACH_ROW;
/// What [`stack_rule`] returns, among other bits, when all three stacks have an arrangement.
pub const ALL_STACKS: u32 = 0o444;
const SPARES: u32 = EACH_ROW << 9;
/// The first cell of each triad.
const TRIADS: u32 = 0o111 * EACH_ROW;

/// Spreads 27 adjacent bits into a band's word, with a spare bit after each row.
#[inline(always)]
pub fn spaced<V: Lanes>(bits: V) -> V {
    bits & V::splat(ROW)
        | (bits & V::splat(ROW << 9)).shl::<1>()
        | (bits & V::splat(ROW << 18)).shl::<2>()
}

/// The reverse of [`spaced`].
#[inline(always)]
pub fn packed<V: Lanes>(word: V) -> V {
    word & V::splat(ROW)
        | word.shr::<1>() & V::splat(ROW << 9)
        | word.shr::<2>() & V::splat(ROW << 18)
}

/// Those of `places` where the four bit planes hold the value `digit`.
#[inline(always)]
pub fn equal_to<V: Lanes>(digit: u8, bits: &[V; 4], mut places: V) -> V {
    for (weight, &bit) in bits.iter().enumerate() {
        places = if digit >> weight & 1 == 1 { places & bit } else { places.without(bit) };
    }
    places
}

/// Where no other digit can have a cell, removes this digit from the rest of that row. Of two such
/// cells in a row only the first is kept, so that the other shows up as empty.
#[inline(always)]
pub fn naked_singles<V: Lanes>(word: V, others: V) -> V {
    let singles = word.without(others);
    let borrowed = (singles | V::splat(SPARES)) - V::splat(EACH_ROW);
    word.without(rows_under(borrowed & V::splat(SPARES))) | singles.without(borrowed)
}

/// The whole of each row that has any of `cells`.
#[inline(always)]
pub fn rows_of<V: Lanes>(cells: V) -> V {
    rows_under((cells + V::splat(CELLS)) & V::splat(SPARES))
}

/// The cells that are the digit's last in their row.
#[inline(always)]
pub fn alone_in_row<V: Lanes>(word: V) -> V {
    let all_but_first = word & ((word | V::splat(SPARES)) - V::splat(EACH_ROW));
    word.without(rows_of(all_but_first))
}

#[inline(always)]
fn rows_under<V: Lanes>(spares: V) -> V {
    spares - spares.shr::<9>()
}

/// In a band, a digit takes one triad in each row and in each box. This eliminates the triads that
/// fit none of the six arrangements. The three bands share one word, at bits 0, 1 and 2 of a triad.
#[inline(always)]
pub fn band_rule<V: Lanes>(words: &mut [V; 3]) {
    let triads =
        used_triads(words[0]).shr::<2>() | used_triads(words[1]).shr::<1>() | used_triads(words[2]);
    let fitting = arrangements(triads, next_box(triads), next_box(next_box(triads)));
    for (word, kept) in words.iter_mut().zip([fitting, fitting.shr::<1>(), fitting.shr::<2>()]) {
        let kept = kept & V::splat(TRIADS);
        *word = *word & (kept.shl::<3>() - kept);
    }
}

/// [`band_rule`] for stacks, with a row of the word for each band. Returns, in the last bit of each
/// triad of its first row, whether that stack has any arrangement.
#[inline(always)]
pub fn stack_rule<V: Lanes>(words: &mut [V; 3]) -> V {
    let [top, middle, bottom] = *words;
    let triads = (top | top.shr::<10>() | top.shr::<20>()) & V::splat(ROW)
        | (middle.shl::<10>() | middle | middle.shr::<10>()) & V::splat(ROW << 10)
        | (bottom.shl::<20>() | bottom.shl::<10>() | bottom) & V::splat(ROW << 20);
    let fitting = arrangements(triads, next_column(triads), next_column(next_column(triads)));
    let [first, second, third] =
        [fitting & V::splat(ROW), fitting & V::splat(ROW << 10), fitting & V::splat(ROW << 20)];
    words[0] = top & (first | first.shl::<10>() | first.shl::<20>());
    words[1] = middle & (second.shr::<10>() | second | second.shl::<10>());
    words[2] = bottom & (third.shr::<20>() | third.shr::<10>() | third);
    used_triads(fitting)
}

/// The last bit of each triad that isn't empty.
#[inline(always)]
fn used_triads<V: Lanes>(word: V) -> V {
    let low = V::splat(TRIADS * 3);
    (((word & low) + low) | word) & V::splat(TRIADS * 4)
}

/// Gives each cell the bit of the cell three columns on, going round the row.
#[inline(always)]
pub fn next_box<V: Lanes>(word: V) -> V {
    rotate::<V, 3, 6>(word, 0o077)
}

/// Gives each cell the bit of the next, going round the triad.
#[inline(always)]
pub fn next_column<V: Lanes>(word: V) -> V {
    rotate::<V, 1, 2>(word, 0o333)
}

/// Rotates three bit fields down by one field. `lower` is the mask of the lower two.
#[inline(always)]
fn rotate<V: Lanes, const ONE: i32, const TWO: i32>(word: V, lower: u32) -> V {
    word.shr::<ONE>() & V::splat(lower * EACH_ROW)
        | word.shl::<TWO>() & V::splat((ROW ^ lower) * EACH_ROW)
}

/// The entries of a 3×3 matrix that lie on some permutation. `once` and `twice` are the matrix with
/// its columns rotated once and twice.
#[inline(always)]
fn arrangements<V: Lanes>(pattern: V, once: V, twice: V) -> V {
    pattern & next_row(once & next_row(twice) | twice & next_row(once))
}

/// Gives each cell the bit of the cell below, going round the band. It leaves stray bits above the third row.
#[inline(always)]
pub fn next_row<V: Lanes>(word: V) -> V {
    word.shr::<10>() | word.shl::<20>()
}
