//! A set of digits, for grids of any size.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::Candidates;

/// A set of digits, which iterates from low to high. Bit 0 is the digit 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Digits(pub u32);

/// The set of each `u8`. A table is quicker than a shift that must check its range.
static SINGLETONS: [Digits; 256] = {
    let (mut table, mut bit) = ([Digits::NONE; 256], 0);
    while bit < u32::BITS as usize {
        table[bit + 1] = Digits(1 << bit);
        bit += 1;
    }
    table
};

impl Digits {
    pub const NONE: Self = Self(0);
    /// The digits 1 to 32, which is more than any grid has.
    pub const ANY: Self = Self(u32::MAX);
    const HIGHEST: i32 = u32::BITS as i32;

    /// The set of one digit. It is empty for 0, and for a digit above 32.
    #[inline]
    pub fn only(digit: u8) -> Self {
        SINGLETONS[usize::from(digit)]
    }

    /// The digits from `low` to `high` inclusive. Either bound may be out of range.
    #[inline]
    pub fn range(low: i32, high: i32) -> Self {
        let below = |bound: i32| (1_u64 << (bound - 1).clamp(0, Self::HIGHEST)) - 1;
        Self((below(high + 1) & !below(low)) as u32)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn contains(self, digit: u8) -> bool {
        self.intersects(Self::only(digit))
    }

    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// The digit, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<u8> {
        (!self.is_empty() && !self.has_several()).then(|| self.lowest())
    }

    /// The set must not be empty.
    #[inline]
    pub fn lowest(self) -> u8 {
        self.0.trailing_zeros() as u8 + 1
    }

    /// The highest digit, or 0 if the set is empty.
    #[inline]
    pub fn highest(self) -> u8 {
        (u64::from(self.0) << 1 | 1).ilog2() as u8
    }

    /// This set if `is_kept`, and otherwise the empty set. It takes no branch.
    #[inline]
    pub fn when(self, is_kept: bool) -> Self {
        Self(self.0 & u32::from(is_kept).wrapping_neg())
    }

    /// Every digit from this set's lowest upwards.
    #[inline]
    pub fn and_all_above(self) -> Self {
        Self(self.0 | self.0.wrapping_neg())
    }

    /// Every digit from this set's highest downwards.
    #[inline]
    pub fn and_all_below(self) -> Self {
        Self(((1_u64 << self.highest()) - 1) as u32)
    }

    /// Adds `amount` to each digit: {1, 4} and 2 give {3, 6}.
    #[inline]
    pub fn shifted(self, amount: i32) -> Self {
        let wide = u64::from(self.0) << Self::HIGHEST;
        Self(wide.checked_shr((Self::HIGHEST - amount) as u32).unwrap_or(0) as u32)
    }

    /// Subtracts each digit from `total`: {1, 4} and 10 give {6, 9}.
    #[inline]
    pub fn subtracted_from(self, total: i32) -> Self {
        Self(self.0.reverse_bits()).shifted(total - Self::HIGHEST - 1)
    }

    /// Each way to choose `count` of these digits that add up to `total`, but no more than `most`.
    pub fn adding_up(self, count: usize, total: i32, most: usize) -> Vec<Self> {
        fn choose(from: Digits, count: usize, total: i32, chosen: Digits, found: &mut Found) {
            let least: i32 = from.take(count).map(i32::from).sum();
            let greatest: i32 = from.skip(from.len().saturating_sub(count)).map(i32::from).sum();
            if from.len() < count || !(least..=greatest).contains(&total) || found.room == 0 {
                return;
            }
            if count <= 1 {
                let last = Digits::range(total, total);
                if from.covers(last) {
                    found.sets.push(chosen | last);
                    found.room -= 1;
                }
            } else {
                let (digit, first) = (i32::from(from.lowest()), Digits::only(from.lowest()));
                choose(from - first, count - 1, total - digit, chosen | first, found);
                choose(from - first, count, total, chosen, found);
            }
        }
        struct Found {
            sets: Vec<Digits>,
            room: usize,
        }
        let mut found = Found { sets: Vec::new(), room: most };
        choose(self, count, total, Self::NONE, &mut found);
        found.sets
    }
}

impl Iterator for Digits {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let digit = (!self.is_empty()).then(|| self.lowest());
        self.0 &= self.0.wrapping_sub(1);
        digit
    }
}

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, |set, digit| set | Self::only(digit))
    }
}

impl From<Candidates> for Digits {
    fn from(candidates: Candidates) -> Self {
        Self(candidates.bits().into())
    }
}

impl BitAnd for Digits {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Digits {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Digits {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitAndAssign for Digits {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        self.0 &= other.0;
    }
}

impl BitOrAssign for Digits {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl SubAssign for Digits {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        self.0 &= !other.0;
    }
}

#[test]
fn bit_0_is_the_digit_1_and_no_byte_is_out_of_range() {
    let set = Digits::from_iter([0, 1, 4, 33, u8::MAX]);
    assert_eq!(serde_json::to_string(&set).unwrap(), "9");
    assert!((0..=u8::MAX).filter(|&digit| Digits::ANY.contains(digit)).eq(1..=32));
    assert!(Iterator::eq(set.shifted(2), [3, 6]) && Iterator::eq(set.subtracted_from(10), [6, 9]));
}
