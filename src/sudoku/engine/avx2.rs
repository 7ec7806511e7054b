//! Eight lanes with AVX2, chosen at run time.
//!
//! Safety: `Avx2` is private, and is used only under `solve_all`'s check of the processor. That
//! is all that the intrinsics here need, apart from the loads and stores, which give their reasons.
#![allow(unsafe_code)]

use std::{arch::x86_64::*, ptr, slice};

use super::{
    Answer, batch,
    lanes::{Lanes, Planes, operators},
};
use crate::sudoku::Grid;

/// `None` on a processor without AVX2.
pub fn solve_all(grids: &[Grid]) -> Option<Vec<Answer>> {
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    fn with_avx2(grids: &[Grid]) -> Vec<Answer> {
        batch::solve_all::<Avx2>(grids)
    }
    let is_present = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt");
    // SAFETY: the processor has the features, as just checked.
    is_present.then(|| unsafe { with_avx2(grids) })
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Avx2(__m256i);

operators!(Avx2, |a, b|
    & unsafe { _mm256_and_si256(a, b) }, | unsafe { _mm256_or_si256(a, b) },
    ^ unsafe { _mm256_xor_si256(a, b) },
    + unsafe { _mm256_add_epi32(a, b) }, - unsafe { _mm256_sub_epi32(a, b) });

impl Lanes for Avx2 {
    const WIDTH: usize = 8;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self(unsafe { _mm256_set1_epi32(word as i32) })
    }

    #[inline(always)]
    fn words(&self) -> &[u32] {
        // SAFETY: the vector is eight words, and any bits are valid as either.
        unsafe { slice::from_raw_parts((&raw const self.0).cast(), 8) }
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u32] {
        // SAFETY: as above.
        unsafe { slice::from_raw_parts_mut((&raw mut self.0).cast(), 8) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn up<const BITS: i32>(self) -> Self {
        Self(unsafe { _mm256_slli_epi32::<BITS>(self.0) })
    }

    #[inline(always)]
    fn down<const BITS: i32>(self) -> Self {
        Self(unsafe { _mm256_srli_epi32::<BITS>(self.0) })
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        let zero = unsafe { _mm256_cmpeq_epi32(self.0, _mm256_setzero_si256()) };
        unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(zero)) as u32 ^ 0xff }
    }

    #[inline(always)]
    fn to_planes(grid: &Grid) -> Planes {
        let mut planes = [[0; 3]; 4];
        for (band, start) in [0, 27, 49].into_iter().enumerate() {
            // SAFETY: a grid is 81 bytes, each 0 to 9, and these 32 lie within it.
            let bytes = unsafe { _mm256_loadu_si256(ptr::from_ref(grid).byte_add(start).cast()) };
            let bytes = Self(bytes);
            let tops = [bytes.up::<7>(), bytes.up::<6>(), bytes.up::<5>(), bytes.up::<4>()];
            for (plane, top) in planes.iter_mut().zip(tops) {
                plane[band] = unsafe { _mm256_movemask_epi8(top.0) } as u32 >> (band * 27 - start);
            }
        }
        planes
    }

    #[inline(always)]
    fn from_planes(planes: &Planes, grid: &mut Grid) {
        const EACH: i64 = 0x0101_0101_0101_0101;
        for (band, start) in [0, 27, 49].into_iter().enumerate() {
            unsafe {
                let byte_of_cell = _mm256_setr_epi64x(0, EACH, 2 * EACH, 3 * EACH);
                let bit_of_cell = _mm256_set1_epi64x(0x8040_2010_0804_0201_u64 as i64);
                let mut digits = _mm256_setzero_si256();
                for plane in planes.iter().rev() {
                    let cells =
                        if band == 2 { plane[2] << 5 | plane[1] >> 22 } else { plane[band] };
                    let spread = _mm256_shuffle_epi8(Self::splat(cells).0, byte_of_cell);
                    let is_set =
                        _mm256_cmpeq_epi8(_mm256_and_si256(spread, bit_of_cell), bit_of_cell);
                    digits = _mm256_sub_epi8(_mm256_add_epi8(digits, digits), is_set);
                }
                // SAFETY: these 32 bytes lie within the grid, and any byte is a valid cell.
                _mm256_storeu_si256(ptr::from_mut(grid).byte_add(start).cast(), digits);
            }
        }
    }
}
