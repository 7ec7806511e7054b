//! A set of candidates anywhere on the grid.

use std::ops::{BitAndAssign, BitOrAssign};

use crate::sudoku::logic::{Candidate, Position, position::each};
use crate::sudoku::{Cells, Digit};

/// A capacity that holds all the candidates of most positions.
pub const USUAL_CANDIDATES: usize = 256;

/// The cells of each digit.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct CandidateSet(pub [Cells; 9]);

impl CandidateSet {
    pub fn contains(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.0[digit.index()].contains(cell)
    }

    pub fn insert(&mut self, Candidate { cell, digit }: Candidate) {
        self.0[digit.index()] |= cell.into();
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(Cells::NONE, |all, &cells| all | cells).is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Candidate> {
        Digit::all().flat_map(|digit| each(self.0[digit.index()], digit))
    }

    /// The open candidates that can't be true together with this one.
    pub fn weak_links(position: &Position, Candidate { cell, digit }: Candidate) -> Self {
        let mut weak_links = Self::default();
        position.candidates(cell).for_each(|digit| weak_links.insert(Candidate { cell, digit }));
        weak_links.0[digit.index()] = position.places(digit) & cell.peers();
        weak_links
    }
}

impl BitOrAssign<&Self> for CandidateSet {
    fn bitor_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own |= other);
    }
}

impl BitAndAssign<&Self> for CandidateSet {
    fn bitand_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own &= other);
    }
}
