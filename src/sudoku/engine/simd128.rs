//! Four lanes in the browser.
#![allow(unsafe_code)]

use std::{arch::wasm32::*, ptr, slice};

use super::lanes::{Lanes, Planes, operators};
use crate::sudoku::Grid;

/// Each band, as two runs of 16 cells that overlap.
const HALVES: [(usize, usize); 6] = [(0, 0), (0, 11), (1, 0), (1, 11), (2, 0), (2, 11)];

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Simd128(v128);

operators!(Simd128, |a, b|
    & v128_and(a, b), | v128_or(a, b), ^ v128_xor(a, b), + u32x4_add(a, b), - u32x4_sub(a, b));

impl Lanes for Simd128 {
    const WIDTH: usize = 4;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self(u32x4_splat(word))
    }

    #[inline(always)]
    fn words(&self) -> &[u32] {
        // SAFETY: the vector is four words, and any bits are valid as either.
        unsafe { slice::from_raw_parts((&raw const self.0).cast(), 4) }
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u32] {
        // SAFETY: as above.
        unsafe { slice::from_raw_parts_mut((&raw mut self.0).cast(), 4) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    #[inline(always)]
    fn shl<const BITS: i32>(self) -> Self {
        Self(u32x4_shl(self.0, BITS as u32))
    }

    #[inline(always)]
    fn shr<const BITS: i32>(self) -> Self {
        Self(u32x4_shr(self.0, BITS as u32))
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        u32x4_bitmask(u32x4_ne(self.0, u32x4_splat(0))).into()
    }

    #[inline(always)]
    fn zeros(self) -> Self {
        Self(u32x4_eq(self.0, u32x4_splat(0)))
    }

    #[inline(always)]
    fn exchange<const STEP: usize>(self) -> Self {
        Self(match STEP {
            1 => u32x4_shuffle::<1, 0, 3, 2>(self.0, self.0),
            _ => u32x4_shuffle::<2, 3, 0, 1>(self.0, self.0),
        })
    }

    #[inline(always)]
    fn to_planes(grid: &Grid) -> Planes {
        let mut planes = [[0; 3]; 4];
        for (band, start) in HALVES {
            // SAFETY: a grid is 81 bytes, each 0 to 9, and these 16 lie within it.
            let bytes =
                unsafe { v128_load(ptr::from_ref(grid).byte_add(band * 27 + start).cast()) };
            for (bit, plane) in (0..).zip(&mut planes) {
                plane[band] |= u32::from(u8x16_bitmask(u32x4_shl(bytes, 7 - bit))) << start;
            }
        }
        planes
    }

    #[inline(always)]
    fn from_planes(planes: &Planes, grid: &mut Grid) {
        let bit_of_cell = u64x2_splat(0x8040_2010_0804_0201);
        for (band, start) in HALVES {
            let mut digits = u32x4_splat(0);
            for plane in planes.iter().rev() {
                let cells = u32x4_splat(plane[band] >> start);
                let spread =
                    u8x16_shuffle::<0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1>(cells, cells);
                digits = u8x16_sub(
                    u8x16_add(digits, digits),
                    u8x16_eq(v128_and(spread, bit_of_cell), bit_of_cell),
                );
            }
            // SAFETY: these 16 bytes lie within the grid, and any byte is a valid cell.
            unsafe { v128_store(ptr::from_mut(grid).byte_add(band * 27 + start).cast(), digits) }
        }
    }
}
