//! Chains inside a net. When a net stalls, all that an inner chain can rule out is struck at once,
//! and the net goes on. An inner chain's proof is looked for only if the outer proof needs it.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use super::{
    net::{Net, Rules, Trail},
    reach::{self, Reach, Spots},
    telling,
};
use crate::sudoku::logic::{
    Candidate, Position,
    proof::{Claim, Proof, Shape},
};

/// The strongest kind of chain that may be used inside a net.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Inner {
    Unbranched,
    /// An unbranched chain from each case of a cell or a unit.
    Cases,
    Dynamic,
    Patterns,
}

impl Inner {
    pub const ALL: [Self; 4] = [Self::Unbranched, Self::Cases, Self::Dynamic, Self::Patterns];

    fn rules(self) -> Rules {
        let (dynamic, patterns) = (self >= Self::Dynamic, self == Self::Patterns);
        Rules { cells: true, units: true, dynamic, patterns }
    }
}

/// One moment at which a net stalled, and the inner chains that were open then.
pub struct Round {
    position: Position,
    rules: Rules,
    refuted: Spots,
    agreements: Vec<(Shape, Spots)>,
    lemmas: RefCell<BTreeMap<Candidate, Rc<Lemma>>>,
}

/// The shortest inner chain that rules out one candidate.
pub struct Lemma {
    /// For a refutation, its candidate is the one that is ruled out.
    shape: Shape,
    /// In claims.
    pub size: usize,
    /// The candidates that the outer net had to strike for the chain to appear.
    pub needs: Spots,
}

impl Round {
    pub fn new(position: &Position, inner: Inner) -> Self {
        let rules = inner.rules();
        let reach = if rules.dynamic {
            Reach::of_nets(position, rules)
        } else {
            Reach::of_chains(position)
        };
        let takes_cases = rules.dynamic || inner == Inner::Cases && reach.refuted.is_empty();
        Self {
            position: position.clone(),
            rules,
            refuted: reach.refuted,
            agreements: if takes_cases { reach.agreements() } else { Vec::new() },
            lemmas: RefCell::default(),
        }
    }

    pub fn struck(&self) -> Spots {
        let mut struck = self.refuted;
        self.agreements.iter().for_each(|(_, agreed)| struck |= agreed);
        struck
    }

    /// `target` is one of those struck, and `start` the position before the outer assumption.
    pub fn lemma(&self, target: Candidate, start: &Position) -> Rc<Lemma> {
        let mut lemmas = self.lemmas.borrow_mut();
        lemmas.entry(target).or_insert_with(|| Rc::new(self.shortest(target, start))).clone()
    }

    pub fn proof(&self, target: Candidate, start: &Position) -> Proof {
        let shape = self.lemma(target, start).shape;
        let nets: Vec<Net> = self.nets(shape, target).collect();
        match shape {
            Shape::Refutation(_) => telling::refuting(&nets[0], self.absurdity(&nets[0])),
            _ => telling::agreeing(&nets.iter().collect::<Vec<_>>(), shape, denial(target)),
        }
    }

    fn shortest(&self, target: Candidate, start: &Position) -> Lemma {
        let refutation = self.refuted.contains(target).then_some(Shape::Refutation(target));
        let agreements = self.agreements.iter().filter(|(_, agreed)| agreed.contains(target));
        let mut best =
            Lemma { shape: Shape::Refutation(target), size: usize::MAX, needs: Spots::default() };
        for shape in refutation.into_iter().chain(agreements.map(|&(shape, _)| shape)) {
            best = self.measured(shape, target, start, best.size).unwrap_or(best);
        }
        best
    }

    /// `None` unless it has fewer than `limit` claims.
    fn measured(
        &self,
        shape: Shape,
        target: Candidate,
        start: &Position,
        limit: usize,
    ) -> Option<Lemma> {
        let (mut trail, mut needs) = (Trail::default(), Spots::default());
        for net in self.nets(shape, target) {
            let first = trail.claims.len();
            let ends = match shape {
                Shape::Refutation(_) if self.rules.dynamic => {
                    &[denial(self.absurdity(&net)), denial(self.absurdity(&net)).negated()][..]
                }
                _ => &[denial(target)],
            };
            if !ends.iter().all(|&end| net.prove(end, &mut trail, limit)) {
                return None;
            }
            for &claim in &trail.claims[first..] {
                net.parents_since(start, claim, |parent| needs.insert(parent.candidate));
            }
        }
        reach::cases(start, shape).for_each(|case| needs.insert(case));
        let is_gone = |one: &Candidate| !self.position.candidates(one.cell).contains(one.digit);
        let mut gone = Spots::default();
        needs.iter().filter(is_gone).for_each(|one| gone.insert(one));
        Some(Lemma { shape, size: trail.size(), needs: gone })
    }

    /// One for each case, grown as far as the proof needs.
    fn nets(&self, shape: Shape, target: Candidate) -> impl Iterator<Item = Net<'_>> {
        reach::cases(&self.position, shape).map(move |candidate| {
            let net = Net::new(&self.position, self.rules, Claim { candidate, is_true: true });
            match shape {
                Shape::Refutation(_) if self.rules.dynamic => net.grown(),
                _ => net.grown_to(denial(target)),
            }
        })
    }

    /// The candidate that a refutation makes both true and false.
    fn absurdity(&self, net: &Net) -> Candidate {
        net.contradiction.filter(|_| self.rules.dynamic).unwrap_or(net.assumed.candidate)
    }
}

fn denial(candidate: Candidate) -> Claim {
    Claim { candidate, is_true: false }
}
