//! The claims that a proof needs, gathered before any words are written, so that the shortest can
//! be chosen.

use std::rc::Rc;

use super::{Board, Candidate, Capacity, Claim, Proof, Shape, candidate_set::CandidateSet};

/// The shortest inner chain that rules out one candidate.
pub struct Lemma<C: Capacity> {
    /// A refutation here names the candidate that the chain eliminates.
    pub shape: Shape,
    /// The number of its claims.
    pub size: usize,
    /// The candidates that the outer net had to eliminate for the chain to appear.
    pub needs: CandidateSet<C>,
}

/// The chains that were found inside a net when it stalled. They are nets too: see `nested.rs`.
pub trait InnerChains<C: Capacity> {
    /// The candidates that they eliminate.
    fn targets(&self) -> CandidateSet<C>;
    /// `start` is the board before the outer net's assumption.
    fn lemma(&self, target: Candidate, start: &Board<C>) -> Rc<Lemma<C>>;
    fn proof(&self, target: Candidate, start: &Board<C>) -> Proof;
}

/// The claims of a proof, each after its causes, and the inner chains that they rest on.
#[derive(Default)]
pub struct Derivation<C: Capacity> {
    pub claims: Vec<Claim>,
    lemmas: Vec<Rc<Lemma<C>>>,
    inner_claims: usize,
    /// Which of one net's claims have been added, by their numbers.
    pub is_added: Vec<bool>,
}

impl<C: Capacity> Derivation<C> {
    /// The number of claims. An inner chain counts once, however many branches need it.
    pub fn size(&self) -> usize {
        self.claims.len() + self.inner_claims
    }

    pub fn clear(&mut self) {
        self.claims.clear();
        self.lemmas.clear();
        self.inner_claims = 0;
    }

    pub fn count(&mut self, lemma: Rc<Lemma<C>>) {
        if !self.lemmas.iter().any(|counted| Rc::ptr_eq(counted, &lemma)) {
            self.inner_claims += lemma.size;
            self.lemmas.push(lemma);
        }
    }
}
