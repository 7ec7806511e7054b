//! Chains inside a net. When a net stalls, all that inner chains can eliminate goes at once, and
//! the net goes on. An inner chain's proof is looked for only if the outer proof needs it.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use super::{
    Board, Candidate, Capacity, Claim, Proof, Shape,
    candidate_set::CandidateSet,
    derivation::{Derivation, InnerChains, Lemma},
    explain,
    implications::{self, Implications},
    net::{Inferences, Net},
};

/// The strongest kind of chain that may be used inside a net.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Nesting {
    Unbranched,
    /// An unbranched chain from each case of a cell or a unit.
    Cases,
    Dynamic,
    Patterns,
}

impl Nesting {
    pub const ALL: [Self; 4] = [Self::Unbranched, Self::Cases, Self::Dynamic, Self::Patterns];

    fn allowed(self) -> Inferences {
        let (dynamic, patterns) = (self >= Self::Dynamic, self == Self::Patterns);
        Inferences { cells: true, units: true, dynamic, patterns }
    }

    /// Grows a net as far as inner chains of this kind lead, or to the first contradiction.
    pub(super) fn grow<C: Capacity>(self, net: &mut Net<C>) {
        while net.contradiction.is_none()
            && (net.grow() || net.apply_chains(Round::new(&net.now, self)))
        {}
    }
}

/// The inner chains that were available at one moment when a net stalled.
struct Round<C: Capacity> {
    board: Board<C>,
    allowed: Inferences,
    refuted: CandidateSet<C>,
    agreements: Vec<(Shape, CandidateSet<C>)>,
    lemmas: RefCell<BTreeMap<Candidate, Rc<Lemma<C>>>>,
}

impl<C: Capacity> InnerChains<C> for Round<C> {
    fn targets(&self) -> CandidateSet<C> {
        let mut eliminated = self.refuted;
        self.agreements.iter().for_each(|(_, agreed)| eliminated |= agreed);
        eliminated
    }

    fn lemma(&self, target: Candidate, start: &Board<C>) -> Rc<Lemma<C>> {
        let mut lemmas = self.lemmas.borrow_mut();
        lemmas.entry(target).or_insert_with(|| Rc::new(self.shortest(target, start))).clone()
    }

    fn proof(&self, target: Candidate, start: &Board<C>) -> Proof {
        let shape = self.lemma(target, start).shape;
        let nets: Vec<Net<C>> = self.nets(shape, target).collect();
        match shape {
            Shape::Refutation(_) => explain::refuting(&nets[0], self.contradiction(&nets[0])),
            _ => explain::agreeing(&nets.iter().collect::<Vec<_>>(), shape, denial(target)),
        }
    }
}

impl<C: Capacity> Round<C> {
    fn new(board: &Board<C>, inner: Nesting) -> Self {
        let allowed = inner.allowed();
        let found = if allowed.dynamic {
            Implications::of_nets(board, allowed)
        } else {
            Implications::of_chains(board)
        };
        let takes_cases = allowed.dynamic || inner == Nesting::Cases && found.refuted.is_empty();
        Self {
            board: board.clone(),
            allowed,
            refuted: found.refuted,
            agreements: if takes_cases { found.agreements() } else { Vec::new() },
            lemmas: RefCell::default(),
        }
    }

    fn shortest(&self, target: Candidate, start: &Board<C>) -> Lemma<C> {
        let refutation = self.refuted.contains(target).then_some(Shape::Refutation(target));
        let agreements = self.agreements.iter().filter(|(_, agreed)| agreed.contains(target));
        let needs = CandidateSet::default();
        let mut best = Lemma { shape: Shape::Refutation(target), size: usize::MAX, needs };
        for shape in refutation.into_iter().chain(agreements.map(|&(shape, _)| shape)) {
            best = self.measured(shape, target, start, best.size).unwrap_or(best);
        }
        best
    }

    /// The inner chain of this shape, if it has fewer than `limit` claims.
    fn measured(
        &self,
        shape: Shape,
        target: Candidate,
        start: &Board<C>,
        limit: usize,
    ) -> Option<Lemma<C>> {
        let (mut derivation, mut needs) = (Derivation::default(), CandidateSet::<C>::default());
        for net in self.nets(shape, target) {
            let first = derivation.claims.len();
            let both = denial(self.contradiction(&net));
            let ends = match shape {
                Shape::Refutation(_) if self.allowed.dynamic => &[both, both.negated()][..],
                _ => &[denial(target)],
            };
            if !ends.iter().all(|&end| net.prove(end, &mut derivation, limit)) {
                return None;
            }
            for &claim in &derivation.claims[first..] {
                net.parents_since(start, claim, |parent| needs.insert(parent.candidate));
            }
        }
        implications::cases(start, shape).for_each(|case| needs.insert(case));
        let is_gone = |one: &Candidate| !self.board.candidates(one.cell).contains(one.digit);
        let mut gone = CandidateSet::default();
        needs.iter().filter(is_gone).for_each(|one| gone.insert(one));
        Some(Lemma { shape, size: derivation.size(), needs: gone })
    }

    /// A net for each case, grown only as far as the proof needs.
    fn nets(&self, shape: Shape, target: Candidate) -> impl Iterator<Item = Net<'_, C>> {
        implications::cases(&self.board, shape).map(move |candidate| {
            let net = Net::new(&self.board, self.allowed, Claim { candidate, is_true: true });
            match shape {
                Shape::Refutation(_) if self.allowed.dynamic => net.grown(),
                _ => net.grown_to(denial(target)),
            }
        })
    }

    /// The candidate that a refutation makes both true and false.
    fn contradiction(&self, net: &Net<C>) -> Candidate {
        net.contradiction.filter(|_| self.allowed.dynamic).unwrap_or(net.assumed.candidate)
    }
}

fn denial(candidate: Candidate) -> Claim {
    Claim { candidate, is_true: false }
}
