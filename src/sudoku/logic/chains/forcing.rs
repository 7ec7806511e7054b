//! Chains that branch: an assumption that contradicts itself, or cases that all agree.

use super::{
    Board, ByCell, ByDigit, Candidate, Capacity, Claim, Collector, Digits, Rating, Shape, Step,
    Technique,
    candidate_set::USUAL_CANDIDATES,
    derivation::Derivation,
    each, explain,
    nested::Nesting,
    net::{Inferences, Net},
    through_rules,
};
use crate::sudoku::logic::{cells::Small, techniques::cage::Cage};

#[derive(Clone, Copy, PartialEq)]
pub enum Forcing {
    /// A dynamic net from one candidate to a contradiction, in a puzzle with cages or other rules.
    Rules,
    /// A dynamic net on a single digit.
    Nishio,
    /// An unbranched chain from each case of a cell or a unit.
    Static,
    Dynamic,
    /// A dynamic net with patterns, which include innies and outies.
    Patterns,
    /// A dynamic net with patterns, and with other chains inside it.
    Nested(Nesting),
}

impl Forcing {
    fn allowed(self) -> Inferences {
        Inferences {
            cells: self != Self::Nishio,
            units: true,
            dynamic: self != Self::Static,
            patterns: matches!(self, Self::Patterns | Self::Nested(_)),
        }
    }

    fn hidden_cages<C: Capacity>(self, board: &Board<C>) -> Vec<Cage<'_, C>> {
        if self.allowed().patterns { through_rules::hidden_cages(board) } else { Vec::new() }
    }

    /// All that follows from an assumption.
    fn net<'a, C: Capacity>(
        self,
        board: &'a Board<C>,
        cages: &'a [Cage<C>],
        assumed: Claim,
    ) -> Net<'a, C> {
        let mut net = Net::new(board, self.allowed(), assumed).with_hidden_cages(cages).grown();
        // Inner chains are costly, and seldom find anything new from a false assumption.
        if let (Self::Nested(inner), true) = (self, assumed.is_true) {
            inner.grow(&mut net);
        }
        net
    }
}

/// Keeps the step with the shortest proof among those that it is shown.
struct Shortest<C: Capacity> {
    kind: Forcing,
    best: Option<Step>,
    /// The claims in the best step's proof.
    size: usize,
    proof: Derivation<C>,
}

/// Offers the step with the shortest proof, or the first that rates no more than `enough`.
pub fn forcing<C: Capacity>(board: &Board<C>, kind: Forcing, enough: Rating, out: &mut Collector) {
    match (kind, board.constraints.is_empty()) {
        (Forcing::Rules, true) => {}
        (Forcing::Rules, false) => out.offer_in_turn(refuting_any(board, kind, enough).into_iter()),
        // An inner chain goes through rules only if it is dynamic. Each such net is so slow to grow
        // that the first proof has to do.
        (Forcing::Nested(inner), false) if inner < Nesting::Dynamic => {}
        (Forcing::Nested(_), false) => {
            out.offer_in_turn(refuting_any(board, kind, Rating(u8::MAX)).into_iter())
        }
        _ => out.offer_in_turn(by_any_cases(board, kind, enough).into_iter()),
    }
}

/// Supposes each candidate to be true and to be false, and compares the cases of each cell and unit.
fn by_any_cases<C: Capacity>(board: &Board<C>, kind: Forcing, enough: Rating) -> Option<Step> {
    let (Inferences { cells, dynamic, .. }, cages) = (kind.allowed(), kind.hidden_cages(board));
    let grown = |candidate, is_true| kind.net(board, &cages, Claim { candidate, is_true });
    let mut shortest = Shortest::new(kind);
    let mut nets = Vec::with_capacity(USUAL_CANDIDATES);
    let mut place_of: ByDigit<C, ByCell<C, u16>> = ByDigit::default();
    for cell in board.empty() {
        let first = nets.len();
        for digit in board.candidates(cell) {
            let candidate = Candidate { cell, digit };
            place_of[digit][cell] = nets.len() as u16;
            nets.push(grown(candidate, true));
            if dynamic {
                let (with, without) = (&nets[nets.len() - 1], grown(candidate, false));
                shortest.refute(with);
                shortest.refute(&without);
                if cells && board.candidates(cell).len() > 2 {
                    shortest.agree(&[with, &without], Shape::TrueOrFalse(candidate));
                }
            }
            // A unit waits for the digit's last place in it, when all its cases have their nets.
            for unit in board
                .units_of(cell)
                .filter(|&unit| cells && board.places_in(unit, digit).last() == Some(cell))
            {
                let cases = each(board.places_in(unit, digit), digit);
                let cases: Vec<&Net<C>> =
                    cases.map(|case| &nets[usize::from(place_of[digit][case.cell])]).collect();
                shortest.agree(&cases, Shape::EachPlace(unit, digit));
            }
        }
        if cells {
            let cases: Vec<&Net<C>> = nets[first..].iter().collect();
            shortest.agree(&cases, Shape::EachDigit(cell));
        }
        if shortest.is_within(enough) {
            break;
        }
    }
    shortest.best
}

/// Only supposes each candidate to be true. A cell with few candidates is the likeliest to give a
/// short proof, so those come first.
fn refuting_any<C: Capacity>(board: &Board<C>, kind: Forcing, enough: Rating) -> Option<Step> {
    let mut candidates: Vec<Candidate> = board.among(board.empty(), Digits::ANY).collect();
    candidates.sort_by_key(|one| board.candidates(one.cell).len());
    let (mut shortest, cages) = (Shortest::new(kind), kind.hidden_cages(board));
    for candidate in candidates {
        shortest.refute(&kind.net(board, &cages, Claim { candidate, is_true: true }));
        if shortest.is_within(enough) {
            break;
        }
    }
    shortest.best
}

/// The steps that refute a candidate, one for each kind of net that reaches a contradiction.
pub fn refutations<C: Capacity>(board: &Board<C>, candidate: Candidate) -> Vec<Step> {
    let by = |kind: Forcing| {
        let (mut shortest, cages) = (Shortest::new(kind), kind.hidden_cages(board));
        shortest.refute(&kind.net(board, &cages, Claim { candidate, is_true: true }));
        shortest.best
    };
    let dynamic = if board.constraints.is_empty() { Forcing::Dynamic } else { Forcing::Rules };
    let steps: Vec<Step> =
        [Forcing::Nishio, dynamic, Forcing::Patterns].into_iter().filter_map(by).collect();
    // With rules or on a large grid, nested chains could take minutes over one candidate.
    let mut nested = Nesting::ALL
        .into_iter()
        .filter(|_| board.constraints.is_empty() && board.size.side() <= Small::SIDE)
        .map(Forcing::Nested);
    if steps.is_empty() { nested.find_map(by).into_iter().collect() } else { steps }
}

impl<C: Capacity> Shortest<C> {
    fn new(kind: Forcing) -> Self {
        Self { kind, best: None, size: usize::MAX, proof: Derivation::default() }
    }

    fn is_within(&self, rating: Rating) -> bool {
        self.best.as_ref().is_some_and(|best| best.rating <= rating)
    }

    fn refute(&mut self, net: &Net<C>) {
        if let Some(candidate) = net.contradiction
            && self.is_shorter(
                [true, false].map(|is_true| (net, Claim { candidate, is_true })).into_iter(),
            )
        {
            let (technique, rating) = self.classify(Technique::Nishio);
            self.best = Some(explain::refutation(net, candidate, technique, rating));
        }
    }

    /// One of the cases must hold, so a claim that all of them make is true.
    fn agree(&mut self, cases: &[&Net<C>], shape: Shape) {
        let technique = if matches!(shape, Shape::EachPlace(..)) {
            Technique::UnitForcing
        } else {
            Technique::CellForcing
        };
        for (is_true, shared) in &Net::shared(cases) {
            for claim in shared.iter().map(|candidate| Claim { candidate, is_true: *is_true }) {
                if self.is_shorter(cases.iter().map(|&net| (net, claim))) {
                    let (technique, rating) = self.classify(technique);
                    self.best = Some(explain::agreement(cases, shape, claim, technique, rating));
                }
            }
        }
    }

    /// Whether these branches make the shortest proof so far. If so, it records their size.
    fn is_shorter<'a>(
        &mut self,
        mut branches: impl Iterator<Item = (&'a Net<'a, C>, Claim)> + Clone,
    ) -> bool {
        self.proof.clear();
        let is_shorter = branches.clone().map(|(net, claim)| net.depth(claim)).sum::<usize>()
            < self.size
            && branches.all(|(net, claim)| net.prove(claim, &mut self.proof, self.size));
        if is_shorter {
            self.size = self.proof.size();
        }
        is_shorter
    }

    fn classify(&self, shape: Technique) -> (Technique, Rating) {
        let (technique, base) = match self.kind {
            Forcing::Rules => (Technique::RuleChain, 70),
            Forcing::Nishio => (shape, 75),
            Forcing::Static => (shape, 80),
            Forcing::Dynamic => (Technique::Dynamic, 85),
            Forcing::Patterns => (Technique::DynamicPatterns, 90),
            Forcing::Nested(Nesting::Unbranched) => (Technique::NestedChains, 95),
            Forcing::Nested(Nesting::Cases) => (Technique::NestedCases, 100),
            Forcing::Nested(_) => (Technique::NestedDynamic, 105),
        };
        (technique, Rating::of_chain(base, self.size))
    }
}
