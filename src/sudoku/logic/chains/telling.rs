//! What nets have found, as steps with their proofs.

use super::net::Net;
use crate::sudoku::logic::{
    Candidate, Position, Rating, Step, Technique,
    proof::{Claim, Proof, Shape},
};

/// The assumption makes `both` true and false.
pub fn refutation(net: &Net, both: Candidate, technique: Technique, rating: Rating) -> Step {
    let mut proof = Proof::new(Shape::Refutation(both));
    add_case(&mut proof, net, &[true, false].map(|is_true| Claim { candidate: both, is_true }));
    conclude(net.assumed.negated(), technique, rating, proof)
}

pub fn agreement(
    cases: &[&Net],
    shape: Shape,
    claim: Claim,
    technique: Technique,
    rating: Rating,
) -> Step {
    let mut proof = Proof::new(shape);
    cases.iter().for_each(|net| add_case(&mut proof, net, &[claim]));
    conclude(claim, technique, rating, proof)
}

/// `path` is true and false in turn, from the assumption to a claim that implies it. If the
/// assumption is false, the same links hold the other way round.
pub fn cycle(position: &Position, path: &[Claim], rating: Rating, struck: Vec<Candidate>) -> Step {
    let (first, rest) = (path[0], path[1..].iter().map(|claim| claim.candidate));
    let mut proof = Proof::new(Shape::TrueOrFalse(first.candidate));
    proof.follow(position, first, rest.clone().take(path.len() - 2));
    proof.rule_out(&struck);
    proof.follow(position, first.negated(), rest.rev());
    proof.rule_out(&struck);
    let reason = format!("These links form a loop. {}", proof.outline());
    Step::striking(Technique::Cycle, rating, reason, struck).proved_by(proof)
}

fn add_case(proof: &mut Proof, net: &Net, ends: &[Claim]) {
    let mut claims = Vec::new();
    ends.iter().for_each(|&end| _ = net.prove(end, &mut claims, usize::MAX));
    proof.assume(net.assumed);
    for claim in claims {
        let mut parents = Vec::new();
        net.parents(claim, |parent| parents.push(parent));
        proof.derive(claim, net.rule(claim), &parents);
    }
}

fn conclude(claim: Claim, technique: Technique, rating: Rating, proof: Proof) -> Step {
    let step = match claim.is_true {
        true => Step::placing(technique, rating, proof.outline(), claim.candidate),
        false => Step::striking(technique, rating, proof.outline(), vec![claim.candidate]),
    };
    step.proved_by(proof)
}
