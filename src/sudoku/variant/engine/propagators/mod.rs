//! A propagator eliminates candidates that can be in no solution. On a full board it is exact.

mod cases;
mod needed;
mod one_of;
mod sum;

use super::{
    board::{Board, CellId, Conflict},
    peers::Peers,
};
use crate::sudoku::variant::Digits;
pub use cases::Cases;
pub use one_of::OneOf;
pub use sum::Sum;

const USUAL_SIDE: usize = 9;
/// Relative costs. A cage costs 1 for each of its cells.
const COST_OF_A_HOUSE: usize = 4;
const COST_OF_A_SUM: usize = 10;
const COST_OF_POINTING: usize = 50;

#[derive(Clone)]
pub enum Propagator {
    /// Each digit needs a place among these cells.
    House(Box<[CellId]>, Digits),
    /// A digit with few places in this house can't be in a cell that sees them all.
    Pointing(Box<[CellId]>),
    OneOf(OneOf),
    Sum(Sum),
    Cases(Cases),
}

impl Propagator {
    pub fn cells(&self) -> &[CellId] {
        match self {
            Self::House(cells, _) | Self::Pointing(cells) => cells,
            Self::OneOf(propagator) => &propagator.cells,
            Self::Sum(propagator) => &propagator.cells,
            Self::Cases(propagator) => &propagator.cells,
        }
    }

    /// Cheap propagators are run first.
    pub fn cost(&self) -> usize {
        match self {
            Self::House(..) => COST_OF_A_HOUSE,
            Self::Pointing(_) => COST_OF_POINTING,
            Self::OneOf(propagator) => propagator.cells.len(),
            Self::Sum(propagator) => COST_OF_A_SUM + propagator.cells.len(),
            Self::Cases(propagator) => propagator.cells.len() * propagator.cells.len(),
        }
    }

    /// Whether its own eliminations can break its condition, so that it must run again after them.
    pub fn must_run_again(&self) -> bool {
        matches!(self, Self::Sum(_))
    }

    /// Each filled cell's digit must already have been eliminated from its peers.
    #[inline(always)]
    pub fn run(&self, board: &mut Board, peers: &Peers) -> Result<(), Conflict> {
        match self {
            // With its length known, a house's loops are unrolled.
            Self::House(cells, digits) => match cells.as_array::<USUAL_SIDE>() {
                Some(cells) => needed::hidden_singles(board, cells, *digits),
                None => needed::hidden_singles(board, cells, *digits),
            },
            Self::Pointing(cells) => {
                let confined = match cells.as_array::<USUAL_SIDE>() {
                    Some(cells) => needed::newly_confined(board, cells),
                    None => needed::newly_confined(board, cells),
                };
                needed::pointing(board, peers, cells, confined);
                Ok(())
            }
            Self::OneOf(propagator) => propagator.run(board, peers),
            Self::Sum(propagator) => propagator.run(board, peers),
            Self::Cases(propagator) => propagator.run(board),
        }
    }
}
