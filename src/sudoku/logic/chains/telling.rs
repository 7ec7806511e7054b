//! A proof as a step: its sentences, and its links to draw.

use std::fmt;

use super::net::{Claim, Net};
use crate::sudoku::logic::{Candidate, Link, Rating, Step, Technique, step::and};

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Candidate { cell, digit } = self.candidate;
        write!(f, "{cell} {} {digit}", if self.is_true { "is" } else { "isn't" })
    }
}

/// The assumption makes `both` true and false.
pub fn refutation(net: &Net, both: Candidate, technique: Technique, rating: Rating) -> Step {
    let ends = [true, false].map(|is_true| Claim { candidate: both, is_true });
    let proof = proof(net, &ends);
    let reason = format!(
        "{}. But that also rules {} out of {}",
        story(net, &proof, None),
        both.digit,
        both.cell
    );
    drawn(conclude(net.assumed.negated(), technique, rating, reason), net, &proof)
}

pub fn agreement(
    cases: &[&Net],
    premise: &str,
    claim: Claim,
    technique: Technique,
    rating: Rating,
) -> Step {
    let proofs: Vec<Vec<Claim>> = cases.iter().map(|net| proof(net, &[claim])).collect();
    let stories: Vec<String> =
        cases.iter().zip(&proofs).map(|(net, proof)| story(net, proof, Some(claim))).collect();
    let reason = format!("Consider that {premise}. {}. All the cases agree", stories.join(". "));
    cases
        .iter()
        .zip(&proofs)
        .fold(conclude(claim, technique, rating, reason), |step, (net, proof)| {
            drawn(step, net, proof)
        })
}

/// `path` is true and false in turn, from the assumption to a claim that implies it.
pub fn cycle(net: &Net, path: &[Claim], rating: Rating, struck: Vec<Candidate>) -> Step {
    let others = path.iter().rev().filter(|claim| !claim.is_true).map(|claim| claim.candidate);
    let reason = format!(
        "These cells form a loop. {}. If not, then {}",
        story(net, path, None),
        and(others)
    );
    let link = |(from, to): (&Claim, &Claim)| Link {
        from: from.candidate,
        to: to.candidate,
        is_strong: to.is_true,
    };
    Step {
        cells: path.iter().map(|claim| claim.candidate.cell).collect(),
        pattern: path.iter().map(|claim| claim.candidate).collect(),
        links: path.iter().zip(path.iter().cycle().skip(1)).map(link).collect(),
        ..Step::striking(Technique::Cycle, rating, reason, struck)
    }
}

/// Each claim once, after its causes.
fn proof(net: &Net, ends: &[Claim]) -> Vec<Claim> {
    let (mut all, mut distinct) = (Vec::new(), Vec::new());
    ends.iter().for_each(|&end| _ = net.prove(end, &mut all, usize::MAX));
    for claim in all {
        if !distinct.contains(&claim) {
            distinct.push(claim);
        }
    }
    distinct
}

/// "If r1c2 is 3, then r4c2 is 5 and r4c7 is 8". What a digit plainly rules out goes unsaid.
fn story(net: &Net, proof: &[Claim], end: Option<Claim>) -> String {
    let is_told = |claim: &&Claim| {
        **claim != net.assumed
            && (claim.is_true || net.is_by_pattern(**claim) || end == Some(**claim))
    };
    let told = proof.iter().filter(is_told).map(|&claim| match net.is_by_pattern(claim) {
        true => format!("{claim} (by a simple pattern)"),
        false => claim.to_string(),
    });
    match and(told).as_str() {
        "" => format!("Perhaps {}", net.assumed),
        consequences => format!("If {}, then {consequences}", net.assumed),
    }
}

fn conclude(claim: Claim, technique: Technique, rating: Rating, reason: String) -> Step {
    match claim.is_true {
        true => Step::placing(technique, rating, reason, claim.candidate),
        false => Step::striking(technique, rating, reason, vec![claim.candidate]),
    }
}

fn drawn(mut step: Step, net: &Net, proof: &[Claim]) -> Step {
    for &claim in proof {
        step.cells |= claim.candidate.cell.into();
        step.pattern.push(claim.candidate);
        net.parents(claim, |parent| {
            step.links.push(Link {
                from: parent.candidate,
                to: claim.candidate,
                is_strong: claim.is_true,
            });
        });
    }
    step
}
