//! All that follows from one assumption, breadth first, with the cause of each consequence.

use std::{collections::VecDeque, rc::Rc};

use super::{
    nested::{Inner, Lemma, Round},
    reach::Spots,
};
use crate::sudoku::{
    Candidates, Cells, Digit, Unit,
    logic::{
        Candidate, Position,
        locked::{self, Kind, Locked, Pattern},
        proof::{Claim, Rule},
        step::each,
    },
};

/// Each digit in each cell, as true and as false.
const CLAIMS: usize = 81 * 9 * 2;
/// The words in a set that has a bit for each claim.
const CLAIM_WORDS: usize = CLAIMS.div_ceil(u64::BITS as usize);
/// Room for the claims of most nets, so that their lists seldom grow.
const USUAL_CLAIMS: usize = 64;
/// What an inner chain needs isn't known until its proof is, but it needs the assumption.
const LEAST_NESTED_DEPTH: u8 = 2;

impl Claim {
    fn index(self) -> usize {
        (self.candidate.cell.index() * 9 + self.candidate.digit.index()) * 2
            + usize::from(self.is_true)
    }
}

/// Which inferences may be made.
#[derive(Clone, Copy, Default)]
pub struct Rules {
    /// Between the digits of a cell.
    pub cells: bool,
    /// That a digit takes its last place in a unit.
    pub units: bool,
    /// Consequences add up, where otherwise each has a single cause.
    pub dynamic: bool,
    /// Pointing, claiming, pairs and X-Wings.
    pub patterns: bool,
}

#[derive(Clone, Copy)]
enum Cause {
    Assumed,
    /// False, because that one is true.
    Rival(Candidate),
    LastInCell,
    LastIn(Unit),
    /// False by a pattern, which is listed at this place.
    Pattern(u16),
    /// False by an inner chain of the round at this place.
    Nested(u16),
}

/// The claims of a proof, each after its causes, and the inner chains that they rest on.
#[derive(Default)]
pub struct Trail {
    pub claims: Vec<Claim>,
    lemmas: Vec<Rc<Lemma>>,
    inner_claims: usize,
}

impl Trail {
    /// An inner chain counts once, however many branches need it.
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
    /// Without the candidates that are false, if the rules are dynamic.
    now: Position,
    rules: Rules,
    pub assumed: Claim,
    /// For false and for true, and for each digit, the cells where that is claimed.
    claims: [[Cells; 9]; 2],
    /// For each claim that is made, its cause and how many claims lead to it along one path. The
    /// first entry stands for all those that aren't.
    causes: Vec<(Cause, u8)>,
    /// By claim, its place in `causes`.
    places: Vec<u16>,
    patterns: Vec<(Pattern, Locked)>,
    rounds: Vec<Round>,
    pending: VecDeque<Candidate>,
    /// The first candidate that is claimed to be both.
    pub contradiction: Option<Candidate>,
}

impl<'a> Net<'a> {
    pub fn new(start: &'a Position, rules: Rules, assumed: Claim) -> Self {
        let mut net = Self {
            start,
            now: start.clone(),
            rules,
            assumed,
            claims: [[Cells::NONE; 9]; 2],
            causes: Vec::with_capacity(USUAL_CLAIMS),
            places: vec![0; CLAIMS],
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

    /// Follows it to the end, or to the first contradiction.
    pub fn grown(mut self) -> Self {
        while self.contradiction.is_none() && self.grow() {}
        self
    }

    /// Follows it until it makes this claim, or to the end.
    pub fn grown_to(mut self, claim: Claim) -> Self {
        while !self.holds(claim) && self.grow() {}
        self
    }

    /// Follows it as far as inner chains of this kind lead, or to the first contradiction.
    pub fn deepen(&mut self, inner: Inner) {
        while self.contradiction.is_none() && (self.grow() || self.apply_chains(inner)) {}
    }

    /// Whether there was anything left to follow.
    fn grow(&mut self) -> bool {
        self.advance() || self.rules.patterns && self.apply_patterns()
    }

    /// The depth of the claim that [`Self::advance`] would follow.
    pub fn frontier(&self) -> Option<usize> {
        self.pending.front().map(|&candidate| self.depth(Claim { candidate, is_true: false }))
    }

    /// Follows one false claim, if there is one left.
    pub fn advance(&mut self) -> bool {
        let Some(candidate) = self.pending.pop_front() else { return false };
        let claim = Claim { candidate, is_true: false };
        let depth = (self.depth(claim) as u8).saturating_add(1);
        if self.rules.dynamic {
            self.now.strike(candidate);
        }
        self.each_partner(candidate, |net, forced, cause| net.make_true(forced, cause, depth));
        true
    }

    /// The candidates that are true if the assumed one is false.
    pub fn partners(&mut self) -> Vec<Candidate> {
        let mut partners = Vec::new();
        self.each_partner(self.assumed.candidate, |_, partner, _| partners.push(partner));
        partners
    }

    #[inline]
    fn each_partner(
        &mut self,
        Candidate { cell, digit }: Candidate,
        mut visit: impl FnMut(&mut Self, Candidate, Cause),
    ) {
        if self.rules.cells
            && let Some(digit) = (self.now.candidates(cell) - digit.into()).single()
        {
            visit(self, Candidate { cell, digit }, Cause::LastInCell);
        }
        let others =
            if self.rules.units { self.now.places(digit) - cell.into() } else { Cells::NONE };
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
    pub fn denied(&self) -> Spots {
        Spots(self.claims[0])
    }

    /// 0 for a claim that isn't made.
    pub fn depth(&self, claim: Claim) -> usize {
        self.causes[usize::from(self.places[claim.index()])].1.into()
    }

    fn cause(&self, claim: Claim) -> Cause {
        self.causes[usize::from(self.places[claim.index()])].0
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

    /// Shows `visit` the claims from which `claim` follows directly.
    pub fn parents(&self, claim: Claim, visit: impl FnMut(Claim)) {
        self.parents_since(self.start, claim, visit);
    }

    /// The same, with the candidates that it needs to be gone from an `earlier` position.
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
                self.patterns[usize::from(at)].1.obstacles(earlier).for_each(is_false)
            }
            Cause::Nested(_) => {
                self.lemma(claim).iter().flat_map(|lemma| lemma.needs.iter()).for_each(is_false)
            }
            Cause::Rival(candidate) => visit(Claim { candidate, is_true: true }),
        }
    }

    pub fn rule(&self, claim: Claim) -> Rule {
        match self.cause(claim) {
            Cause::Assumed => Rule::Assume,
            Cause::Rival(truth) => Rule::against(truth, claim.candidate),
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

    /// Appends `claim` and all that it rests on, each after its causes. Gives up, and says so, once
    /// `proof` has `limit` claims.
    pub fn prove(&self, claim: Claim, proof: &mut Trail, limit: usize) -> bool {
        fn walk(
            net: &Net,
            claim: Claim,
            seen: &mut [u64; CLAIM_WORDS],
            proof: &mut Trail,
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

    /// Whether the claim is new.
    #[inline]
    fn record(&mut self, claim: Claim, cause: Cause, depth: u8) -> bool {
        if self.holds(claim) {
            return false;
        }
        self.claims[usize::from(claim.is_true)][claim.candidate.digit.index()] |=
            claim.candidate.cell.into();
        self.places[claim.index()] = self.causes.len() as u16;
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
            let (cause, depth) = (Cause::Rival(candidate), depth.saturating_add(1));
            let others = if self.rules.cells {
                self.now.candidates(cell) - digit.into()
            } else {
                Candidates::NONE
            };
            others.for_each(|digit| self.make_false(Candidate { cell, digit }, cause, depth));
            let peers = (self.now.places(digit) & cell.peers()) - self.claims[0][digit.index()];
            each(peers, digit).for_each(|rival| self.make_false(rival, cause, depth));
        }
    }

    /// Whether any pattern has appeared that strikes something out.
    fn apply_patterns(&mut self) -> bool {
        let now = self.now.clone();
        for kind in [Kind::Pointing, Kind::Claiming, Kind::Hidden(2), Kind::Naked(2), Kind::Fish(2)]
        {
            locked::visit(&now, kind, &mut |locked| {
                if locked.eliminations(&now).next().is_some() {
                    let depths = locked
                        .obstacles(self.start)
                        .map(|candidate| self.depth(Claim { candidate, is_true: false }));
                    let depth = (depths.max().unwrap_or(0) as u8).saturating_add(1);
                    let cause = Cause::Pattern(self.patterns.len() as u16);
                    self.patterns.push((locked.pattern(&now, kind), *locked));
                    locked
                        .eliminations(&now)
                        .for_each(|struck| self.make_false(struck, cause, depth));
                }
                false
            });
        }
        !self.pending.is_empty()
    }

    /// Whether any inner chain has appeared.
    fn apply_chains(&mut self, inner: Inner) -> bool {
        let round = Round::new(&self.now, inner);
        let (struck, cause) = (round.struck(), Cause::Nested(self.rounds.len() as u16));
        struck.iter().for_each(|candidate| self.make_false(candidate, cause, LEAST_NESTED_DEPTH));
        self.rounds.extend((!struck.is_empty()).then_some(round));
        !self.pending.is_empty()
    }
}
