//! A forcing net: all that follows from one assumption, breadth first, with each claim's cause.

use std::{
    cell::RefCell,
    collections::{BTreeMap, VecDeque},
    rc::Rc,
};

use super::{
    Because, Board, Candidate, Capacity, Cells, Claim, Digits, Rule, Unit,
    candidate_set::CandidateSet,
    derivation::{Derivation, InnerChains, Lemma},
    each,
    through_rules::{self, Through},
};
use crate::sudoku::logic::techniques::{
    cage::Cage,
    locked::{self, Locked, PatternKind::*, Selection},
};

/// A capacity that holds the claims of most nets, so that their lists seldom grow.
const USUAL_CLAIMS: usize = 64;
/// The depth given to an inner chain's result: a lower bound, as its proof isn't known yet.
const LEAST_NESTED_DEPTH: u8 = 2;

/// Which inferences may be made.
#[derive(Clone, Copy, Default)]
pub struct Inferences {
    /// Links between the candidates of one cell.
    pub cells: bool,
    /// Links between the places for a digit in a unit.
    pub units: bool,
    /// Eliminations accumulate, so a claim may have several causes. Otherwise each has one. With
    /// links in cells too, the puzzle's other rules then have their say.
    pub dynamic: bool,
    /// Pointing, claiming, pairs, X-Wings, and digits that are locked in a rule's cells.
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
    /// False by the rule at this index of `applied`.
    Rule(u16),
    /// False by one of the inner chains at this index of `rounds`.
    Nested(u16),
}

pub struct Net<'a, C: Capacity> {
    start: &'a Board<C>,
    /// The start, less the candidates found to be false if the inferences are dynamic.
    pub now: Board<C>,
    allowed: Inferences,
    pub assumed: Claim,
    /// The candidates that are claimed to be false, and those claimed to be true.
    claims: [CandidateSet<C>; 2],
    /// Each claim's cause and depth, which is the length of one path from the assumption to it. A
    /// claim's *number* is its place here. Entry 0 stands for every claim that isn't made.
    causes: Vec<(Cause, u8)>,
    /// The numbers of the claims, by [`Self::index`].
    numbers: Vec<u16>,
    /// Each pattern, with its candidates as they were when it was found.
    patterns: Vec<(Locked<C>, Selection<C>)>,
    hidden_cages: &'a [Cage<'a, C>],
    /// Each use of a rule, with the number of claims that had been made.
    applied: Vec<(Through<'a, C>, usize)>,
    /// By a claim's number, the causes of one that a rule made. They are slow to find.
    causes_by_rule: RefCell<BTreeMap<usize, Vec<Claim>>>,
    /// The candidates that were false when the rules were last applied.
    seen_by_rules: Option<Box<CandidateSet<C>>>,
    rounds: Vec<Box<dyn InnerChains<C>>>,
    pending: VecDeque<Candidate>,
    /// The first candidate that is claimed to be both true and false.
    pub contradiction: Option<Candidate>,
}

impl<'a, C: Capacity> Net<'a, C> {
    pub fn new(start: &'a Board<C>, allowed: Inferences, assumed: Claim) -> Self {
        let mut net = Self {
            start,
            now: start.clone(),
            allowed,
            assumed,
            claims: Default::default(),
            causes: Vec::with_capacity(USUAL_CLAIMS),
            numbers: vec![0; start.size.side() * C::SIDE * C::SIDE * 2],
            patterns: Vec::new(),
            hidden_cages: &[],
            applied: Vec::new(),
            causes_by_rule: RefCell::default(),
            seen_by_rules: None,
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

    /// Lets it use these sums as it does the puzzle's rules.
    pub fn with_hidden_cages(mut self, cages: &'a [Cage<'a, C>]) -> Self {
        self.hidden_cages = cages;
        self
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
        self.advance()
            || self.apply_rules()
            || self.allowed.patterns && (self.apply_patterns() || self.apply_locked_digits())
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
            && let Some(digit) = (self.now.candidates(cell) - Digits::only(digit)).single()
        {
            visit(self, Candidate { cell, digit }, Cause::LastInCell);
        }
        if self.allowed.units {
            let (others, start) = (self.now.places(digit) - cell.into(), self.start);
            for unit in start.units_of(cell).rev() {
                if let Some(cell) = (others & start.cells_of(unit)).single() {
                    visit(self, Candidate { cell, digit }, Cause::LastIn(unit));
                }
            }
        }
    }

    #[inline]
    fn index(Claim { candidate: Candidate { cell, digit }, is_true }: Claim) -> usize {
        (C::slot(cell) * C::SIDE + usize::from(digit) - 1) * 2 + usize::from(is_true)
    }

    #[inline]
    fn number(&self, claim: Claim) -> usize {
        self.numbers[Self::index(claim)].into()
    }

    #[inline]
    pub fn holds(&self, claim: Claim) -> bool {
        self.number(claim) != 0
    }

    /// The candidates that are claimed to be false.
    pub fn eliminated(&self) -> CandidateSet<C> {
        self.claims[0]
    }

    /// The length of a path from the assumption to the claim, or 0 if the claim isn't made.
    #[inline]
    pub fn depth(&self, claim: Claim) -> usize {
        self.causes[self.number(claim)].1.into()
    }

    fn cause(&self, claim: Claim) -> Cause {
        self.causes[self.number(claim)].0
    }

    /// The claims that every one of `nets` makes: those that are true, and those that are false.
    pub fn shared(nets: &[&Self]) -> [(bool, CandidateSet<C>); 2] {
        [true, false].map(|is_true| {
            let mut all = nets.iter().map(|net| &net.claims[usize::from(is_true)]);
            let mut shared = all.next().copied().unwrap_or_default();
            all.for_each(|claims| shared &= claims);
            (is_true, shared)
        })
    }

    /// Calls `visit` with each claim from which `claim` follows directly.
    pub fn parents(&self, claim: Claim, visit: impl FnMut(Claim)) {
        self.parents_since(self.start, claim, visit);
    }

    /// Like [`Self::parents`], but it includes what was eliminated since an `earlier` board.
    pub fn parents_since(&self, earlier: &Board<C>, claim: Claim, mut visit: impl FnMut(Claim)) {
        let Candidate { cell, digit } = claim.candidate;
        let mut is_false = |candidate| visit(Claim { candidate, is_true: false });
        match self.cause(claim) {
            Cause::Assumed => {}
            Cause::LastInCell => (earlier.candidates(cell) - Digits::only(digit))
                .for_each(|digit| is_false(Candidate { cell, digit })),
            Cause::LastIn(unit) => {
                each(earlier.places_in(unit, digit) - cell.into(), digit).for_each(is_false)
            }
            Cause::Pattern(at) => {
                self.patterns[usize::from(at)].0.preconditions(earlier).for_each(is_false)
            }
            Cause::Nested(_) => {
                self.lemma(claim).iter().flat_map(|lemma| lemma.needs.iter()).for_each(is_false)
            }
            Cause::Rule(at) => {
                for &cell in &self.applied[usize::from(at)].0.constraint().cells {
                    let gone = earlier.candidates(cell) - self.start.candidates(cell);
                    gone.for_each(|digit| is_false(Candidate { cell, digit }));
                }
                self.causes_by_rule(claim, at).into_iter().for_each(visit);
            }
            Cause::WeakLink(candidate) => visit(Claim { candidate, is_true: true }),
        }
    }

    /// The fewest earlier claims with which a rule makes this one. A true claim says as much as
    /// many false ones, so those are dropped first.
    fn causes_by_rule(&self, claim: Claim, at: u16) -> Vec<Claim> {
        let (through, made) = self.applied[usize::from(at)];
        let find = || {
            let cells = through
                .constraint()
                .cells
                .iter()
                .copied()
                .filter(|&cell| cell != claim.candidate.cell);
            let candidates: Vec<Candidate> =
                self.start.among(cells.collect(), Digits::ANY).collect();
            let claims = [false, true].into_iter().flat_map(|is_true| {
                candidates.iter().map(move |&candidate| Claim { candidate, is_true })
            });
            let earlier = claims.filter(|&claim| (1..made).contains(&self.number(claim)));
            through.fewest_causes(self.start, claim.candidate, earlier.collect())
        };
        self.causes_by_rule.borrow_mut().entry(self.number(claim)).or_insert_with(find).clone()
    }

    pub fn rule(&self, claim: Claim) -> Rule {
        let start = self.start;
        match self.cause(claim) {
            Cause::Assumed => Rule::Assume,
            Cause::WeakLink(truth) => Rule::against(start, truth, claim.candidate),
            Cause::LastInCell => Rule::OnlyDigit,
            Cause::LastIn(unit) => Rule::OnlyPlace(unit),
            Cause::Pattern(at) => {
                let (locked, core) = &self.patterns[usize::from(at)];
                let uses =
                    locked.units(start).concat().into_iter().map(|unit| start.source_of(unit));
                Rule::Pattern(Because { reason: locked.reason(start, *core), uses: uses.collect() })
            }
            Cause::Rule(at) => {
                let (through, causes) =
                    (self.applied[usize::from(at)].0, self.causes_by_rule(claim, at));
                Rule::OfPuzzle(through.because(start, claim.candidate, &causes))
            }
            Cause::Nested(at) => {
                Rule::Nested(self.rounds[usize::from(at)].proof(claim.candidate, start).into())
            }
        }
    }

    /// The inner chain that makes this claim, if one does.
    fn lemma(&self, claim: Claim) -> Option<Rc<Lemma<C>>> {
        let Cause::Nested(at) = self.cause(claim) else { return None };
        Some(self.rounds[usize::from(at)].lemma(claim.candidate, self.start))
    }

    /// Appends `claim` and all that it rests on, each after its causes. Gives up and returns false
    /// once `proof` has `limit` claims.
    pub fn prove(&self, claim: Claim, proof: &mut Derivation<C>, limit: usize) -> bool {
        proof.is_added.clear();
        proof.is_added.resize(self.causes.len(), false);
        self.add_to(proof, claim, limit);
        proof.size() < limit
    }

    fn add_to(&self, proof: &mut Derivation<C>, claim: Claim, limit: usize) {
        if proof.size() < limit && !std::mem::replace(&mut proof.is_added[self.number(claim)], true)
        {
            if let Some(lemma) = self.lemma(claim) {
                proof.count(lemma);
            }
            self.parents(claim, |parent| self.add_to(proof, parent, limit));
            proof.claims.push(claim);
        }
    }

    /// Returns false if the claim was already made.
    #[inline]
    fn record(&mut self, claim: Claim, cause: Cause, depth: u8) -> bool {
        if self.holds(claim) {
            return false;
        }
        self.claims[usize::from(claim.is_true)].insert(claim.candidate);
        self.numbers[Self::index(claim)] = self.causes.len() as u16;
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
            let others = (self.now.candidates(cell) - Digits::only(digit)).when(self.allowed.cells);
            others.for_each(|digit| self.make_false(Candidate { cell, digit }, cause, depth));
            let peers = (self.now.places(digit) & self.start.peers(cell)) - self.claims[0].0[digit];
            each(peers, digit).for_each(|rival| self.make_false(rival, cause, depth));
        }
    }

    /// Makes the eliminations of each rule whose cells have lost a candidate. Returns false if there
    /// are none.
    fn apply_rules(&mut self) -> bool {
        let (start, Inferences { dynamic, cells, .. }) = (self.start, self.allowed);
        if start.constraints.is_empty() || !(dynamic && cells) {
            return false;
        }
        let (now, before) =
            (self.claims[0], self.seen_by_rules.replace(self.claims[0].into()).unwrap_or_default());
        let changed =
            start.digits().fold(Cells::NONE, |all, digit| all | (now.0[digit] - before.0[digit]));
        let made = self.causes.len();
        for (through, _) in through_rules::touching(start, self.hidden_cages, changed) {
            self.make_false_by(through, through.eliminations(&self.now), made);
        }
        !self.pending.is_empty()
    }

    /// Makes the eliminations of each digit that a rule locks. Returns false if there are none.
    fn apply_locked_digits(&mut self) -> bool {
        if self.start.constraints.is_empty() {
            return false;
        }
        let (made, changed) = (self.causes.len(), self.claims[0].iter().map(|one| one.cell));
        for (through, cells) in
            through_rules::touching(self.start, self.hidden_cages, changed.collect())
        {
            self.make_false_by(through, through.eliminations_outside(&self.now, cells), made);
        }
        !self.pending.is_empty()
    }

    /// `made` is the number of claims from which the eliminations were found.
    fn make_false_by(&mut self, through: Through<'a, C>, eliminated: Vec<Candidate>, made: usize) {
        let (cause, depth) =
            (Cause::Rule(self.applied.len() as u16), self.causes[made - 1].1.saturating_add(1));
        self.applied.extend((!eliminated.is_empty()).then_some((through, made)));
        eliminated.into_iter().for_each(|candidate| self.make_false(candidate, cause, depth));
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
                    self.patterns.push((*locked, locked.core(&now)));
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
    pub fn apply_chains(&mut self, chains: impl InnerChains<C> + 'static) -> bool {
        let (targets, cause) = (chains.targets(), Cause::Nested(self.rounds.len() as u16));
        targets.iter().for_each(|candidate| self.make_false(candidate, cause, LEAST_NESTED_DEPTH));
        self.rounds.extend((!targets.is_empty()).then(|| Box::new(chains) as _));
        !self.pending.is_empty()
    }
}
