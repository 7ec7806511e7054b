//! Checks strike out candidates that can be in no solution. On a full board they are exact.

mod cases;
mod needed;
mod one_of;
mod sum;

use super::{
    board::{Board, Conflict, Place},
    sight::Sight,
};
use crate::sudoku::variant::Digits;
pub use cases::Cases;
pub use one_of::OneOf;
pub use sum::Sum;

/// These are on the scale of a cage, which costs 1 for each of its cells.
const COST_OF_A_HOUSE: usize = 4;
const COST_OF_A_SUM: usize = 10;
const COST_OF_POINTING: usize = 50;

pub enum Check {
    /// Each digit needs a place among these cells.
    House(Box<[Place]>, Digits),
    /// A digit with few places in this house can't be in a cell that sees them all.
    Pointing(Box<[Place]>),
    OneOf(OneOf),
    Sum(Sum),
    Cases(Cases),
}

impl Check {
    pub fn places(&self) -> &[Place] {
        match self {
            Self::House(places, _) | Self::Pointing(places) => places,
            Self::OneOf(check) => &check.places,
            Self::Sum(check) => &check.places,
            Self::Cases(check) => &check.places,
        }
    }

    /// Cheap checks are run first.
    pub fn cost(&self) -> usize {
        match self {
            Self::House(..) => COST_OF_A_HOUSE,
            Self::Pointing(_) => COST_OF_POINTING,
            Self::OneOf(check) => check.places.len(),
            Self::Sum(check) => COST_OF_A_SUM + check.places.len(),
            Self::Cases(check) => check.places.len() * check.places.len(),
        }
    }

    /// Whether it may itself fill its cells wrongly, and so must look at its own changes.
    pub fn must_run_again(&self) -> bool {
        matches!(self, Self::Sum(_))
    }

    /// It counts on every filled cell's digit being struck out of the cells that see it.
    #[inline]
    pub fn run(&self, board: &mut Board, sight: &Sight) -> Result<(), Conflict> {
        match self {
            Self::House(places, digits) => needed::place_lone_digits(board, places, *digits),
            Self::Pointing(places) => {
                needed::point(board, sight, places, needed::newly_confined(board, places));
                Ok(())
            }
            Self::OneOf(check) => check.run(board, sight),
            Self::Sum(check) => check.run(board, sight),
            Self::Cases(check) => check.run(board),
        }
    }
}
