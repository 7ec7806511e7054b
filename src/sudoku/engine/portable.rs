//! Four lanes in plain Rust, which the compiler turns into SSE2 or NEON.

use super::lanes::{Lanes, operators};

#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Portable([u32; 4]);

#[inline(always)]
fn zip(a: [u32; 4], b: [u32; 4], with: impl Fn(u32, u32) -> u32) -> [u32; 4] {
    [with(a[0], b[0]), with(a[1], b[1]), with(a[2], b[2]), with(a[3], b[3])]
}

operators!(Portable, |a, b|
    & zip(a, b, u32::bitand), | zip(a, b, u32::bitor), ^ zip(a, b, u32::bitxor),
    + zip(a, b, u32::wrapping_add), - zip(a, b, u32::wrapping_sub));

impl Lanes for Portable {
    const WIDTH: usize = 4;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self([word; 4])
    }

    #[inline(always)]
    fn words(&self) -> &[u32] {
        &self.0
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u32] {
        &mut self.0
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(zip(self.0, other.0, u32::without))
    }

    #[inline(always)]
    fn shl<const BITS: i32>(self) -> Self {
        Self(zip(self.0, self.0, |word, _| word << BITS))
    }

    #[inline(always)]
    fn shr<const BITS: i32>(self) -> Self {
        Self(zip(self.0, self.0, |word, _| word >> BITS))
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        (0..4).map(|lane| self.0[lane].nonzero() << lane).sum()
    }

    #[inline(always)]
    fn zeros(self) -> Self {
        Self(zip(self.0, self.0, |word, _| word.zeros()))
    }

    #[inline(always)]
    fn exchange<const STEP: usize>(self) -> Self {
        let [a, b, c, d] = self.0;
        Self(if STEP == 1 { [b, a, d, c] } else { [c, d, a, b] })
    }
}
