//! A proof's words: one sentence for the whole, and one for each statement when it is asked for.

use std::fmt;

use super::{Claim, Proof, Rule, Shape, Statement};
use crate::sudoku::logic::{
    Candidate,
    lists::{MOST_NAMED, and, or},
};

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Candidate { cell, digit } = self.candidate;
        write!(f, "{cell} {} {digit}", if self.is_true { "is" } else { "isn't" })
    }
}

impl Proof {
    /// The statement at this index, with its reason.
    pub fn sentence(&self, at: usize) -> String {
        let Statement { claim, rule, from } = &self.statements[at];
        let Candidate { cell, digit } = claim.candidate;
        let cause = from.first().map_or(*claim, |&earlier| self.statements[earlier].claim);
        match rule {
            Rule::Assume => format!("Suppose that {claim}."),
            Rule::Cell => format!("{cause}, so it isn't {digit}."),
            Rule::Peer(unit) => {
                format!("{claim}, as {unit} now has its {digit} in {}.", cause.candidate.cell)
            }
            Rule::OnlyDigit => format!("{digit} is now the only digit left for {cell}."),
            Rule::OnlyPlace(unit) => format!("{cell} is now the only place for {digit} in {unit}."),
            Rule::Pattern(because) | Rule::OfPuzzle(because) => {
                format!("{}. So {claim}.", because.reason)
            }
            Rule::Nested(inner) => {
                format!("{claim}, as an inner chain of {} statements shows.", inner.length())
            }
        }
    }

    /// Why the conclusion follows, without the last full stop.
    pub(in crate::sudoku::logic) fn outline(&self) -> String {
        let cases: Vec<Claim> =
            self.cases().iter().map(|case| self.statements[case.start].claim).collect();
        let candidates = || cases.iter().map(|case| case.candidate);
        let is_long = cases.len() > MOST_NAMED;
        let choice = match self.shape {
            Shape::Refutation(both) => {
                return format!("Suppose that {}. Then {}", cases[0], self.contradiction(both));
            }
            Shape::TrueOrFalse(candidate) => format!("Either {candidate} or it isn't"),
            Shape::EachDigit(cell) if is_long => format!("{cell} has {} candidates", cases.len()),
            Shape::EachDigit(cell) => {
                format!("{cell} is {}", or(candidates().map(|case| case.digit)))
            }
            Shape::EachPlace(unit, digit) if is_long => {
                format!("There are {} places for {digit} in {unit}", cases.len())
            }
            Shape::EachPlace(unit, digit) => {
                format!("The {digit} of {unit} is in {}", or(candidates().map(|case| case.cell)))
            }
        };
        format!(
            "{choice}, and {} cases end the same way",
            if cases.len() == 2 { "both" } else { "all the" }
        )
    }

    /// The sentence that closes the proof, after its last statement.
    pub fn ending(&self) -> String {
        match self.shape {
            Shape::Refutation(both) => {
                format!("Now {}, which is impossible.", self.contradiction(both))
            }
            _ => "Every case has ended the same way.".into(),
        }
    }

    /// What it would mean for this candidate to be both true and false.
    fn contradiction(&self, both @ Candidate { cell, digit }: Candidate) -> String {
        let stated = |is_true| {
            self.place_of(Claim { candidate: both, is_true }).map(|at| &self.statements[at])
        };
        let rival = stated(false).and_then(|denial| {
            Some((&denial.rule, self.statements[*denial.from.first()?].claim.candidate))
        });
        match (rival, stated(true).map(|truth| &truth.rule)) {
            (Some((Rule::Peer(unit), rival)), _) => {
                let cells = [cell.min(rival.cell), cell.max(rival.cell)];
                format!("{unit} would hold two {digit}s, in {}", and(cells))
            }
            (Some((Rule::Cell, rival)), _) => {
                format!("{cell} would hold both {} and {digit}", rival.digit)
            }
            (_, Some(Rule::OnlyPlace(unit))) => format!("{unit} would have no place for {digit}"),
            (_, Some(Rule::OnlyDigit)) => format!("no digit would be left for {cell}"),
            _ => format!("{cell} would have to be {digit} and not be {digit}"),
        }
    }
}
