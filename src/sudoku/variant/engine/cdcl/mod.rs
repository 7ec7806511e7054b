//! Encodes the puzzle for conflict-driven clause learning (CDCL), which large grids need.

mod clauses;
mod sat;
mod vsids;

use super::{
    board::CellId,
    propagation::Propagation,
    propagators::{OneOf, Propagator},
    turn::Turn,
};
use crate::sudoku::variant::{Digits, Size};
use clauses::Literal;
use sat::{Outcome, Sat};

/// The conflicts in a turn, on a grid that is larger than 9×9.
const MANY_CONFLICTS: u32 = 400;
/// Up to 9×9 it beats the depth-first search soon or not at all, so its later turns are shorter.
const EARLY_CONFLICTS: u32 = 16;
const EARLY_TURNS: u32 = 160;
const LATE_CONFLICTS: u32 = 1;
/// Writing out the clauses can't be interrupted, so their size is limited. An empty 25×25 has
/// 1.4 million literals.
const MOST_LITERALS: usize = 5_000_000;

pub struct Cdcl {
    sat: Sat,
    /// Each cell's candidates before any guess. There is a variable for each.
    candidates: Vec<Digits>,
    /// For each cell, the variable of its lowest candidate. Those of the others follow.
    first_variables: Vec<u32>,
    is_small: bool,
    turns: u32,
}

impl Cdcl {
    /// `None` if it would take too many clauses, as any sum or list of cases would.
    pub fn new(propagation: &Propagation, candidates: &[Digits]) -> Option<Self> {
        let is_costly = |one: &Propagator| matches!(one, Propagator::Sum(_) | Propagator::Cases(_));
        if propagation.propagators.iter().any(is_costly)
            || estimated_literals(propagation, candidates) > MOST_LITERALS
        {
            return None;
        }
        let mut sat = Sat::default();
        let first_variables =
            candidates.iter().map(|digits| sat.add_variables(digits.len())).collect();
        let is_small = propagation.size.side() <= Size::CLASSIC.side();
        let mut cdcl =
            Self { sat, candidates: candidates.to_vec(), first_variables, is_small, turns: 0 };
        for cell in 0..candidates.len() as CellId {
            cdcl.add_cell(propagation, cell);
        }
        for propagator in &propagation.propagators {
            match propagator {
                Propagator::House(cells, digits) => {
                    digits.for_each(|digit| cdcl.sat.add_clause(cdcl.somewhere(cells, digit)));
                }
                Propagator::OneOf(one_of) => cdcl.add_one_of(one_of),
                Propagator::Pointing(_) | Propagator::Sum(_) | Propagator::Cases(_) => {}
            }
        }
        Some(cdcl)
    }

    pub fn take_turn(&mut self) -> Turn {
        self.turns = self.turns.saturating_add(1);
        let conflicts = match self.turns {
            _ if !self.is_small => MANY_CONFLICTS,
            ..=EARLY_TURNS => EARLY_CONFLICTS,
            _ => LATE_CONFLICTS,
        };
        match self.sat.run(conflicts) {
            Outcome::Unfinished => Turn::Unfinished,
            Outcome::Unsatisfiable => Turn::Exhausted,
            Outcome::Satisfied => {
                let held = |cell: CellId| {
                    let literals = self.holds(cell, Digits::ANY);
                    self.candidates[usize::from(cell)]
                        .zip(literals)
                        .find(|&(_, one)| self.sat.is_true(one))
                };
                let (digits, literals): (_, Vec<Literal>) =
                    (0..self.candidates.len() as CellId).filter_map(held).unzip();
                self.sat.add_clause(literals.into_iter().map(|literal| !literal).collect());
                Turn::Found(digits)
            }
        }
    }

    /// The literal "the cell holds this digit", for each of these digits that is a candidate there.
    fn holds(&self, cell: CellId, digits: Digits) -> impl Iterator<Item = Literal> + use<> {
        let at = usize::from(cell);
        let numbered = self.candidates[at].zip(self.first_variables[at]..);
        numbered
            .filter(move |&(digit, _)| digits.contains(digit))
            .map(|(_, variable)| Literal::of(variable))
    }

    fn somewhere(&self, cells: &[CellId], digit: u8) -> Vec<Literal> {
        cells.iter().flat_map(|&cell| self.holds(cell, Digits::only(digit))).collect()
    }

    fn add_cell(&mut self, propagation: &Propagation, cell: CellId) {
        let at = usize::from(cell);
        self.sat.add_clause(self.holds(cell, Digits::ANY).collect());
        for (digit, literal) in self.candidates[at].zip(self.holds(cell, Digits::ANY)) {
            let own = Digits::only(digit);
            let mut rivals: Vec<Literal> = self.holds(cell, Digits::ANY - own).collect();
            rivals.extend(self.somewhere(&propagation.peer_lists[at], digit));
            for &(other, table) in &propagation.links[at] {
                let supports = propagation.supports(table, own);
                rivals.extend(self.holds(other, Digits::ANY - supports));
                self.sat.add_clause(self.holds(other, supports).chain([!literal]).collect());
            }
            for rival in rivals.into_iter().filter(|&rival| rival > literal) {
                self.sat.add_clause(vec![!literal, !rival]);
            }
        }
    }

    /// Each set gets a variable that says that the cells hold it.
    fn add_one_of(&mut self, one_of: &OneOf) {
        let (cells, sets) = (&one_of.cells, &one_of.sets);
        let first = self.sat.add_variables(sets.len());
        let chosen = || sets.iter().copied().zip((first..).map(Literal::of));
        self.sat.add_clause(chosen().map(|(_, literal)| literal).collect());
        for (set, literal) in chosen() {
            for digit in set {
                self.sat.add_clause([self.somewhere(cells, digit), vec![!literal]].concat());
            }
        }
        for &cell in cells {
            for (digit, held) in
                self.candidates[usize::from(cell)].zip(self.holds(cell, Digits::ANY))
            {
                let (with, without): (Vec<_>, Vec<_>) =
                    chosen().partition(|(set, _)| set.contains(digit));
                self.sat
                    .add_clause(with.iter().map(|&(_, literal)| literal).chain([!held]).collect());
                without.iter().for_each(|&(_, literal)| self.sat.add_clause(vec![!literal, !held]));
            }
        }
    }
}

/// About how many literals the clauses for the cells and for the lists of sets would have.
fn estimated_literals(propagation: &Propagation, candidates: &[Digits]) -> usize {
    let of_cell = |(at, own): (usize, &Digits)| {
        let linked =
            propagation.links[at].iter().map(|&(other, _)| candidates[usize::from(other)].len());
        own.len() * (own.len() + propagation.peer_lists[at].len() + linked.sum::<usize>())
    };
    let of_propagator = |propagator: &Propagator| match propagator {
        Propagator::OneOf(one_of) => {
            let held = one_of.cells.iter().map(|&cell| candidates[usize::from(cell)].len());
            2 * one_of.sets.len() * held.sum::<usize>()
        }
        _ => 0,
    };
    let cells = candidates.iter().enumerate().map(of_cell);
    cells.chain(propagation.propagators.iter().map(of_propagator)).sum()
}
