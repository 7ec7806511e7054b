//! A set of values, for a grid of any size.

use std::ops;

use serde::{Deserialize, Serialize};

/// Bit 0 is the value 1. It iterates from low to high.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Values(pub u32);

impl Values {
    pub const NONE: Self = Self(0);

    /// Empty for 0, and for a value that no grid has.
    pub fn only(value: u8) -> Self {
        Self(1_u32.checked_shl(u32::from(value).wrapping_sub(1)).unwrap_or(0))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, value: u8) -> bool {
        self.0 & Self::only(value).0 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = u8> {
        (1..=(u32::BITS - self.0.leading_zeros()) as u8).filter(move |&value| self.contains(value))
    }
}

impl FromIterator<u8> for Values {
    fn from_iter<I: IntoIterator<Item = u8>>(values: I) -> Self {
        values.into_iter().fold(Self::NONE, |all, value| all | Self::only(value))
    }
}

impl ops::BitOr for Values {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl ops::BitAnd for Values {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl ops::Sub for Values {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
