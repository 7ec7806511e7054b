//! Sets of cells, and tables by cell and by digit, in two capacities.
//!
//! The finders are written once and compiled twice. Up to 9×9 a set of cells is one 128-bit word,
//! which is what makes a classic quick to rate. A smaller grid takes the top left corner.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

use crate::sudoku::variant::Cell;

const WORD_BITS: usize = u128::BITS as usize;

/// A table, because wasm shifts 128 bits with a function call.
static BITS: [u128; WORD_BITS] = {
    let (mut table, mut bit) = ([0; WORD_BITS], 0);
    while bit < WORD_BITS {
        table[bit] = 1 << bit;
        bit += 1;
    }
    table
};

/// The largest grid that the sets and tables can hold.
pub trait Capacity: Copy + Default + Eq + 'static {
    const SIDE: usize;
    const NO_WORDS: Self::Words;
    type Words: Array<u128> + Ord;
    type CellArray<T: Copy>: Array<T>;
    type DigitArray<T: Copy>: Array<T>;

    /// A cell's place in a set or a table.
    #[inline]
    fn slot(cell: Cell) -> usize {
        usize::from(cell.row as u16) * Self::SIDE + usize::from(cell.column as u16)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Small;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Large;

impl Capacity for Small {
    const SIDE: usize = 9;
    const NO_WORDS: Self::Words = [0; _];
    type Words = [u128; 1];
    type CellArray<T: Copy> = [T; 9 * 9];
    type DigitArray<T: Copy> = [T; 9];
}

impl Capacity for Large {
    const SIDE: usize = 25;
    const NO_WORDS: Self::Words = [0; _];
    type Words = [u128; 5];
    type CellArray<T: Copy> = [T; 25 * 25];
    type DigitArray<T: Copy> = [T; 25];
}

/// An array of any length.
pub trait Array<T>: Copy + AsRef<[T]> + AsMut<[T]> {
    fn filled(value: T) -> Self;
}

impl<T: Copy, const LENGTH: usize> Array<T> for [T; LENGTH] {
    #[inline]
    fn filled(value: T) -> Self {
        [value; LENGTH]
    }
}

/// A set of cells, which iterates in reading order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cells<C: Capacity>(C::Words);

impl<C: Capacity> Cells<C> {
    pub const NONE: Self = Self(C::NO_WORDS);

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        let slot = C::slot(cell);
        self.0.as_ref()[self.word_of(slot)] & BITS[slot % WORD_BITS] != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.as_ref().iter().all(|&word| word == 0)
    }

    #[inline]
    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn first(mut self) -> Option<Cell> {
        self.next()
    }

    /// The cell, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Cell> {
        if self.without_first().is_empty() { self.first() } else { None }
    }

    #[inline]
    pub fn without_first(mut self) -> Self {
        let words = self.0.as_mut();
        let last = words.len() - 1;
        let word = &mut words[words[..last].iter().position(|&word| word != 0).unwrap_or(last)];
        *word &= word.wrapping_sub(1);
        self
    }

    /// Sorts sets as binary numbers, in which a later cell is a higher bit.
    pub fn sorting_key(mut self) -> impl Ord {
        self.0.as_mut().reverse();
        self.0
    }

    /// With one word, the remainder lets the compiler see that the answer is 0.
    #[inline]
    fn word_of(&self, slot: usize) -> usize {
        slot / WORD_BITS % self.0.as_ref().len()
    }

    #[inline]
    fn combined(mut self, other: Self, combine: impl Fn(u128, u128) -> u128) -> Self {
        for (own, &other) in self.0.as_mut().iter_mut().zip(other.0.as_ref()) {
            *own = combine(*own, other);
        }
        self
    }
}

impl<C: Capacity> Default for Cells<C> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<C: Capacity> From<Cell> for Cells<C> {
    #[inline]
    fn from(cell: Cell) -> Self {
        let (mut set, slot) = (Self::NONE, C::slot(cell));
        let word = set.word_of(slot);
        set.0.as_mut()[word] = BITS[slot % WORD_BITS];
        set
    }
}

impl<C: Capacity> Iterator for Cells<C> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let (at, word) = self.0.as_mut().iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let slot = at * WORD_BITS + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(Cell { row: (slot / C::SIDE) as i16, column: (slot % C::SIDE) as i16 })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let length = self.0.as_ref().iter().map(|word| word.count_ones() as usize).sum();
        (length, Some(length))
    }
}

impl<C: Capacity> ExactSizeIterator for Cells<C> {}

impl<C: Capacity> FromIterator<Cell> for Cells<C> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | cell.into())
    }
}

macro_rules! operator {
    ($name:ident $method:ident $assigning:ident $assign:ident $combine:expr) => {
        impl<C: Capacity> $name for Cells<C> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.combined(other, $combine)
            }
        }

        impl<C: Capacity> $assigning for Cells<C> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.combined(other, $combine);
            }
        }
    };
}

operator!(BitOr bitor BitOrAssign bitor_assign u128::bitor);
operator!(BitAnd bitand BitAndAssign bitand_assign u128::bitand);
operator!(Sub sub SubAssign sub_assign and_not);

#[inline]
fn and_not(own: u128, other: u128) -> u128 {
    own & !other
}

macro_rules! table {
    ($(#[$doc:meta])* $name:ident $array:ident |$key:ident: $type:ty| $index:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name<C: Capacity, T: Copy>(pub C::$array<T>);

        impl<C: Capacity, T: Copy + Default> Default for $name<C, T> {
            #[inline]
            fn default() -> Self {
                Self(Array::filled(T::default()))
            }
        }

        impl<C: Capacity, T: Copy> Index<$type> for $name<C, T> {
            type Output = T;

            #[inline]
            fn index(&self, $key: $type) -> &T {
                &self.0.as_ref()[$index]
            }
        }

        impl<C: Capacity, T: Copy> IndexMut<$type> for $name<C, T> {
            #[inline]
            fn index_mut(&mut self, $key: $type) -> &mut T {
                &mut self.0.as_mut()[$index]
            }
        }
    };
}

table! {
    /// A value for each cell.
    ByCell CellArray |cell: Cell| C::slot(cell)
}

table! {
    /// A value for each digit, from 1.
    ByDigit DigitArray |digit: u8| usize::from(digit) - 1
}
