//! A forcing net: all that follows from one assumption, breadth first, with each claim's cause.

use std::{collections::VecDeque, rc::Rc};

use super::candidate_set::CandidateSet;
use crate::sudoku::{
    Candidates, Cells, Digit, Unit,
    logic::{
        Candidate, Position,
        pattern::{Pattern, PatternKind::*},
        position::each,
        proof::{Claim, Proof, Rule, Shape},
        techniques::locked::{self, Locked},
    },
};

/// Each digit in each cell can be claimed to be true or to be false.
const CLAIMS: usize = 81 * 9 * 2;
const CLAIM_WORDS: usize = CLAIMS.div_ceil(u64::BITS as usize);
/// A capacity that holds the claims of most nets, so that their lists seldom grow.
const USUAL_CLAIMS: usize = 64;
/// The depth given to an inner chain's result: a lower bound, as its proof isn't known yet.
const LEAST_NESTED_DEPTH: u8 = 2;

impl Claim {
    fn index(self) -> usize {
        (self.candidate.cell.index() * 9 + self.candidate.digit.index()) * 2
            + usize::from(self.is_true)
    }
}

/// Which inferences may be made.
#[derive(Clone, Copy, Default)]
pub struct Inferences {
    /// Links between the candidates of one cell.
    pub cells: bool,
    /// Links between the places for a digit in a unit.
    pub units: bool,
    /// Eliminations accumulate, so a claim may have several causes. Otherwise each has one.
    pub dynamic: bool,
    /// Pointing, claiming, pairs and X-Wings.
    pub patterns: bool,
}

#[derive(Clone, Copy)]
enum Cause {
    Assumed,
    /// False, because this other candidate is true.
    WeakLink(Candidate),
    LastInCell,
    LastIn(Unit),
    /// False by the pattern at this index of `patterns`.
    Pattern(u16),
    /// False by one of the inner chains at this index of `rounds`.
    Nested(u16),
}

/// The shortest inner chain that rules out one candidate.
pub struct Lemma {
    /// A refutation here names the candidate that the chain eliminates.
    pub shape: Shape,
    /// The number of its claims.
    pub size: usize,
    /// The candidates that the outer net had to eliminate for the chain to appear.
    pub needs: CandidateSet,
}

/// The chains that were found inside a net when it stalled. They are nets too: see `nested.rs`.
pub trait InnerChains {
    /// The candidates that they eliminate.
    fn targets(&self) -> CandidateSet;
    /// `start` is the position before the outer net's assumption.
    fn lemma(&self, target: Candidate, start: &Position) -> Rc<Lemma>;
    fn proof(&self, target: Candidate, start: &Position) -> Proof;
}

/// The claims of a proof, each after its causes, and the inner chains that they rest on.
#[derive(Default)]
pub struct Derivation {
    pub claims: Vec<Claim>,
    lemmas: Vec<Rc<Lemma>>,
    inner_claims: usize,
}

impl Derivation {
    /// The number of claims. An inner chain counts once, however many branches need it.
    pub fn size(&self) -> usize {
        self.claims.len() + self.inner_claims
    }

    pub fn clear(&mut self) {
        self.claims.clear();
        self.lemmas.clear();
        self.inner_claims = 0;
    }

    fn count(&mut self, lemma: Rc<Lemma>) {
        if !self.lemmas.iter().any(|counted| Rc::ptr_eq(counted, &lemma)) {
            self.inner_claims += lemma.size;
            self.lemmas.push(lemma);
        }
    }
}

pub struct Net<'a> {
    start: &'a Position,
    /// The start, less the candidates found to be false if the inferences are dynamic.
    pub now: Position,
    allowed: Inferences,
    pub assumed: Claim,
    /// The cells where each claim is made, indexed by its truth and then its digit.
    claims: [[Cells; 9]; 2],
    /// Each claim's cause and depth, which is the length of one path from the assumption to it.
    /// Entry 0 stands for every claim that isn't made.
    causes: Vec<(Cause, u8)>,
    /// Each claim's index in `causes`.
    indexes: Vec<u16>,
    patterns: Vec<(Pattern, Locked)>,
    rounds: Vec<Box<dyn InnerChains>>,
    pending: VecDeque<Candidate>,
    /// The first candidate that is claimed to be both true and false.
    pub contradiction: Option<Candidate>,
}

impl<'a> Net<'a> {
    pub fn new(start: &'a Position, allowed: Inferences, assumed: Claim) -> Self {
        let mut net = Self {
            start,
            now: start.clone(),
            allowed,
            assumed,
            claims: [[Cells::NONE; 9]; 2],
            causes: Vec::with_capacity(USUAL_CLAIMS),
            indexes: vec![0; CLAIMS],
            patterns: Vec::new(),
            rounds: Vec::new(),
            pending: VecDeque::with_capacity(USUAL_CLAIMS),
            contradiction: None,
        };
        net.causes.push((Cause::Assumed, 0));
        match assumed.is_true {
            true => net.make_true(assumed.candidate, Cause::Assumed, 1),
            false => net.make_false(assumed.candidate, Cause::Assumed, 1),
        }
        net
    }

    /// Draws every consequence, up to the first contradiction.
    pub fn grown(mut self) -> Self {
        while self.contradiction.is_none() && self.grow() {}
        self
    }

    /// Draws consequences until this claim is among them, or there are no more.
    pub fn grown_to(mut self, claim: Claim) -> Self {
        while !self.holds(claim) && self.grow() {}
        self
    }

    /// Draws the next consequences. Returns false if there were none.
    pub fn grow(&mut self) -> bool {
        self.advance() || self.allowed.patterns && self.apply_patterns()
    }

    /// The depth of the claim that [`Self::advance`] would follow next.
    pub fn frontier(&self) -> Option<usize> {
        self.pending.front().map(|&candidate| self.depth(Claim { candidate, is_true: false }))
    }

    /// Follows the strong links of one false claim. Returns false if none was left.
    pub fn advance(&mut self) -> bool {
        let Some(candidate) = self.pending.pop_front() else { return false };
        let claim = Claim { candidate, is_true: false };
        let depth = (self.depth(claim) as u8).saturating_add(1);
        if self.allowed.dynamic {
            self.now.strike(candidate);
        }
        self.each_strong_link(candidate, |net, forced, cause| net.make_true(forced, cause, depth));
        true
    }

    /// The candidates that are true if the assumed one is false.
    pub fn strong_links(&mut self) -> Vec<Candidate> {
        let mut strong_links = Vec::new();
        self.each_strong_link(self.assumed.candidate, |_, partner, _| strong_links.push(partner));
        strong_links
    }

    #[inline]
    fn each_strong_link(
        &mut self,
        Candidate { cell, digit }: Candidate,
        mut visit: impl FnMut(&mut Self, Candidate, Cause),
    ) {
        if self.allowed.cells
            && let Some(digit) = (self.now.candidates(cell) - digit.into()).single()
        {
            visit(self, Candidate { cell, digit }, Cause::LastInCell);
        }
        let others =
            if self.allowed.units { self.now.places(digit) - cell.into() } else { Cells::NONE };
        for unit in cell.units().into_iter().rev() {
            if let Some(cell) = (others & unit.cells()).single() {
                visit(self, Candidate { cell, digit }, Cause::LastIn(unit));
            }
        }
    }

    pub fn holds(&self, claim: Claim) -> bool {
        self.claims[usize::from(claim.is_true)][claim.candidate.digit.index()]
            .contains(claim.candidate.cell)
    }

    /// The candidates that are claimed to be false.
    pub fn eliminated(&self) -> CandidateSet {
        CandidateSet(self.claims[0])
    }

    /// The length of a path from the assumption to the claim, or 0 if the claim isn't made.
    pub fn depth(&self, claim: Claim) -> usize {
        self.causes[usize::from(self.indexes[claim.index()])].1.into()
    }

    fn cause(&self, claim: Claim) -> Cause {
        self.causes[usize::from(self.indexes[claim.index()])].0
    }

    /// The claims that every one of `nets` makes.
    pub fn shared(nets: &[&Self]) -> impl Iterator<Item = Claim> {
        [true, false].into_iter().flat_map(move |is_true| {
            Digit::all().flat_map(move |digit| {
                let made = |net: &&Self| net.claims[usize::from(is_true)][digit.index()];
                let cells = nets.iter().map(made).fold(Cells::ALL, |all, cells| all & cells);
                each(cells, digit).map(move |candidate| Claim { candidate, is_true })
            })
        })
    }

    /// Calls `visit` with each claim from which `claim` follows directly.
    pub fn parents(&self, claim: Claim, visit: impl FnMut(Claim)) {
        self.parents_since(self.start, claim, visit);
    }

    /// Like [`Self::parents`], but it includes what was eliminated since an `earlier` position.
    pub fn parents_since(&self, earlier: &Position, claim: Claim, mut visit: impl FnMut(Claim)) {
        let Candidate { cell, digit } = claim.candidate;
        let mut is_false = |candidate| visit(Claim { candidate, is_true: false });
        match self.cause(claim) {
            Cause::Assumed => {}
            Cause::LastInCell => (earlier.candidates(cell) - digit.into())
                .for_each(|digit| is_false(Candidate { cell, digit })),
            Cause::LastIn(unit) => {
                each(earlier.places_in(unit, digit) - cell.into(), digit).for_each(is_false)
            }
            Cause::Pattern(at) => {
                self.patterns[usize::from(at)].1.preconditions(earlier).for_each(is_false)
            }
            Cause::Nested(_) => {
                self.lemma(claim).iter().flat_map(|lemma| lemma.needs.iter()).for_each(is_false)
            }
            Cause::WeakLink(candidate) => visit(Claim { candidate, is_true: true }),
        }
    }

    pub fn rule(&self, claim: Claim) -> Rule {
        match self.cause(claim) {
            Cause::Assumed => Rule::Assume,
            Cause::WeakLink(truth) => Rule::against(truth, claim.candidate),
            Cause::LastInCell => Rule::OnlyDigit,
            Cause::LastIn(unit) => Rule::OnlyPlace(unit),
            Cause::Pattern(at) => Rule::Pattern(self.patterns[usize::from(at)].0.clone()),
            Cause::Nested(at) => {
                Rule::Nested(self.rounds[usize::from(at)].proof(claim.candidate, self.start).into())
            }
        }
    }

    /// The inner chain that makes this claim, if one does.
    fn lemma(&self, claim: Claim) -> Option<Rc<Lemma>> {
        let Cause::Nested(at) = self.cause(claim) else { return None };
        Some(self.rounds[usize::from(at)].lemma(claim.candidate, self.start))
    }

    /// Appends `claim` and all that it rests on, each after its causes. Gives up and returns false
    /// once `proof` has `limit` claims.
    pub fn prove(&self, claim: Claim, proof: &mut Derivation, limit: usize) -> bool {
        fn walk(
            net: &Net,
            claim: Claim,
            seen: &mut [u64; CLAIM_WORDS],
            proof: &mut Derivation,
            limit: usize,
        ) {
            let (word, bit) = (claim.index() / 64, 1 << (claim.index() % 64));
            if seen[word] & bit == 0 && proof.size() < limit {
                seen[word] |= bit;
                if let Some(lemma) = net.lemma(claim) {
                    proof.count(lemma);
                }
                net.parents(claim, |parent| walk(net, parent, seen, proof, limit));
                proof.claims.push(claim);
            }
        }
        walk(self, claim, &mut [0; CLAIM_WORDS], proof, limit);
        proof.size() < limit
    }

    /// Returns false if the claim was already made.
    #[inline]
    fn record(&mut self, claim: Claim, cause: Cause, depth: u8) -> bool {
        if self.holds(claim) {
            return false;
        }
        self.claims[usize::from(claim.is_true)][claim.candidate.digit.index()] |=
            claim.candidate.cell.into();
        self.indexes[claim.index()] = self.causes.len() as u16;
        self.causes.push((cause, depth));
        if self.holds(claim.negated()) {
            self.contradiction.get_or_insert(claim.candidate);
        }
        true
    }

    #[inline]
    fn make_false(&mut self, candidate: Candidate, cause: Cause, depth: u8) {
        if self.record(Claim { candidate, is_true: false }, cause, depth) {
            self.pending.push_back(candidate);
        }
    }

    fn make_true(
        &mut self,
        candidate @ Candidate { cell, digit }: Candidate,
        cause: Cause,
        depth: u8,
    ) {
        if self.record(Claim { candidate, is_true: true }, cause, depth) {
            let (cause, depth) = (Cause::WeakLink(candidate), depth.saturating_add(1));
            let others = if self.allowed.cells {
                self.now.candidates(cell) - digit.into()
            } else {
                Candidates::NONE
            };
            others.for_each(|digit| self.make_false(Candidate { cell, digit }, cause, depth));
            let peers = (self.now.places(digit) & cell.peers()) - self.claims[0][digit.index()];
            each(peers, digit).for_each(|rival| self.make_false(rival, cause, depth));
        }
    }

    /// Makes the eliminations of every pattern that has appeared. Returns false if there are none.
    fn apply_patterns(&mut self) -> bool {
        let now = self.now.clone();
        for kind in [Pointing, Claiming, Hidden(2), Naked(2), Fish(2)] {
            locked::visit(&now, kind, &mut |locked| {
                if locked.eliminations(&now).next().is_some() {
                    let depths = locked
                        .preconditions(self.start)
                        .map(|candidate| self.depth(Claim { candidate, is_true: false }));
                    let depth = (depths.max().unwrap_or(0) as u8).saturating_add(1);
                    let cause = Cause::Pattern(self.patterns.len() as u16);
                    self.patterns.push((locked.pattern(&now, kind), *locked));
                    locked
                        .eliminations(&now)
                        .for_each(|eliminated| self.make_false(eliminated, cause, depth));
                }
                false
            });
        }
        !self.pending.is_empty()
    }

    /// Makes the eliminations of some inner chains. Returns false if none is new.
    pub fn apply_chains(&mut self, chains: impl InnerChains + 'static) -> bool {
        let (targets, cause) = (chains.targets(), Cause::Nested(self.rounds.len() as u16));
        targets.iter().for_each(|candidate| self.make_false(candidate, cause, LEAST_NESTED_DEPTH));
        self.rounds.extend((!targets.is_empty()).then(|| Box::new(chains) as _));
        !self.pending.is_empty()
    }
}
