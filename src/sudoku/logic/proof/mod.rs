//! Why a chain holds, one statement at a time, each with its rule and all that it rests on.

mod wording;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{
    Candidate, Link, Unit,
    board::Board,
    cells::{Capacity, Cells},
};
use crate::sudoku::variant::{Cell, Source};

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    pub candidate: Candidate,
    pub is_true: bool,
}

impl Claim {
    pub(super) fn negated(self) -> Self {
        Self { is_true: !self.is_true, ..self }
    }
}

/// Why a statement holds. "Candidates" here are those of the position before the step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Rule {
    /// Starts a case.
    Assume,
    /// False, as the cell holds another digit.
    Cell,
    /// False, as another cell of this row, column or box holds that digit.
    Peer(Unit),
    /// True, as each other candidate of the cell is false.
    OnlyDigit,
    /// True, as each other place for the digit in the unit is false.
    OnlyPlace(Unit),
    /// False, by a pattern that appears once the earlier statements hold.
    Pattern(Because),
    /// False, as one of the puzzle's rules doesn't allow it once the earlier statements hold.
    OfPuzzle(Because),
    /// False, by an inner proof that holds once the earlier statements do.
    Nested(Box<Proof>),
}

/// A statement's reason in words, without a full stop, and the units and rules that it rests on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Because {
    pub reason: String,
    pub uses: Vec<Source>,
}

impl Rule {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Assume => "assume",
            Self::Cell => "cell",
            Self::Peer(_) => "peer",
            Self::OfPuzzle(_) => "rule",
            Self::OnlyDigit => "only-digit",
            Self::OnlyPlace(_) => "only-place",
            Self::Pattern(_) => "pattern",
            Self::Nested(_) => "nested",
        }
    }

    /// The rule by which a true candidate eliminates another.
    pub(super) fn against<C: Capacity>(
        board: &Board<C>,
        truth: Candidate,
        rival: Candidate,
    ) -> Self {
        let both: Cells<C> = [truth.cell, rival.cell].into_iter().collect();
        let unit = board.units_holding(both).find(|unit| unit.is_line() || unit.is_box());
        let group = || board.groups.iter().find(|group| group.cells.covers(both));
        match unit {
            Some(unit) if truth.cell != rival.cell => Self::Peer(unit),
            None if let Some(group) = group() => Self::OfPuzzle(Because {
                reason: format!("{truth}, and {} forbids a repeat", board.name_of(group.source)),
                uses: vec![group.source],
            }),
            _ => Self::Cell,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Statement {
    pub claim: Claim,
    pub rule: Rule,
    /// The indexes of the earlier statements that it needs, all in its own case.
    pub from: Vec<usize>,
}

impl Statement {
    pub fn inner(&self) -> Option<&Proof> {
        match &self.rule {
            Rule::Nested(proof) => Some(proof),
            _ => None,
        }
    }
}

/// How a proof's cases lead to its conclusion.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Shape {
    /// There is one case, and it makes this candidate both true and false.
    Refutation(Candidate),
    // In the rest, one of the cases must hold, and all reach the conclusion.
    TrueOrFalse(Candidate),
    EachDigit(Cell),
    EachPlace(Unit, u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proof {
    statements: Vec<Statement>,
    shape: Shape,
}

impl Proof {
    pub fn statements(&self) -> &[Statement] {
        &self.statements
    }

    /// The number of statements, including those of inner proofs.
    pub fn length(&self) -> usize {
        self.statements.iter().map(|statement| 1 + statement.inner().map_or(0, Self::length)).sum()
    }

    /// The range of statements that makes up each case.
    pub fn cases(&self) -> Vec<Range<usize>> {
        let all = 0..self.statements.len();
        let starts: Vec<usize> =
            all.clone().filter(|&at| self.statements[at].rule == Rule::Assume).collect();
        let ends = starts.iter().skip(1).chain([&all.end]);
        starts.iter().zip(ends).map(|(&start, &end)| start..end).collect()
    }

    /// The links that lead to these statements, without those of any inner proof.
    pub fn links(&self, places: Range<usize>) -> impl Iterator<Item = Link> {
        let linked = self.statements[places].iter().filter(|statement| statement.inner().is_none());
        linked.flat_map(|Statement { claim, from, .. }| {
            let candidates = from.iter().map(|&at| self.statements[at].claim.candidate);
            candidates.map(|from| Link { from, to: claim.candidate, is_strong: claim.is_true })
        })
    }

    /// The unit whose places for a digit are the cases, if that is what they are.
    pub(super) fn unit_of_cases(&self) -> Option<Unit> {
        if let Shape::EachPlace(unit, _) = self.shape { Some(unit) } else { None }
    }

    pub(super) fn new(shape: Shape) -> Self {
        Self { statements: Vec::new(), shape }
    }

    pub(super) fn assume(&mut self, claim: Claim) {
        self.statements.push(Statement { claim, rule: Rule::Assume, from: Vec::new() });
    }

    /// Adds a statement to the last case, unless that has it already.
    pub(super) fn derive(&mut self, claim: Claim, rule: Rule, from: &[Claim]) {
        if self.place_of(claim).is_none() {
            let from = from.iter().filter_map(|&earlier| self.place_of(earlier)).collect();
            self.statements.push(Statement { claim, rule, from });
        }
    }

    /// Adds a case that is an unbranched chain: its candidates are true and false in turn.
    pub(super) fn follow<C: Capacity>(
        &mut self,
        board: &Board<C>,
        first: Claim,
        rest: impl Iterator<Item = Candidate>,
    ) {
        self.assume(first);
        rest.fold(first, |before, candidate @ Candidate { cell, digit }| {
            let is_pair_in = |unit: &Unit| {
                board.places_in(*unit, digit) - cell.into() == before.candidate.cell.into()
            };
            let rule = match board.units_of(cell).rfind(is_pair_in) {
                _ if before.is_true => Rule::against(board, before.candidate, candidate),
                Some(unit) if before.candidate.cell != cell => Rule::OnlyPlace(unit),
                _ => Rule::OnlyDigit,
            };
            let claim = Claim { candidate, is_true: !before.is_true };
            self.derive(claim, rule, &[before]);
            claim
        });
    }

    /// Ends the last case by eliminating each target that one of its true candidates excludes.
    pub(super) fn rule_out<C: Capacity>(&mut self, board: &Board<C>, targets: &[Candidate]) {
        for &target in targets {
            let is_rival =
                |claim: &Claim| claim.is_true && board.are_rivals(claim.candidate, target);
            let rival = self.last_case().map(|(_, statement)| statement.claim).find(is_rival);
            if let Some(truth) = rival {
                let claim = Claim { candidate: target, is_true: false };
                self.derive(claim, Rule::against(board, truth.candidate, target), &[truth]);
            }
        }
    }

    /// The last case's statements, from its end back to its assumption.
    fn last_case(&self) -> impl Iterator<Item = (usize, &Statement)> {
        let start = self.statements.iter().rposition(|statement| statement.rule == Rule::Assume);
        self.statements.iter().enumerate().skip(start.unwrap_or(0)).rev()
    }

    fn place_of(&self, claim: Claim) -> Option<usize> {
        self.last_case().find(|(_, statement)| statement.claim == claim).map(|(at, _)| at)
    }
}
