//! What each candidate would eliminate if it were true, worked out for all of them at once. That
//! tells which chains exist, so a [`Net`] is grown only when a proof is wanted.

use super::candidate_set::{CandidateSet, USUAL_CANDIDATES};
use super::net::{Inferences, Net};
use crate::sudoku::{
    Candidates, Cells, Digit, Unit,
    logic::{
        Candidate, Position,
        proof::{Claim, Shape},
    },
};

pub struct Implications<'a> {
    position: &'a Position,
    /// The cells that have more than one candidate.
    open: Cells,
    /// Each candidate's index in `eliminated`, by cell and digit.
    indexes: [[u16; 9]; 81],
    eliminated: Vec<CandidateSet>,
    /// The candidates that contradict themselves.
    pub refuted: CandidateSet,
}

impl<'a> Implications<'a> {
    /// Follows only chains that don't branch.
    pub fn of_chains(position: &'a Position) -> Self {
        let mut all = Self::new(position, |one| CandidateSet::weak_links(position, one));
        // Each pair is two candidates, by index: if the first is true, so is the second.
        let mut pairs = Vec::new();
        let mut is_implied = vec![false; all.eliminated.len()];
        for [one, other] in strong_links(position, all.open) {
            for (denied, forced) in [(one, other), (other, one)] {
                let to = all.index(forced);
                is_implied[to] = true;
                let causes = all.eliminated[all.index(denied)].iter();
                pairs.extend(causes.map(|cause| (all.index(cause), to)));
            }
        }
        // Only a candidate that can be implied is ever in the middle of a chain.
        let (middles, starts): (Vec<_>, Vec<_>) =
            pairs.into_iter().partition(|&(from, _)| is_implied[from]);
        while all.propagate(&middles) {}
        all.propagate(&starts);
        for candidate in position.among(all.open, Candidates::ALL) {
            if all.eliminated[all.index(candidate)].contains(candidate) {
                all.refuted.insert(candidate);
            }
        }
        all
    }

    /// Follows dynamic nets, in which eliminations accumulate.
    pub fn of_nets(position: &'a Position, allowed: Inferences) -> Self {
        let mut refuted = CandidateSet::default();
        let all = Self::new(position, |candidate| {
            let net = Net::new(position, allowed, Claim { candidate, is_true: true }).grown();
            if net.contradiction.is_some() {
                refuted.insert(candidate);
            }
            net.eliminated()
        });
        Self { refuted, ..all }
    }

    /// Each cell, and each digit in a unit, whose cases all eliminate the same candidates.
    pub fn agreements(&self) -> Vec<(Shape, CandidateSet)> {
        let in_cells = self.open.map(Shape::EachDigit);
        let in_units = Unit::all()
            .flat_map(|unit| Digit::all().map(move |digit| Shape::EachPlace(unit, digit)));
        let agreed = |choice: Shape| {
            let cases = cases(self.position, choice).filter(|case| self.open.contains(case.cell));
            let mut eliminated = cases.map(|case| &self.eliminated[self.index(case)]);
            let mut agreed = *eliminated.next()?;
            eliminated.for_each(|other| agreed &= other);
            (!agreed.is_empty()).then_some((choice, agreed))
        };
        in_cells.chain(in_units).filter_map(agreed).collect()
    }

    fn new(position: &'a Position, mut follow: impl FnMut(Candidate) -> CandidateSet) -> Self {
        let open = position.empty() - position.with_at_most(1);
        let (mut indexes, mut eliminated) = ([[0; 9]; 81], Vec::with_capacity(USUAL_CANDIDATES));
        for candidate in position.among(open, Candidates::ALL) {
            indexes[candidate.cell.index()][candidate.digit.index()] = eliminated.len() as u16;
            eliminated.push(follow(candidate));
        }
        Self { position, open, indexes, eliminated, refuted: CandidateSet::default() }
    }

    fn index(&self, Candidate { cell, digit }: Candidate) -> usize {
        self.indexes[cell.index()][digit.index()].into()
    }

    /// Adds to each candidate the eliminations of those that it implies. Returns whether any grew.
    fn propagate(&mut self, pairs: &[(usize, usize)]) -> bool {
        let mut has_grown = false;
        for &(from, to) in pairs {
            let mut both = self.eliminated[from];
            both |= &self.eliminated[to];
            has_grown |= both != self.eliminated[from];
            self.eliminated[from] = both;
        }
        has_grown
    }
}

/// The candidates that a proof of this shape supposes to be true, one in each case.
pub fn cases(position: &Position, shape: Shape) -> impl Iterator<Item = Candidate> {
    let (cells, digits) = match shape {
        Shape::EachDigit(cell) => (cell.into(), position.candidates(cell)),
        Shape::EachPlace(unit, digit) => (unit.cells(), digit.into()),
        Shape::Refutation(one) | Shape::TrueOrFalse(one) => (one.cell.into(), one.digit.into()),
    };
    position.among(cells, digits)
}

/// The pairs of candidates of which one must be true.
fn strong_links(position: &Position, open: Cells) -> Vec<[Candidate; 2]> {
    let mut links = Vec::new();
    for cell in open {
        let mut digits = position.candidates(cell);
        if let (Some(one), Some(other)) = (digits.next(), digits.single()) {
            links.push([one, other].map(|digit| Candidate { cell, digit }));
        }
    }
    for unit in Unit::all() {
        for digit in Digit::all() {
            let mut cells = position.places_in(unit, digit);
            if let (Some(one), Some(other)) = (cells.next(), cells.single()) {
                links.push([one, other].map(|cell| Candidate { cell, digit }));
            }
        }
    }
    links
}
