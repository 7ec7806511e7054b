//! The finders of each family of techniques, and what they share. Chains have a folder of their own.
//!
//! Some of these are unknown to the rating scale, and play no part in a puzzle's rating. Such a step
//! is rated about as the scale rates the same result when it finds that by other means.

pub mod aligned;
pub mod almost_locked;
pub mod cage;
pub mod cages;
pub mod clashes;
pub mod colouring;
pub mod combinations;
pub mod equation;
pub mod finned;
pub mod intersections;
pub mod leftovers;
pub mod locked;
mod narrowing;
pub mod pairs;
pub mod rectangle;
pub mod rule_of_45;
mod rule_wording;
pub mod rules;
pub mod singles;
pub mod strong_links;
pub mod sue_de_coq;
mod sums;
pub mod uniqueness;
pub mod wings;

use std::collections::VecDeque;

use super::{
    Candidate, Focus, Link, Rating, Step, Technique, Unit,
    board::{Board, each},
    cells::{ByDigit, Capacity, Cells},
    collector::Collector,
    geometry::UnitKind,
    lists::{MOST_NAMED, and, or},
};
use crate::sudoku::{
    Digits,
    variant::{Cell, Source},
};

/// A fish lies on rows and is covered by columns, or the reverse.
const CROSSINGS: [(UnitKind, UnitKind); 2] =
    [(UnitKind::Row, UnitKind::Column), (UnitKind::Column, UnitKind::Row)];

/// More cells than this have too many subsets to go through.
const MOST_FOR_SUBSETS: usize = 10;

impl Step {
    /// Adds cells to the pattern, with their candidates of these digits.
    fn showing<C: Capacity>(mut self, board: &Board<C>, cells: Cells<C>, digits: Digits) -> Self {
        self.cells = (cells | self.cells.into_iter().collect()).collect();
        self.pattern.extend(board.among(cells, digits));
        self
    }

    fn showing_sets<C: Capacity>(self, board: &Board<C>, sets: &[Cells<C>]) -> Self {
        let cells = sets.iter().copied().flatten().collect();
        let sets = sets.iter().map(|set| set.collect()).collect();
        Self { sets, ..self.showing(board, cells, Digits::ANY) }
    }
}

fn link(from: Cell, to: Cell, digit: u8, is_strong: bool) -> Link {
    Link { from: Candidate { cell: from, digit }, to: Candidate { cell: to, digit }, is_strong }
}

/// Colours the cells that are joined to `start`, so that neighbours differ. Also returns the links.
fn two_colours<C: Capacity>(
    start: Cell,
    neighbours: impl Fn(Cell) -> Cells<C>,
) -> ([Cells<C>; 2], Vec<(Cell, Cell)>) {
    let (mut sides, mut joins) = ([start.into(), Cells::NONE], Vec::new());
    let mut waiting = VecDeque::from([(start, 0)]);
    while let Some((cell, side)) = waiting.pop_front() {
        for next in neighbours(cell) - sides[0] - sides[1] {
            sides[1 - side] |= next.into();
            joins.push((cell, next));
            waiting.push_back((next, 1 - side));
        }
    }
    (sides, joins)
}

/// Every subset of some cells that isn't empty, counting down from all of them as binary numbers do.
fn subsets<C: Capacity>(cells: Cells<C>) -> impl Iterator<Item = Cells<C>> {
    let mut all = vec![Cells::NONE];
    for cell in cells.filter(|_| cells.len() <= MOST_FOR_SUBSETS) {
        let without = all.len();
        all.extend_from_within(..);
        all[without..].iter_mut().for_each(|subset| *subset |= cell.into());
    }
    all.into_iter().skip(1).rev()
}
