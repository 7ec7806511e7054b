//! What each candidate would eliminate if it were true, worked out for all of them at once. That
//! tells which chains exist, so a [`Net`] is grown only when a proof is wanted.

use super::{
    Board, ByCell, ByDigit, Candidate, Capacity, Cells, Claim, Digits, Shape,
    candidate_set::{CandidateSet, USUAL_CANDIDATES},
    net::{Inferences, Net},
};

pub struct Implications<'a, C: Capacity> {
    board: &'a Board<C>,
    /// The cells that have more than one candidate.
    open: Cells<C>,
    /// Each candidate's index in `eliminated`.
    indexes: ByDigit<C, ByCell<C, u16>>,
    eliminated: Vec<CandidateSet<C>>,
    /// The candidates that contradict themselves.
    pub refuted: CandidateSet<C>,
}

impl<'a, C: Capacity> Implications<'a, C> {
    /// Follows only chains that don't branch.
    pub fn of_chains(board: &'a Board<C>) -> Self {
        let mut all = Self::new(board, |one| CandidateSet::weak_links(board, one));
        // Each pair is two candidates, by index: if the first is true, so is the second.
        let mut pairs = Vec::new();
        let mut is_implied = vec![false; all.eliminated.len()];
        for [one, other] in strong_links(board, all.open) {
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
        for candidate in board.among(all.open, Digits::ANY) {
            if all.eliminated[all.index(candidate)].contains(candidate) {
                all.refuted.insert(candidate);
            }
        }
        all
    }

    /// Follows dynamic nets, in which eliminations accumulate.
    pub fn of_nets(board: &'a Board<C>, allowed: Inferences) -> Self {
        let mut refuted = CandidateSet::default();
        let all = Self::new(board, |candidate| {
            let net = Net::new(board, allowed, Claim { candidate, is_true: true }).grown();
            if net.contradiction.is_some() {
                refuted.insert(candidate);
            }
            net.eliminated()
        });
        Self { refuted, ..all }
    }

    /// Each cell, and each digit in a unit, whose cases all eliminate the same candidates.
    pub fn agreements(&self) -> Vec<(Shape, CandidateSet<C>)> {
        let in_cells = self.open.map(Shape::EachDigit);
        let in_units = self
            .board
            .units()
            .flat_map(|unit| self.board.digits().map(move |digit| Shape::EachPlace(unit, digit)));
        let agreed = |choice: Shape| {
            let cases = cases(self.board, choice).filter(|case| self.open.contains(case.cell));
            let mut eliminated = cases.map(|case| &self.eliminated[self.index(case)]);
            let mut agreed = *eliminated.next()?;
            eliminated.for_each(|other| agreed &= other);
            (!agreed.is_empty()).then_some((choice, agreed))
        };
        in_cells.chain(in_units).filter_map(agreed).collect()
    }

    fn new(board: &'a Board<C>, mut follow: impl FnMut(Candidate) -> CandidateSet<C>) -> Self {
        let open = board.empty() - board.with_at_most(1);
        let mut indexes: ByDigit<C, ByCell<C, u16>> = ByDigit::default();
        let mut eliminated = Vec::with_capacity(USUAL_CANDIDATES);
        for candidate in board.among(open, Digits::ANY) {
            indexes[candidate.digit][candidate.cell] = eliminated.len() as u16;
            eliminated.push(follow(candidate));
        }
        Self { board, open, indexes, eliminated, refuted: CandidateSet::default() }
    }

    fn index(&self, Candidate { cell, digit }: Candidate) -> usize {
        self.indexes[digit][cell].into()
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
pub fn cases<C: Capacity>(board: &Board<C>, shape: Shape) -> impl Iterator<Item = Candidate> {
    let (cells, digits) = match shape {
        Shape::EachDigit(cell) => (cell.into(), board.candidates(cell)),
        Shape::EachPlace(unit, digit) => (board.cells_of(unit), Digits::only(digit)),
        Shape::Refutation(one) | Shape::TrueOrFalse(one) => {
            (one.cell.into(), Digits::only(one.digit))
        }
    };
    board.among(cells, digits)
}

/// The pairs of candidates of which one must be true.
fn strong_links<C: Capacity>(board: &Board<C>, open: Cells<C>) -> Vec<[Candidate; 2]> {
    let mut links = Vec::new();
    for cell in open {
        let mut digits = board.candidates(cell);
        if let (Some(one), Some(other)) = (digits.next(), digits.single()) {
            links.push([one, other].map(|digit| Candidate { cell, digit }));
        }
    }
    for unit in board.units() {
        for digit in board.digits() {
            let mut cells = board.places_in(unit, digit);
            if let (Some(one), Some(other)) = (cells.next(), cells.single()) {
                links.push([one, other].map(|cell| Candidate { cell, digit }));
            }
        }
    }
    links
}
