//! One byte for each puzzle, by which the catalogue filters and sorts.

use std::ops::Range;

use crate::sudoku::logic::Level;

/// A puzzle's rating in tenths, or one of the values below, which sort after every rating.
pub type Grade = u8;
pub const HIGHEST_RATING: Grade = UNRATED - 1;
pub const UNRATED: Grade = NOT_UNIQUE - 1;
/// It has several solutions or none, or is unchecked.
pub const NOT_UNIQUE: Grade = ABSENT - 1;
/// There is no puzzle with this id, or it isn't wanted.
pub const ABSENT: Grade = Grade::MAX;

/// Which puzzles are wanted, by what is known of their difficulty.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum GradeFilter {
    #[default]
    Any,
    Unique,
    Rated,
    At(Level),
    UpTo(Level),
}

impl GradeFilter {
    /// The range of grades that pass.
    pub(super) fn grades(self) -> Range<Grade> {
        let above = |level: Level| level.tenths().1.min(HIGHEST_RATING) + 1;
        match self {
            Self::Any => 0..ABSENT,
            Self::Unique => 0..NOT_UNIQUE,
            Self::Rated => 0..UNRATED,
            Self::At(level) => level.tenths().0..above(level),
            Self::UpTo(level) => 0..above(level),
        }
    }
}
