//! Sixteen lanes with AVX-512, chosen at run time.
//!
//! Safety: `Avx512` is private, and is used only under `run`'s check of the processor. That is all
//! that the intrinsics need, apart from the loads and stores, which give their reasons.
#![allow(unsafe_code)]

use std::{arch::x86_64::*, ptr, slice};

use super::{
    avx2::{self, SWAP_NEIGHBOURS, SWAP_PAIRS},
    lanes::{Lanes, Planes, Task, operators},
};
use crate::sudoku::Grid;

/// A mask for the 27 bytes of a band.
const BAND: u32 = (1 << 27) - 1;

pub fn is_present() -> bool {
    avx2::is_present()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
}

/// `None` on a processor without AVX-512.
pub fn run<T: Task>(task: &T) -> Option<T::Output> {
    #[target_feature(enable = "avx2,bmi1,popcnt,avx512f,avx512bw,avx512vl")]
    fn with_avx512<T: Task>(task: &T) -> T::Output {
        task.run::<Avx512, 1>()
    }
    // SAFETY: the processor has the features, as just checked.
    is_present().then(|| unsafe { with_avx512(task) })
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Avx512(__m512i);

operators!(Avx512, |a, b|
    & unsafe { _mm512_and_si512(a, b) }, | unsafe { _mm512_or_si512(a, b) },
    ^ unsafe { _mm512_xor_si512(a, b) },
    + unsafe { _mm512_add_epi32(a, b) }, - unsafe { _mm512_sub_epi32(a, b) });

impl Lanes for Avx512 {
    const WIDTH: usize = 16;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self(unsafe { _mm512_set1_epi32(word as i32) })
    }

    #[inline(always)]
    fn words(&self) -> &[u32] {
        // SAFETY: the vector is sixteen words, and any bits are valid as either.
        unsafe { slice::from_raw_parts((&raw const self.0).cast(), Self::WIDTH) }
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u32] {
        // SAFETY: as above.
        unsafe { slice::from_raw_parts_mut((&raw mut self.0).cast(), Self::WIDTH) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm512_andnot_si512(other.0, self.0) })
    }

    #[inline(always)]
    fn shl<const BITS: i32>(self) -> Self {
        Self(unsafe { _mm512_sllv_epi32(self.0, _mm512_set1_epi32(BITS)) })
    }

    #[inline(always)]
    fn shr<const BITS: i32>(self) -> Self {
        Self(unsafe { _mm512_srlv_epi32(self.0, _mm512_set1_epi32(BITS)) })
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        unsafe { _mm512_test_epi32_mask(self.0, self.0) }.into()
    }

    #[inline(always)]
    fn zeros(self) -> Self {
        Self(unsafe { _mm512_maskz_set1_epi32(_mm512_testn_epi32_mask(self.0, self.0), -1) })
    }

    #[inline(always)]
    fn exchange<const STEP: usize>(self) -> Self {
        Self(match STEP {
            1 => unsafe { _mm512_shuffle_epi32::<SWAP_NEIGHBOURS>(self.0) },
            2 => unsafe { _mm512_shuffle_epi32::<SWAP_PAIRS>(self.0) },
            4 => unsafe { _mm512_shuffle_i32x4::<SWAP_NEIGHBOURS>(self.0, self.0) },
            _ => unsafe { _mm512_shuffle_i32x4::<SWAP_PAIRS>(self.0, self.0) },
        })
    }

    #[inline(always)]
    fn to_planes(grid: &Grid) -> Planes {
        let mut planes = [[0; 3]; 4];
        for band in 0..3 {
            // SAFETY: a grid is 81 bytes, each 0 to 9, and the mask keeps to those of the band.
            let digits = unsafe {
                _mm256_maskz_loadu_epi8(BAND, ptr::from_ref(grid).byte_add(band * 27).cast())
            };
            for (bit, plane) in planes.iter_mut().enumerate() {
                plane[band] = unsafe { _mm256_test_epi8_mask(digits, _mm256_set1_epi8(1 << bit)) };
            }
        }
        planes
    }

    #[inline(always)]
    fn from_planes(planes: &Planes, grid: &mut Grid) {
        for band in 0..3 {
            unsafe {
                let mut digits = _mm256_setzero_si256();
                for (bit, plane) in planes.iter().enumerate() {
                    let weight = _mm256_set1_epi8(1 << bit);
                    digits = _mm256_mask_add_epi8(digits, plane[band], digits, weight);
                }
                // SAFETY: the band's bytes lie within the grid, and any byte is a valid cell.
                let first = ptr::from_mut(grid).byte_add(band * 27);
                _mm256_mask_storeu_epi8(first.cast(), BAND, digits);
            }
        }
    }
}
