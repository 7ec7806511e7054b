//! One byte for each puzzle, by which the catalogue filters and sorts.

use std::ops::Range;

use crate::{library::KindFilter, sudoku::logic::Level};

/// A puzzle's rating in tenths, or one of the values below, which sort after every rating.
pub type Grade = u8;
pub const HIGHEST_RATING: Grade = UNRATED - 1;
pub const UNRATED: Grade = SEVERAL_SOLUTIONS - 1;
pub const SEVERAL_SOLUTIONS: Grade = VARIANT - 1;
/// A variant with one solution.
pub const VARIANT: Grade = DOUBTFUL_VARIANT - 1;
/// A variant that has several solutions or none, or is unchecked.
pub const DOUBTFUL_VARIANT: Grade = ABSENT - 1;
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
}

impl GradeFilter {
    /// The range of grades that pass. For `Unique` of any kind it includes [`SEVERAL_SOLUTIONS`],
    /// which the caller must leave out.
    pub(super) fn grades(self, kind: &KindFilter) -> Range<Grade> {
        let end = match (self, kind) {
            (Self::Any, KindFilter::Classic) => VARIANT,
            (Self::Any, _) => ABSENT,
            (Self::Unique, KindFilter::Classic) => SEVERAL_SOLUTIONS,
            (Self::Unique, _) => DOUBTFUL_VARIANT,
            (Self::Rated, _) => UNRATED,
            (Self::At(level), _) => level.tenths().1.min(HIGHEST_RATING) + 1,
        };
        match (self, kind) {
            (_, KindFilter::Variant | KindFilter::Named(_)) => VARIANT..end,
            (Self::At(level), _) => level.tenths().0..end,
            _ => 0..end,
        }
    }
}
