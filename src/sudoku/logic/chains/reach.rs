//! What every candidate of a position would rule out if it were true, all worked out at once. This
//! says which chains exist, and a [`Net`] is grown only for those whose proof is wanted.

use std::ops::{BitAndAssign, BitOrAssign};

use super::net::{Net, Rules};
use crate::sudoku::{
    Candidates, Cells, Digit, Unit,
    logic::{
        Candidate, Position,
        proof::{Claim, Shape},
        step::each,
    },
};

/// A set of candidates: for each digit, its cells.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Spots(pub [Cells; 9]);

impl Spots {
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
    fn rivals(position: &Position, Candidate { cell, digit }: Candidate) -> Self {
        let mut rivals = Self::default();
        position.candidates(cell).for_each(|digit| rivals.insert(Candidate { cell, digit }));
        rivals.0[digit.index()] = position.places(digit) & cell.peers();
        rivals
    }
}

impl BitOrAssign<&Self> for Spots {
    fn bitor_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own |= other);
    }
}

impl BitAndAssign<&Self> for Spots {
    fn bitand_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own &= other);
    }
}

pub struct Reach<'a> {
    position: &'a Position,
    /// The cells that have more than one candidate.
    open: Cells,
    /// By cell and digit, a candidate's place in `struck`.
    places: [[u16; 9]; 81],
    struck: Vec<Spots>,
    /// The candidates that contradict themselves.
    pub refuted: Spots,
}

impl<'a> Reach<'a> {
    /// Along chains that don't branch.
    pub fn of_chains(position: &'a Position) -> Self {
        let mut reach = Self::new(position, |candidate| Spots::rivals(position, candidate));
        // Each pair is two places in `struck`: if the first is true, so is the second.
        let mut implications = Vec::new();
        let mut is_implied = vec![false; reach.struck.len()];
        for [one, other] in strong_links(position, reach.open) {
            for (denied, forced) in [(one, other), (other, one)] {
                let to = reach.place(forced);
                is_implied[to] = true;
                let causes = reach.struck[reach.place(denied)].iter();
                implications.extend(causes.map(|cause| (reach.place(cause), to)));
            }
        }
        // Only a candidate that can be implied is ever in the middle of a chain.
        let (middles, starts): (Vec<_>, Vec<_>) =
            implications.into_iter().partition(|&(from, _)| is_implied[from]);
        while reach.pass_on(&middles) {}
        reach.pass_on(&starts);
        for candidate in position.among(reach.open, Candidates::ALL) {
            if reach.struck[reach.place(candidate)].contains(candidate) {
                reach.refuted.insert(candidate);
            }
        }
        reach
    }

    /// Through nets, in which consequences add up.
    pub fn of_nets(position: &'a Position, rules: Rules) -> Self {
        let mut refuted = Spots::default();
        let reach = Self::new(position, |candidate| {
            let net = Net::new(position, rules, Claim { candidate, is_true: true }).grown();
            if net.contradiction.is_some() {
                refuted.insert(candidate);
            }
            net.denied()
        });
        Self { refuted, ..reach }
    }

    /// Each choice whose cases all rule something out, with what they rule out.
    pub fn agreements(&self) -> Vec<(Shape, Spots)> {
        let in_cells = self.open.map(Shape::EachDigit);
        let in_units = Unit::all()
            .flat_map(|unit| Digit::all().map(move |digit| Shape::EachPlace(unit, digit)));
        let agreed = |choice: Shape| {
            let cases = cases(self.position, choice).filter(|case| self.open.contains(case.cell));
            let mut struck = cases.map(|case| &self.struck[self.place(case)]);
            let mut agreed = *struck.next()?;
            struck.for_each(|other| agreed &= other);
            (!agreed.is_empty()).then_some((choice, agreed))
        };
        in_cells.chain(in_units).filter_map(agreed).collect()
    }

    fn new(position: &'a Position, mut struck_by: impl FnMut(Candidate) -> Spots) -> Self {
        let open = position.empty() - position.with_at_most(1);
        let (mut places, mut struck) = ([[0; 9]; 81], Vec::with_capacity(super::USUAL_CANDIDATES));
        for candidate in position.among(open, Candidates::ALL) {
            places[candidate.cell.index()][candidate.digit.index()] = struck.len() as u16;
            struck.push(struck_by(candidate));
        }
        Self { position, open, places, struck, refuted: Spots::default() }
    }

    fn place(&self, Candidate { cell, digit }: Candidate) -> usize {
        self.places[cell.index()][digit.index()].into()
    }

    /// Each candidate takes on what those that it implies rule out. Says whether any grew.
    fn pass_on(&mut self, implications: &[(usize, usize)]) -> bool {
        let mut has_grown = false;
        for &(from, to) in implications {
            let mut both = self.struck[from];
            both |= &self.struck[to];
            has_grown |= both != self.struck[from];
            self.struck[from] = both;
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
