//! A set of candidates anywhere on the grid.

use std::ops::{BitAndAssign, BitOrAssign};

use super::{Board, ByDigit, Candidate, Capacity, Cells, each};

/// A capacity that holds all the candidates of most positions.
pub const USUAL_CANDIDATES: usize = 256;

/// The cells of each digit.
#[derive(Clone, Copy, Default)]
pub struct CandidateSet<C: Capacity>(pub ByDigit<C, Cells<C>>);

impl<C: Capacity> CandidateSet<C> {
    #[inline]
    pub fn contains(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.0[digit].contains(cell)
    }

    #[inline]
    pub fn insert(&mut self, Candidate { cell, digit }: Candidate) {
        self.0[digit] |= cell.into();
    }

    pub fn is_empty(&self) -> bool {
        self.by_digit().iter().fold(Cells::NONE, |all, &cells| all | cells).is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Candidate> {
        self.by_digit().iter().zip(1..).flat_map(|(&cells, digit)| each(cells, digit))
    }

    /// The open candidates that can't be true together with this one.
    pub fn weak_links(board: &Board<C>, Candidate { cell, digit }: Candidate) -> Self {
        let mut weak_links = Self::default();
        board.candidates(cell).for_each(|digit| weak_links.insert(Candidate { cell, digit }));
        weak_links.0[digit] = board.places(digit) & board.peers(cell);
        weak_links
    }

    fn by_digit(&self) -> &[Cells<C>] {
        self.0.0.as_ref()
    }
}

impl<C: Capacity> PartialEq for CandidateSet<C> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.by_digit() == other.by_digit()
    }
}

impl<C: Capacity> BitOrAssign<&Self> for CandidateSet<C> {
    #[inline]
    fn bitor_assign(&mut self, other: &Self) {
        self.0.0.as_mut().iter_mut().zip(other.by_digit()).for_each(|(own, &other)| *own |= other);
    }
}

impl<C: Capacity> BitAndAssign<&Self> for CandidateSet<C> {
    #[inline]
    fn bitand_assign(&mut self, other: &Self) {
        self.0.0.as_mut().iter_mut().zip(other.by_digit()).for_each(|(own, &other)| *own &= other);
    }
}
