//! All that follows from one assumption, breadth first, with the cause of each consequence.

use std::collections::VecDeque;

use crate::sudoku::{
    Candidates, Cells, Digit, Unit,
    logic::{
        Candidate, Position,
        locked::{self, Kind, Pattern},
        proof::{Claim, Rule},
        step::each,
    },
};

/// Each digit in each cell, as true and as false.
const CLAIMS: usize = 81 * 9 * 2;
/// The words in a set that has a bit for each claim.
const CLAIM_WORDS: usize = CLAIMS.div_ceil(u64::BITS as usize);
/// Room for the queue of most nets, so that it seldom grows.
const USUAL_PENDING: usize = 64;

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
}

pub struct Net<'a> {
    start: &'a Position,
    /// Without the candidates that are false, if the rules are dynamic.
    now: Position,
    rules: Rules,
    pub assumed: Claim,
    /// For false and for true, and for each digit, the cells where that is claimed.
    claims: [[Cells; 9]; 2],
    /// By claim: its cause, and how many claims lead to it along one path.
    causes: Box<[(Cause, u8); CLAIMS]>,
    /// Each with the candidates that had to go for it to appear.
    patterns: Vec<(Pattern, Vec<Candidate>)>,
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
            causes: Box::new([(Cause::Assumed, 0); CLAIMS]),
            patterns: Vec::new(),
            pending: VecDeque::with_capacity(USUAL_PENDING),
            contradiction: None,
        };
        match assumed.is_true {
            true => net.make_true(assumed.candidate, Cause::Assumed, 1),
            false => net.make_false(assumed.candidate, Cause::Assumed, 1),
        }
        net
    }

    /// Follows it to the end, or to the first contradiction.
    pub fn grown(mut self) -> Self {
        while self.contradiction.is_none()
            && (self.advance() || self.rules.patterns && self.apply_patterns())
        {}
        self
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

    /// 0 for a claim that isn't made.
    pub fn depth(&self, claim: Claim) -> usize {
        self.causes[claim.index()].1.into()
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
    pub fn parents(&self, claim: Claim, mut visit: impl FnMut(Claim)) {
        let Candidate { cell, digit } = claim.candidate;
        let mut is_false = |candidate| visit(Claim { candidate, is_true: false });
        match self.causes[claim.index()].0 {
            Cause::Assumed => {}
            Cause::LastInCell => (self.start.candidates(cell) - digit.into())
                .for_each(|digit| is_false(Candidate { cell, digit })),
            Cause::LastIn(unit) => {
                each(self.start.places_in(unit, digit) - cell.into(), digit).for_each(is_false)
            }
            Cause::Pattern(at) => {
                self.patterns[usize::from(at)].1.iter().copied().for_each(is_false)
            }
            Cause::Rival(candidate) => visit(Claim { candidate, is_true: true }),
        }
    }

    pub fn rule(&self, claim: Claim) -> Rule {
        match self.causes[claim.index()].0 {
            Cause::Assumed => Rule::Assume,
            Cause::Rival(truth) => Rule::against(truth, claim.candidate),
            Cause::LastInCell => Rule::OnlyDigit,
            Cause::LastIn(unit) => Rule::OnlyPlace(unit),
            Cause::Pattern(at) => Rule::Pattern(self.patterns[usize::from(at)].0.clone()),
        }
    }

    /// Appends `claim` and all that it rests on, each after its causes. Gives up, and says so, once
    /// `proof` has `limit` claims.
    pub fn prove(&self, claim: Claim, proof: &mut Vec<Claim>, limit: usize) -> bool {
        fn walk(
            net: &Net,
            claim: Claim,
            seen: &mut [u64; CLAIM_WORDS],
            proof: &mut Vec<Claim>,
            limit: usize,
        ) {
            let (word, bit) = (claim.index() / 64, 1 << (claim.index() % 64));
            if seen[word] & bit == 0 && proof.len() < limit {
                seen[word] |= bit;
                net.parents(claim, |parent| walk(net, parent, seen, proof, limit));
                proof.push(claim);
            }
        }
        walk(self, claim, &mut [0; CLAIM_WORDS], proof, limit);
        proof.len() < limit
    }

    /// Whether the claim is new.
    #[inline]
    fn record(&mut self, claim: Claim, cause: Cause, depth: u8) -> bool {
        if self.holds(claim) {
            return false;
        }
        self.claims[usize::from(claim.is_true)][claim.candidate.digit.index()] |=
            claim.candidate.cell.into();
        self.causes[claim.index()] = (cause, depth);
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
                    let obstacles: Vec<Candidate> = locked.obstacles(self.start).collect();
                    let depths = obstacles
                        .iter()
                        .map(|&candidate| self.depth(Claim { candidate, is_true: false }));
                    let depth = (depths.max().unwrap_or(0) as u8).saturating_add(1);
                    let cause = Cause::Pattern(self.patterns.len() as u16);
                    self.patterns.push((locked.pattern(&now, kind), obstacles));
                    locked
                        .eliminations(&now)
                        .for_each(|struck| self.make_false(struck, cause, depth));
                }
                false
            });
        }
        !self.pending.is_empty()
    }
}
