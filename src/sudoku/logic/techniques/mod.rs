//! The finders of each family of techniques, and what they share. Chains have a folder of their own.
//!
//! Some of these are unknown to the rating scale, and play no part in a puzzle's rating. Such a step
//! is rated about as the scale rates the same result when it finds that by other means.

pub mod aligned;
pub mod almost_locked;
pub mod colouring;
pub mod finned;
pub mod locked;
pub mod pairs;
pub mod rectangle;
pub mod singles;
pub mod strong_links;
pub mod sue_de_coq;
pub mod uniqueness;
pub mod wings;

use super::{
    Candidate, Link, Position, Rating, Step, Technique, collector, lists, pattern,
    position::{self, each},
};
use crate::sudoku::{Cell, Cells, Digit};

fn link(from: Cell, to: Cell, digit: Digit, is_strong: bool) -> Link {
    Link { from: Candidate { cell: from, digit }, to: Candidate { cell: to, digit }, is_strong }
}

/// The cells that are peers of any of these.
fn seeing_any(cells: Cells) -> Cells {
    cells.fold(Cells::NONE, |all, cell| all | cell.peers())
}

fn all_of(cells: Cells, digit: Digit) -> Vec<Candidate> {
    each(cells, digit).collect()
}

/// Colours the cells that are joined to `start`, so that neighbours differ. Also returns the links.
fn two_colours(start: Cell, neighbours: impl Fn(Cell) -> Cells) -> ([Cells; 2], Vec<(Cell, Cell)>) {
    let (mut sides, mut joins) = ([start.into(), Cells::NONE], Vec::new());
    let mut waiting = std::collections::VecDeque::from([(start, 0)]);
    while let Some((cell, side)) = waiting.pop_front() {
        for next in neighbours(cell) - sides[0] - sides[1] {
            sides[1 - side] |= next.into();
            joins.push((cell, next));
            waiting.push_back((next, 1 - side));
        }
    }
    (sides, joins)
}

/// Every subset of some cells that isn't empty.
fn subsets(cells: Cells) -> impl Iterator<Item = Cells> {
    let all = cells.bits();
    let smaller = move |&subset: &u128| Some((subset - 1) & all).filter(|&next| next != 0);
    std::iter::successors(Some(all).filter(|&all| all != 0), smaller).map(Cells::from)
}
