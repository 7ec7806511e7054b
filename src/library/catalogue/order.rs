//! The orders of a listing, and places in them.

use std::{fmt, ops::Range};

use super::{
    Traits,
    grade::{ABSENT, Grade, HIGHEST_RATING, UNRATED},
};
use crate::sudoku::words::by_name;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Order {
    #[default]
    Newest,
    /// The library's own classics, then its variants, and then visitors' puzzles, each newest first.
    Shelved,
    Easiest,
    Hardest,
}

impl Order {
    const ALL: [Self; 4] = [Self::Newest, Self::Shelved, Self::Easiest, Self::Hardest];

    fn name(self) -> &'static str {
        ["newest", "shelved", "easiest", "hardest"][self as usize]
    }

    pub fn is_by_rating(self) -> bool {
        matches!(self, Self::Easiest | Self::Hardest)
    }

    /// How many parts a listing has, of which one ends before the next begins.
    pub fn parts(self) -> u8 {
        if self == Self::Shelved { 3 } else { 1 }
    }

    pub fn part_of(self, traits: Traits) -> u8 {
        match self {
            Self::Shelved if traits.is_from_a_visitor => 2,
            Self::Shelved => traits.is_variant.into(),
            _ => 0,
        }
    }

    /// The sections of a listing in this order, each a range of grades. Unrated puzzles come last,
    /// and each section is sorted by id.
    pub(super) fn sections(self) -> Vec<Range<Grade>> {
        let (rated, others, alone) =
            (0..=HIGHEST_RATING, UNRATED..ABSENT, |grade| grade..grade + 1);
        match self {
            Self::Newest | Self::Shelved => std::iter::once(0..ABSENT).collect(),
            Self::Easiest => rated.chain(others).map(alone).collect(),
            Self::Hardest => rated.rev().chain(others).map(alone).collect(),
        }
    }

    /// The grades of the sections before a place's own, and those of its own.
    pub(super) fn up_to(self, place: Cursor) -> (Range<Grade>, Range<Grade>) {
        match place.grade {
            None => (0..0, 0..ABSENT),
            Some(grade) if self == Self::Hardest && grade < UNRATED => {
                (grade + 1..UNRATED, grade..grade + 1)
            }
            Some(grade) => (0..grade, grade..grade + 1),
        }
    }

    pub(super) fn has_rising_ids(self) -> bool {
        self == Self::Easiest
    }
}

by_name!(Order, "orders");

/// A puzzle's position in an order, for paging. It stays valid after that puzzle is deleted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cursor {
    /// Which of the order's [parts](Order::parts) it is in.
    pub part: u8,
    /// `None` when the order is by id alone.
    pub grade: Option<Grade>,
    pub id: i64,
}

impl Cursor {
    pub fn parse(text: &str, order: Order) -> Option<Self> {
        if !order.is_by_rating() {
            let (part, id) = text.split_once('.').unwrap_or(("0", text));
            let part = part.parse().ok().filter(|&part| part < order.parts())?;
            return Some(Self { part, grade: None, id: id.parse().ok()? });
        }
        let (grade, id) = text.split_once('-')?;
        Some(Self {
            part: 0,
            grade: Some(grade.parse().ok().filter(|&grade| grade != ABSENT)?),
            id: id.parse().ok()?,
        })
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.grade {
            Some(grade) => write!(f, "{grade}-{}", self.id),
            None if self.part > 0 => write!(f, "{}.{}", self.part, self.id),
            None => write!(f, "{}", self.id),
        }
    }
}
