//! A set of digits, for grids of any size.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

use serde::{Deserialize, Serialize};

/// Bit `d` is set if it holds the digit `d`. It iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Digits(pub(super) u32);

impl Digits {
    pub const NONE: Self = Self(0);
    /// More than any grid has.
    pub const ANY: Self = Self(u32::MAX);
    const HIGHEST: i32 = u32::BITS as i32 - 1;

    #[inline]
    pub fn only(digit: u8) -> Self {
        Self(1 << digit)
    }

    /// The digits from `low` to `high` inclusive. Either bound may be out of range.
    #[inline]
    pub fn range(low: i32, high: i32) -> Self {
        let below = |bound: i32| (1_u64 << bound.clamp(1, Self::HIGHEST + 1)) - 1;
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
        self.0 >> digit & 1 == 1
    }

    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// The set must not be empty.
    #[inline]
    pub fn lowest(self) -> u8 {
        self.0.trailing_zeros() as u8
    }

    /// The set must not be empty.
    #[inline]
    pub fn highest(self) -> u8 {
        (self.0 | 1).ilog2() as u8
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
        Self(u32::MAX >> (Self::HIGHEST - i32::from(self.highest())))
    }

    /// Adds `amount` to each digit: {1, 4} and 2 give {3, 6}.
    #[inline]
    pub fn shifted(self, amount: i32) -> Self {
        const ROOM: i32 = u32::BITS as i32;
        let wide = u64::from(self.0) << ROOM;
        Self(wide.checked_shr((ROOM - amount) as u32).unwrap_or(0) as u32)
    }

    /// Subtracts each digit from `total`: {1, 4} and 10 give {6, 9}.
    #[inline]
    pub fn subtracted_from(self, total: i32) -> Self {
        Self(self.0.reverse_bits()).shifted(total - Self::HIGHEST)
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
