//! Turns what a net has found into a step with a proof.

use super::{
    Board, Candidate, Capacity, Claim, Proof, Rating, Shape, Step, Technique,
    derivation::Derivation, net::Net,
};

/// The step for an assumption that makes the candidate `both` true and false.
pub fn refutation<C: Capacity>(
    net: &Net<C>,
    both: Candidate,
    technique: Technique,
    rating: Rating,
) -> Step {
    conclude(net.assumed.negated(), technique, rating, refuting(net, both))
}

pub fn refuting<C: Capacity>(net: &Net<C>, both: Candidate) -> Proof {
    let mut proof = Proof::new(Shape::Refutation(both));
    add_case(&mut proof, net, &[true, false].map(|is_true| Claim { candidate: both, is_true }));
    proof
}

pub fn agreement<C: Capacity>(
    cases: &[&Net<C>],
    shape: Shape,
    claim: Claim,
    technique: Technique,
    rating: Rating,
) -> Step {
    conclude(claim, technique, rating, agreeing(cases, shape, claim))
}

pub fn agreeing<C: Capacity>(cases: &[&Net<C>], shape: Shape, claim: Claim) -> Proof {
    let mut proof = Proof::new(shape);
    cases.iter().for_each(|net| add_case(&mut proof, net, &[claim]));
    proof
}

/// `path` is true and false in turn, from the assumption to a claim that implies it. If the
/// assumption is false, the same links hold the other way round.
pub fn cycle<C: Capacity>(
    board: &Board<C>,
    path: &[Claim],
    rating: Rating,
    eliminated: Vec<Candidate>,
) -> Step {
    let (first, rest) = (path[0], path[1..].iter().map(|claim| claim.candidate));
    let mut proof = Proof::new(Shape::TrueOrFalse(first.candidate));
    proof.follow(board, first, rest.clone().take(path.len() - 2));
    proof.rule_out(board, &eliminated);
    proof.follow(board, first.negated(), rest.rev());
    proof.rule_out(board, &eliminated);
    let reason = format!("These links form a loop. {}", proof.outline());
    Step::eliminating(Technique::Cycle, rating, reason, eliminated).proved_by(proof)
}

fn add_case<C: Capacity>(proof: &mut Proof, net: &Net<C>, ends: &[Claim]) {
    let mut derivation = Derivation::default();
    ends.iter().for_each(|&end| _ = net.prove(end, &mut derivation, usize::MAX));
    proof.assume(net.assumed);
    for claim in derivation.claims {
        let mut parents = Vec::new();
        net.parents(claim, |parent| parents.push(parent));
        proof.derive(claim, net.rule(claim), &parents);
    }
}

fn conclude(claim: Claim, technique: Technique, rating: Rating, proof: Proof) -> Step {
    let step = match claim.is_true {
        true => Step::placing(technique, rating, proof.outline(), claim.candidate),
        false => Step::eliminating(technique, rating, proof.outline(), vec![claim.candidate]),
    };
    step.proved_by(proof)
}
