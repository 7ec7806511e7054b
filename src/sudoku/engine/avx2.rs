//! Eight lanes with AVX2, chosen at run time.
//!
//! Safety: `Avx2` is private, and is used only under `run`'s check of the processor. That is all
//! that the intrinsics need, apart from the loads and stores, which give their reasons.
#![allow(unsafe_code)]

use std::{arch::x86_64::*, ptr, slice};

use super::lanes::{Lanes, Planes, Task, operators};
use crate::sudoku::Grid;

/// Shuffle controls, with two bits for the source of each of four fields.
pub const SWAP_NEIGHBOURS: i32 = 0b10_11_00_01;
pub const SWAP_PAIRS: i32 = 0b01_00_11_10;

pub fn is_present() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
}

/// `None` on a processor without AVX2.
pub fn run<T: Task>(task: &T) -> Option<T::Output> {
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    fn with_avx2<T: Task>(task: &T) -> T::Output {
        task.run::<Avx2, 2>()
    }
    // SAFETY: the processor has the features, as just checked.
    is_present().then(|| unsafe { with_avx2(task) })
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
    fn shl<const BITS: i32>(self) -> Self {
        Self(unsafe { _mm256_slli_epi32::<BITS>(self.0) })
    }

    #[inline(always)]
    fn shr<const BITS: i32>(self) -> Self {
        Self(unsafe { _mm256_srli_epi32::<BITS>(self.0) })
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(self.zeros().0)) as u32 ^ 0xff }
    }

    #[inline(always)]
    fn zeros(self) -> Self {
        Self(unsafe { _mm256_cmpeq_epi32(self.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn exchange<const STEP: usize>(self) -> Self {
        Self(match STEP {
            1 => unsafe { _mm256_shuffle_epi32::<SWAP_NEIGHBOURS>(self.0) },
            2 => unsafe { _mm256_shuffle_epi32::<SWAP_PAIRS>(self.0) },
            _ => unsafe { _mm256_permute4x64_epi64::<SWAP_PAIRS>(self.0) },
        })
    }

    #[inline(always)]
    fn to_planes(grid: &Grid) -> Planes {
        let mut planes = [[0; 3]; 4];
        for (band, start) in [0, 27, 49].into_iter().enumerate() {
            // SAFETY: a grid is 81 bytes, each 0 to 9, and these 32 lie within it.
            let bytes = unsafe { _mm256_loadu_si256(ptr::from_ref(grid).byte_add(start).cast()) };
            let bytes = Self(bytes);
            let tops = [bytes.shl::<7>(), bytes.shl::<6>(), bytes.shl::<5>(), bytes.shl::<4>()];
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
