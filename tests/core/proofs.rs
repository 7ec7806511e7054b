//! A checker for proofs. It knows only the rules of Sudoku, and shares no code with the finders.

use std::collections::BTreeSet;

use ninefold::sudoku::logic::{
    Step,
    proof::{Proof, Rule},
};

use crate::premises::{Facts, Spot, Spots};

/// Something that exactly one candidate must do: fill a cell, which has the digit 0 here, or put a
/// digit in a house.
type Need = (usize, u8);

/// It knows only of the houses that the step names.
struct Checker<'a> {
    facts: &'a Facts,
    step: &'a Step,
    houses: Vec<Vec<usize>>,
}

/// Checks every statement of the step's proof, and that the step follows from it. A step with no
/// proof is checked as a whole.
pub fn check(facts: &Facts, step: &Step) -> Result<(), String> {
    let Some(proof) = &step.proof else { return facts.check(step) };
    let placed = step.place.iter().map(|&one| (facts.spot(one), true));
    let conclusions: Vec<(Spot, bool)> =
        placed.chain(step.eliminate.iter().map(|&one| (facts.spot(one), false))).collect();
    let houses = step.uses.iter().flat_map(|&source| facts.houses(source)).collect();
    Checker { facts, step, houses }.check_proof(&facts.candidates, proof, &conclusions)
}

impl Checker<'_> {
    /// The cell's need comes first.
    fn needs(&self, (cell, digit): Spot) -> Vec<Need> {
        let own = (0..self.houses.len()).filter(|&house| self.houses[house].contains(&cell));
        [(cell, 0)].into_iter().chain(own.map(|house| (house, digit))).collect()
    }

    fn meets(&self, spot: &Spot, (place, digit): Need) -> bool {
        if digit == 0 {
            spot.0 == place
        } else {
            spot.1 == digit && self.houses[place].contains(&spot.0)
        }
    }

    fn meeting(&self, open: &Spots, need: Need) -> Spots {
        open.iter().copied().filter(|spot| self.meets(spot, need)).collect()
    }

    /// Pointing, claiming, pairs and X-Wings are each one or two needs whose candidates all meet as many
    /// other needs, which then have no room for anything else.
    fn follows_by_pattern(&self, open: &Spots, target: Spot) -> bool {
        let all: BTreeSet<Need> = open.iter().flat_map(|&spot| self.needs(spot)).collect();
        let bases: Vec<Spots> = all
            .iter()
            .map(|&need| self.meeting(open, need))
            .filter(|base| !base.contains(&target))
            .collect();
        self.needs(target).into_iter().any(|cover| {
            let touching: Vec<&Spots> = bases
                .iter()
                .filter(|base| base.iter().any(|spot| self.meets(spot, cover)))
                .collect();
            let has_pair = |one: &Spots, other: &Spots| {
                let rest: Vec<&Spot> =
                    one.union(other).filter(|spot| !self.meets(spot, cover)).collect();
                one.is_disjoint(other)
                    && rest.first().is_some_and(|&&first| {
                        self.needs(first)
                            .into_iter()
                            .any(|second| rest.iter().all(|spot| self.meets(spot, second)))
                    })
            };
            touching.iter().any(|one| {
                one.iter().all(|spot| self.meets(spot, cover))
                    || touching.iter().any(|other| has_pair(one, other))
            })
        })
    }

    fn check_proof(
        &self,
        open: &Spots,
        proof: &Proof,
        conclusions: &[(Spot, bool)],
    ) -> Result<(), String> {
        let claims: Vec<(Spot, bool)> = proof
            .statements()
            .iter()
            .map(|one| (self.facts.spot(one.claim.candidate), one.claim.is_true))
            .collect();
        let mut cases: Vec<Vec<(Spot, bool)>> = Vec::new();
        for (at, statement) in proof.statements().iter().enumerate() {
            let (own, holds) = claims[at];
            if statement.rule.name() == "assume" {
                cases.push(Vec::new());
            }
            let case = cases.last_mut().ok_or("it doesn't start with an assumption")?;
            if !statement.from.iter().all(|earlier| (at - case.len()..at).contains(earlier)) {
                return Err(format!("statement {at} looks outside its case"));
            }
            let from: Vec<(Spot, bool)> =
                statement.from.iter().map(|&earlier| claims[earlier]).collect();
            let denied: Spots =
                from.iter().filter(|(_, holds)| !holds).map(|(spot, _)| *spot).collect();
            let left: Spots = open - &denied;
            let is_last = |need| self.meeting(&left, need) == Spots::from([own]);
            let needs = self.needs(own);
            let (in_cell, in_units) = (needs[0], &needs[1..]);
            let is_sound = match (statement.rule.name(), holds, &from[..]) {
                ("assume", _, []) => true,
                ("cell", false, [(truth, true)]) => truth.0 == own.0 && truth.1 != own.1,
                ("peer", false, [(truth, true)]) => {
                    truth.0 != own.0
                        && in_units.iter().any(|need| self.needs(*truth).contains(need))
                }
                ("only-digit", true, _) => is_last(in_cell),
                ("only-place", true, _) => in_units.iter().copied().any(is_last),
                ("pattern", false, _) => self.follows_by_pattern(&left, own),
                ("rule", false, _) if let Rule::OfPuzzle(because) = &statement.rule => {
                    let is_excluded = |spot: &Spot| {
                        from.iter().any(|&(own, holds)| holds && own.0 == spot.0 && own != *spot)
                    };
                    let left: Spots =
                        left.iter().copied().filter(|spot| !is_excluded(spot)).collect();
                    let cells: Vec<usize> = from.iter().map(|(spot, _)| spot.0).collect();
                    because.uses.iter().all(|source| self.step.uses.contains(source))
                        && self.facts.follows(
                            &left,
                            &because.uses,
                            &cells,
                            &BTreeSet::new(),
                            (own, false),
                        )
                }
                ("nested", false, _) => {
                    let inner = statement.inner().ok_or("a nested statement has no proof")?;
                    self.check_proof(&left, inner, &[(own, false)])
                        .map_err(|why| format!("inside statement {at}, {why}"))?;
                    true
                }
                _ => false,
            };
            if !is_sound || !open.contains(&own) {
                return Err(format!("statement {at} doesn't follow: {}", proof.sentence(at)));
            }
            case.push((own, holds));
        }

        let is_absurd = |case: &Vec<(Spot, bool)>| {
            case.iter().any(|&(spot, holds)| case.contains(&(spot, !holds)))
        };
        let assumed: Vec<(Spot, bool)> = cases.iter().map(|case| case[0]).collect();
        let truths: Spots =
            assumed.iter().filter(|(_, holds)| *holds).map(|(spot, _)| *spot).collect();
        let is_exhaustive = assumed.contains(&(assumed[0].0, !assumed[0].1))
            || self.needs(assumed[0].0).into_iter().any(|need| self.meeting(open, need) == truths);
        let is_refuted = is_absurd(&cases[0]) && conclusions == [(assumed[0].0, !assumed[0].1)];
        let all_agree =
            cases.iter().all(|case| conclusions.iter().all(|conclusion| case.contains(conclusion)));
        if is_refuted || is_exhaustive && all_agree {
            Ok(())
        } else {
            Err("the conclusion doesn't follow".into())
        }
    }
}
