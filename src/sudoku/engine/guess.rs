//! Chooses where to guess: at a cell with two candidates, or failing that three, or any number.
//! Among those it takes the one with the most open peers, and the last wins a tie.
//!
//! Counts are bit-sliced, with a vector for each of their bits, so that one instruction counts for
//! every cell of a band, in every lane.

use super::{
    lanes::Lanes,
    rules::{next_box, next_column, next_row},
};

/// The bits of a count of open peers, which is at most 21.
const COUNT_BITS: usize = 5;

/// The cells of a band that are open to at least one, two, three and four of some digits. The
/// compiler leaves out the parts that go unused.
#[derive(Clone, Copy)]
pub struct Tally<V> {
    pub once: V,
    pub twice: V,
    pub thrice: V,
    pub more: V,
}

impl<V: Lanes> Tally<V> {
    #[inline(always)]
    pub fn of(word: V) -> Self {
        let zero = V::splat(0);
        Self { once: word, twice: zero, thrice: zero, more: zero }
    }

    /// Adds the tally of some other digits.
    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        let (a, b) = (self, other);
        Self {
            once: a.once | b.once,
            twice: a.twice | a.once & b.once | b.twice,
            thrice: a.thrice | a.twice & b.once | a.once & b.twice | b.thrice,
            more: a.more | a.thrice & b.once | a.twice & b.twice | a.once & b.thrice | b.more,
        }
    }
}

/// For each of `lanes`, the cell to guess at, as the one bit that is set in its three words.
#[inline(always)]
pub fn choose<V: Lanes>([a, b, c]: [Tally<V>; 3], lanes: u32) -> [V; 3] {
    let open = [a.twice, b.twice, c.twice];
    let mut cells = [a.twice ^ a.thrice, b.twice ^ b.thrice, c.twice ^ c.thrice];
    if lanes & !(cells[0] | cells[1] | cells[2]).nonzero() != 0 {
        let triples = [a.thrice ^ a.more, b.thrice ^ b.more, c.thrice ^ c.more];
        cells = prefer(prefer(open, cells), triples);
    }
    let mut columns = [[V::splat(0); 2]; 3];
    for (count, word) in columns.iter_mut().zip(open) {
        *count = add(word, next_row(word), next_row(next_row(word)));
    }
    let top = open_peers(open[0], [columns[1], columns[2]]);
    let middle = open_peers(open[1], [columns[0], columns[2]]);
    let bottom = open_peers(open[2], [columns[0], columns[1]]);
    for bit in (0..COUNT_BITS).rev() {
        cells = prefer(cells, [top[bit], middle[bit], bottom[bit]]);
    }
    last(cells)
}

/// In each lane, those of `cells` that are `favoured`, or all if none is.
#[inline(always)]
fn prefer<V: Lanes>([top, middle, bottom]: [V; 3], favoured: [V; 3]) -> [V; 3] {
    let none = (top & favoured[0] | middle & favoured[1] | bottom & favoured[2]).zeros();
    [top & (favoured[0] | none), middle & (favoured[1] | none), bottom & (favoured[2] | none)]
}

/// How many open cells each cell of a band sees, itself included. They lie in seven triads: three
/// in its box, two more in its row, and two more in its column, whose counts are given.
#[inline(always)]
fn open_peers<V: Lanes>(open: V, columns: [[V; 2]; 2]) -> [V; COUNT_BITS] {
    let triad = add(open, next_column(open), next_column(next_column(open)));
    let mut sums = [[V::splat(0); 3]; 2];
    for (bit, sum) in sums.iter_mut().enumerate() {
        let (own, below, beside) = (triad[bit], next_row(triad[bit]), next_box(triad[bit]));
        let [a, first_carry] = add(own, below, next_row(below));
        let [b, second_carry] = add(beside, next_box(beside), columns[0][bit]);
        let [one, third_carry] = add(a, b, columns[1][bit]);
        let [two, four] = add(first_carry, second_carry, third_carry);
        *sum = [one, two, four];
    }
    // The second sum is of the triads' twos, so it counts double.
    let [low, high] = sums;
    let [two, carry] = add(low[1], high[0], V::splat(0));
    let [four, carry] = add(low[2], high[1], carry);
    let [eight, sixteen] = add(high[2], carry, V::splat(0));
    [low[0], two, four, eight, sixteen]
}

/// A full adder for each bit position. Returns the sum and the carry.
#[inline(always)]
fn add<V: Lanes>(a: V, b: V, c: V) -> [V; 2] {
    [a ^ b ^ c, a & b | (a ^ b) & c]
}

/// In each lane, the last of these cells in reading order.
#[inline(always)]
fn last<V: Lanes>([top, middle, bottom]: [V; 3]) -> [V; 3] {
    let (top, middle) = (top & (middle | bottom).zeros(), middle & bottom.zeros());
    let mut under = (top | middle | bottom).shr::<1>();
    under = under | under.shr::<1>();
    under = under | under.shr::<2>();
    under = under | under.shr::<4>();
    under = under | under.shr::<8>();
    under = under | under.shr::<16>();
    [top.without(under), middle.without(under), bottom.without(under)]
}
