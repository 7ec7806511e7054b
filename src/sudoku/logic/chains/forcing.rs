//! Chains that branch: an assumption that contradicts itself, or cases that all agree.

use super::{
    candidate_set::USUAL_CANDIDATES,
    explain,
    nested::Nesting,
    net::{Derivation, Inferences, Net},
};
use crate::sudoku::logic::{
    Candidate, Position, Rating, Step, Technique,
    collector::Collector,
    position::each,
    proof::{Claim, Shape},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Forcing {
    /// A dynamic net on a single digit.
    Nishio,
    /// An unbranched chain from each case of a cell or a unit.
    Static,
    Dynamic,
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

    /// All that follows from an assumption.
    fn net(self, position: &Position, assumed: Claim) -> Net<'_> {
        let mut net = Net::new(position, self.allowed(), assumed).grown();
        // Inner chains are costly, and seldom find anything new from a false assumption.
        if let (Self::Nested(inner), true) = (self, assumed.is_true) {
            inner.grow(&mut net);
        }
        net
    }
}

/// Keeps the step with the shortest proof among those that it is shown.
struct Shortest {
    kind: Forcing,
    best: Option<Step>,
    /// The claims in the best step's proof.
    size: usize,
    proof: Derivation,
}

/// Offers the step with the shortest proof, or the first that rates no more than `enough`.
pub fn forcing(position: &Position, kind: Forcing, enough: Rating, out: &mut Collector) {
    let Inferences { cells, dynamic, .. } = kind.allowed();
    let grown = |candidate, is_true| kind.net(position, Claim { candidate, is_true });
    let mut shortest = Shortest::new(kind);
    let (mut nets, mut place_of) = (Vec::with_capacity(USUAL_CANDIDATES), [[0; 9]; 81]);
    for cell in position.empty() {
        let first = nets.len();
        for digit in position.candidates(cell) {
            let candidate = Candidate { cell, digit };
            place_of[cell.index()][digit.index()] = nets.len();
            nets.push(grown(candidate, true));
            if dynamic {
                let (with, without) = (&nets[nets.len() - 1], grown(candidate, false));
                shortest.refute(with);
                shortest.refute(&without);
                if cells && position.candidates(cell).len() > 2 {
                    shortest.agree(&[with, &without], Shape::TrueOrFalse(candidate));
                }
            }
            // A unit waits for the digit's last place in it, when all its cases have their nets.
            for unit in cell
                .units()
                .into_iter()
                .filter(|&unit| cells && position.places_in(unit, digit).last() == Some(cell))
            {
                let cases = each(position.places_in(unit, digit), digit);
                let cases: Vec<&Net> =
                    cases.map(|case| &nets[place_of[case.cell.index()][digit.index()]]).collect();
                shortest.agree(&cases, Shape::EachPlace(unit, digit));
            }
        }
        if cells {
            let cases: Vec<&Net> = nets[first..].iter().collect();
            shortest.agree(&cases, Shape::EachDigit(cell));
        }
        if shortest.best.as_ref().is_some_and(|best| best.rating <= enough) {
            break;
        }
    }
    out.offer_in_turn(shortest.best.into_iter());
}

/// The steps that refute a candidate, one for each kind of net that reaches a contradiction.
pub fn refutations(position: &Position, candidate: Candidate) -> Vec<Step> {
    let by = |kind: Forcing| {
        let mut shortest = Shortest::new(kind);
        shortest.refute(&kind.net(position, Claim { candidate, is_true: true }));
        shortest.best
    };
    let flat = [Forcing::Nishio, Forcing::Dynamic, Forcing::Patterns];
    let steps: Vec<Step> = flat.into_iter().filter_map(by).collect();
    let mut nested = Nesting::ALL.into_iter().map(Forcing::Nested);
    if steps.is_empty() { nested.find_map(by).into_iter().collect() } else { steps }
}

impl Shortest {
    fn new(kind: Forcing) -> Self {
        Self { kind, best: None, size: usize::MAX, proof: Derivation::default() }
    }

    fn refute(&mut self, net: &Net) {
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
    fn agree(&mut self, cases: &[&Net], shape: Shape) {
        let technique = if matches!(shape, Shape::EachPlace(..)) {
            Technique::UnitForcing
        } else {
            Technique::CellForcing
        };
        for claim in Net::shared(cases) {
            if self.is_shorter(cases.iter().map(|&net| (net, claim))) {
                let (technique, rating) = self.classify(technique);
                self.best = Some(explain::agreement(cases, shape, claim, technique, rating));
            }
        }
    }

    /// Whether these branches make the shortest proof so far. If so, it records their size.
    fn is_shorter<'a>(
        &mut self,
        mut branches: impl Iterator<Item = (&'a Net<'a>, Claim)> + Clone,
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
