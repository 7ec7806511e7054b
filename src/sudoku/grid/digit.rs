//! Digits, and sets of them.

use std::{fmt, num::NonZeroU8};

use serde::{Deserialize, Serialize};

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
#[repr(transparent)]
pub struct Digit(NonZeroU8);

impl Digit {
    #[inline]
    pub fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(value).filter(|_| value <= 9).map(Self)
    }

    pub fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)? as u8)
    }

    pub fn all() -> Candidates {
        Candidates::ALL
    }

    #[inline]
    pub fn get(self) -> u8 {
        self.0.get()
    }

    /// The digit less one, for indexing tables.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.get() - 1)
    }
}

impl TryFrom<u8> for Digit {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Self::new(value).ok_or("a digit is 1 to 9")
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of digits, which iterates from low to high. Bit 0 is the digit 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "u16")]
pub struct Candidates(u16);

impl Candidates {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0x1ff);

    /// The digit, if there is exactly one.
    #[inline]
    pub fn single(mut self) -> Option<Digit> {
        self.next().filter(|_| self.is_empty())
    }

    pub(crate) fn bits(self) -> u16 {
        self.0
    }

    /// The digits greater than `digit`.
    #[inline]
    pub fn above(self, digit: Digit) -> Self {
        Self(self.0 >> digit.get() << digit.get())
    }
}

impl From<Digit> for Candidates {
    #[inline]
    fn from(digit: Digit) -> Self {
        Self(1 << digit.index())
    }
}

impl From<u16> for Candidates {
    #[inline]
    fn from(bits: u16) -> Self {
        Self(bits) & Self::ALL
    }
}

super::set::bit_set!(Candidates of Digit, |bit| Digit::new(bit as u8 + 1));
