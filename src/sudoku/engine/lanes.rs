//! A vector of 32-bit lanes, for each instruction set. The kernel is written once, over this trait.

use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use crate::sudoku::Grid;

/// The most lanes in any vector.
pub const WIDEST: usize = 16;

/// For each of the four bits of a digit, the 27 cells of each band that have it set.
pub type Planes = [[u32; 3]; 4];

pub trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    const WIDTH: usize;

    fn splat(word: u32) -> Self;
    fn words(&self) -> &[u32];
    fn words_mut(&mut self) -> &mut [u32];
    /// `self & !other`
    fn without(self, other: Self) -> Self;
    fn shl<const BITS: i32>(self) -> Self;
    fn shr<const BITS: i32>(self) -> Self;
    /// A mask with a bit for each lane that is not zero.
    fn nonzero(self) -> u32;
    /// All ones in each lane that is zero, and zero in the others.
    fn zeros(self) -> Self;
    /// Swaps lane `i` with lane `i ^ STEP`. `STEP` must be less than the width.
    fn exchange<const STEP: usize>(self) -> Self;

    #[inline(always)]
    fn to_planes(grid: &Grid) -> Planes {
        let cells = grid.to_numbers();
        let mut planes = [[0; 3]; 4];
        for band in 0..3 {
            for start in [0, 8, 16, 19] {
                let eight = cells[band * 27 + start..]
                    .first_chunk()
                    .map_or(0, |bytes| u64::from_le_bytes(*bytes));
                for (bit, plane) in planes.iter_mut().enumerate() {
                    // The product gathers one bit of each byte in the top byte.
                    let gathered =
                        (eight >> bit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080);
                    plane[band] |= ((gathered >> 56) as u32) << start;
                }
            }
        }
        planes
    }

    #[inline(always)]
    fn from_planes(planes: &Planes, grid: &mut Grid) {
        let mut cells = [0; 81];
        for band in 0..3 {
            for start in [0, 8, 16, 19] {
                let spread =
                    |bit: usize| SPREAD[(planes[bit][band] >> start) as u8 as usize] << bit;
                let eight = spread(0) | spread(1) | spread(2) | spread(3);
                cells[band * 27 + start..][..8].copy_from_slice(&eight.to_le_bytes());
            }
        }
        *grid = Grid::from_numbers(&cells);
    }
}

/// Work that is compiled once for each instruction set.
pub trait Task {
    type Output;

    /// `GROUPS` is the number of vectors that it takes to give each digit a lane.
    fn run<V: Lanes, const GROUPS: usize>(&self) -> Self::Output;
}

/// Spreads each bit of the index into a byte of its own.
static SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut index = 1;
    while index < 256 {
        table[index] = table[index >> 1] << 8 | index as u64 & 1;
        index += 1;
    }
    table
};

/// A single lane, for a saved board or a word that is taken out of a vector.
impl Lanes for u32 {
    const WIDTH: usize = 1;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        word
    }

    #[inline(always)]
    fn words(&self) -> &[u32] {
        std::slice::from_ref(self)
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u32] {
        std::slice::from_mut(self)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn shl<const BITS: i32>(self) -> Self {
        self << BITS
    }

    #[inline(always)]
    fn shr<const BITS: i32>(self) -> Self {
        self >> BITS
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        (self != 0).into()
    }

    #[inline(always)]
    fn zeros(self) -> Self {
        if self == 0 { !0 } else { 0 }
    }

    #[inline(always)]
    fn exchange<const STEP: usize>(self) -> Self {
        self
    }
}

/// Gives a vector type the five operators, each from an expression of the two inner values.
macro_rules! operators {
    ($vector:ident, |$a:ident, $b:ident| & $and:expr, | $or:expr, ^ $xor:expr, + $add:expr, - $sub:expr) => {
        operators!(@one $vector BitAnd bitand |$a, $b| $and);
        operators!(@one $vector BitOr bitor |$a, $b| $or);
        operators!(@one $vector BitXor bitxor |$a, $b| $xor);
        operators!(@one $vector Add add |$a, $b| $add);
        operators!(@one $vector Sub sub |$a, $b| $sub);
    };
    (@one $vector:ident $op:ident $method:ident |$a:ident, $b:ident| $result:expr) => {
        impl std::ops::$op for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($result)
            }
        }
    };
}
pub(super) use operators;
