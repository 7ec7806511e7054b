//! Chains that branch: an assumption that contradicts itself, or cases that all agree.

use super::{
    USUAL_CANDIDATES,
    nested::Inner,
    net::{Net, Rules, Trail},
    rating, telling,
};
use crate::sudoku::logic::{
    Candidate, Position, Rating, Step, Technique,
    finds::Finds,
    proof::{Claim, Shape},
    step::each,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Strength {
    /// One digit, with consequences that add up.
    Nishio,
    /// An unbranched chain from each case of a cell or a unit.
    Static,
    Dynamic,
    Patterns,
    /// With patterns, and with chains inside.
    Nested(Inner),
}

impl Strength {
    fn rules(self) -> Rules {
        Rules {
            cells: self != Self::Nishio,
            units: true,
            dynamic: self != Self::Static,
            patterns: matches!(self, Self::Patterns | Self::Nested(_)),
        }
    }

    /// All that follows from an assumption.
    fn net(self, position: &Position, assumed: Claim) -> Net<'_> {
        let mut net = Net::new(position, self.rules(), assumed).grown();
        // Supposing a candidate false seldom leads further than supposing a rival true.
        if let (Self::Nested(inner), true) = (self, assumed.is_true) {
            net.deepen(inner);
        }
        net
    }
}

struct Shortest {
    strength: Strength,
    best: Option<Step>,
    /// The claims in the best step's proof.
    size: usize,
    proof: Trail,
}

/// Offers the step with the shortest proof, or the first that rates no more than `enough`.
pub fn forcing(position: &Position, strength: Strength, enough: Rating, finds: &mut Finds) {
    let Rules { cells, dynamic, .. } = strength.rules();
    let grown = |candidate, is_true| strength.net(position, Claim { candidate, is_true });
    let mut shortest = Shortest::new(strength);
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
            // Each unit is looked at from the last of its places, when all their nets are grown.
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
    finds.offer_in_turn(shortest.best.into_iter());
}

/// The contradiction that one candidate leads to, by each strength of net that finds one.
pub fn refutations(position: &Position, candidate: Candidate) -> Vec<Step> {
    let by = |strength: Strength| {
        let mut shortest = Shortest::new(strength);
        shortest.refute(&strength.net(position, Claim { candidate, is_true: true }));
        shortest.best
    };
    let flat = [Strength::Nishio, Strength::Dynamic, Strength::Patterns];
    let steps: Vec<Step> = flat.into_iter().filter_map(by).collect();
    let mut nested = Inner::ALL.into_iter().map(Strength::Nested);
    if steps.is_empty() { nested.find_map(by).into_iter().collect() } else { steps }
}

impl Shortest {
    fn new(strength: Strength) -> Self {
        Self { strength, best: None, size: usize::MAX, proof: Trail::default() }
    }

    fn refute(&mut self, net: &Net) {
        if let Some(candidate) = net.contradiction
            && self.is_shorter(
                [true, false].map(|is_true| (net, Claim { candidate, is_true })).into_iter(),
            )
        {
            let (technique, rating) = self.classify(Technique::Nishio);
            self.best = Some(telling::refutation(net, candidate, technique, rating));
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
                self.best = Some(telling::agreement(cases, shape, claim, technique, rating));
            }
        }
    }

    /// If these branches make the shortest proof so far, notes its size.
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
        let (technique, base) = match self.strength {
            Strength::Nishio => (shape, 75),
            Strength::Static => (shape, 80),
            Strength::Dynamic => (Technique::Dynamic, 85),
            Strength::Patterns => (Technique::DynamicPatterns, 90),
            Strength::Nested(Inner::Unbranched) => (Technique::NestedChains, 95),
            Strength::Nested(Inner::Cases) => (Technique::NestedCases, 100),
            Strength::Nested(Inner::Dynamic | Inner::Patterns) => (Technique::NestedDynamic, 105),
        };
        (technique, rating(base, self.size))
    }
}
