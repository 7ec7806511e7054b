//! The links of a chain that go through a cage or another rule.

use super::{Because, Board, Candidate, Capacity, Cells, Claim, Digits, each};
use crate::sudoku::{
    logic::{
        constraint::Constraint,
        lists::{and, or},
        premises,
        techniques::{cage::Cage, equation::Equation},
    },
    variant::Source,
    words,
};

/// The hidden cages that a chain may go through have at most this many cells.
const LARGEST_HIDDEN_CAGE: usize = 4;

/// A rule of the puzzle, or a sum that the rule of 45 gives.
#[derive(Clone, Copy)]
pub enum Through<'a, C: Capacity> {
    Rule(u16, &'a Constraint),
    HiddenCage(&'a Cage<'a, C>),
}

/// The rules and the hidden cages that have any of these cells.
pub fn touching<'a, C: Capacity>(
    board: &'a Board<C>,
    hidden_cages: &'a [Cage<'a, C>],
    cells: Cells<C>,
) -> impl Iterator<Item = (Through<'a, C>, Cells<C>)> {
    let stated =
        board.constraints.iter().map(|own| (Through::Rule(own.rule, &own.constraint), own.cells));
    let hidden = hidden_cages.iter().map(|cage| (Through::HiddenCage(cage), cage.cells));
    stated.chain(hidden).filter(move |(_, own)| own.intersects(cells))
}

/// Each set of innies and outies once.
pub fn hidden_cages<C: Capacity>(board: &Board<C>) -> Vec<Cage<'_, C>> {
    let mut cages: Vec<Cage<C>> = Vec::new();
    for equation in Equation::all(board, LARGEST_HIDDEN_CAGE) {
        if cages.iter().all(|known| known.cells != equation.cells()) {
            cages.push(Cage::hidden(board, equation));
        }
    }
    cages
}

impl<'a, C: Capacity> Through<'a, C> {
    pub fn constraint(self) -> &'a Constraint {
        match self {
            Self::Rule(_, constraint) => constraint,
            Self::HiddenCage(cage) => &cage.constraint,
        }
    }

    /// The candidates in its own cells that it doesn't allow.
    pub fn eliminations(self, now: &Board<C>) -> Vec<Candidate> {
        let cells = &self.constraint().cells;
        let support = self.constraint().supported(&now.options_of(cells));
        let lost = |(&cell, allowed)| {
            (now.candidates(cell) - allowed).map(move |digit| Candidate { cell, digit })
        };
        cells.iter().zip(support).flat_map(lost).collect()
    }

    /// The candidates elsewhere that see every place in `cells` of a digit that it can't do without.
    pub fn eliminations_outside(self, now: &Board<C>, cells: Cells<C>) -> Vec<Candidate> {
        let options = now.options_of(&self.constraint().cells);
        let targets = |digit| {
            let targets = (now.common_peers(now.places(digit) & cells) & now.places(digit)) - cells;
            let is_locked = !targets.is_empty() && self.constraint().needs(&options, digit);
            each(if is_locked { targets } else { Cells::NONE }, digit)
        };
        now.digits_in(cells).flat_map(targets).collect()
    }

    /// As few of the claims as rule out `target` on the board `start`. They are dropped from the
    /// first on, so those that are best kept should come last.
    pub fn fewest_causes(
        self,
        start: &Board<C>,
        target: Candidate,
        mut claims: Vec<Claim>,
    ) -> Vec<Claim> {
        let constraint = self.constraint();
        let rules_out = |claims: &[Claim]| {
            let mut options = start.options_of(&constraint.cells);
            if !constraint.cells.contains(&target.cell) {
                let seeing = options
                    .iter_mut()
                    .zip(&constraint.cells)
                    .filter(|&(_, &own)| start.peers(own).contains(target.cell));
                seeing.for_each(|(options, _)| *options -= Digits::only(target.digit));
            }
            let supposed = Claim { candidate: target, is_true: true };
            for &Claim { candidate: Candidate { cell, digit }, is_true } in
                claims.iter().chain([&supposed])
            {
                let kept =
                    if is_true { Digits::only(digit) } else { Digits::ANY - Digits::only(digit) };
                let own =
                    options.iter_mut().zip(&constraint.cells).filter(|&(_, &own)| own == cell);
                own.for_each(|(options, _)| *options &= kept);
            }
            !constraint.can_be_met(&options)
        };
        let mut at = 0;
        while at < claims.len() {
            let dropped = claims.remove(at);
            if !rules_out(&claims) {
                claims.insert(at, dropped);
                at += 1;
            }
        }
        claims
    }

    /// Such as "Now that r1c1 is 4, the cage of 7 at r1c1 doesn't allow 2 in r1c2".
    pub fn because(
        self,
        start: &Board<C>,
        Candidate { cell, digit }: Candidate,
        causes: &[Claim],
    ) -> Because {
        let (opening, name, mut uses) = match self {
            Self::Rule(rule, _) => {
                (String::new(), start.name_of(Source::Rule(rule)), vec![Source::Rule(rule)])
            }
            Self::HiddenCage(cage) => {
                (cage.opening(start) + ". ", "that sum".into(), cage.uses(start))
            }
        };
        let constraint = self.constraint();
        let cells: Cells<C> = constraint.cells.iter().copied().collect();
        premises::add_groups(start, cells, cell.into(), &mut uses);
        let mut causes = causes.to_vec();
        causes.sort_by_key(|claim| (claim.candidate.cell, claim.is_true, claim.candidate.digit));
        let alike =
            causes.chunk_by(|a, b| (a.candidate.cell, a.is_true) == (b.candidate.cell, b.is_true));
        let clauses = alike.map(|own| {
            let digits = or(own.iter().map(|claim| claim.candidate.digit));
            format!(
                "{} {} {digits}",
                own[0].candidate.cell,
                if own[0].is_true { "is" } else { "isn't" }
            )
        });
        let subject = match and(clauses) {
            none if none.is_empty() => words::capitalised(&name),
            clauses => format!("Now that {clauses}, {name}"),
        };
        let reason = match cells.contains(cell) {
            true => format!("{opening}{subject} doesn't allow {digit} in {cell}"),
            false => format!("{opening}{subject} needs its {digit} in a cell that sees {cell}"),
        };
        Because { reason, uses }
    }
}
