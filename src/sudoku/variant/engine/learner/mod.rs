//! The puzzle as clauses, for a search that learns from its conflicts. That is what large grids need.

mod clauses;
mod order;
mod search;

use super::{
    Turn,
    board::Place,
    checks::{Check, OneOf},
    network::Network,
};
use crate::sudoku::variant::{Digits, Size};
use clauses::Literal;
use search::{Outcome, Search};

/// How many conflicts it meets in a turn. On a small grid it seldom beats the descent, and gets few.
const MANY_CONFLICTS: u32 = 400;
const FEW_CONFLICTS: u32 = 2;
/// Writing out the clauses can't be interrupted, so their size is limited. An empty 25×25 has
/// 1.4 million literals.
const MOST_LITERALS: usize = 5_000_000;

pub struct Learner {
    search: Search,
    /// Before any guess.
    candidates: Vec<Digits>,
    /// For each cell, the variable of its lowest candidate. Those of the others follow.
    first_variables: Vec<u32>,
    conflicts_in_a_turn: u32,
}

impl Learner {
    /// `None` if it would take too many clauses, as any sum or list of cases would.
    pub fn new(network: &Network, candidates: &[Digits]) -> Option<Self> {
        if network.checks.iter().any(|check| matches!(check, Check::Sum(_) | Check::Cases(_)))
            || estimated_literals(network, candidates) > MOST_LITERALS
        {
            return None;
        }
        let mut search = Search::default();
        let first_variables =
            candidates.iter().map(|digits| search.add_variables(digits.len())).collect();
        let is_small = network.size.side() <= Size::CLASSIC.side();
        let conflicts_in_a_turn = if is_small { FEW_CONFLICTS } else { MANY_CONFLICTS };
        let mut learner =
            Self { search, candidates: candidates.to_vec(), first_variables, conflicts_in_a_turn };
        for place in 0..candidates.len() as Place {
            learner.add_cell(network, place);
        }
        for check in &network.checks {
            match check {
                Check::House(places, digits) => {
                    digits.for_each(|digit| {
                        learner.search.add_clause(learner.somewhere(places, digit))
                    });
                }
                Check::OneOf(one_of) => learner.add_one_of(one_of),
                Check::Pointing(_) | Check::Sum(_) | Check::Cases(_) => {}
            }
        }
        Some(learner)
    }

    pub fn take_turn(&mut self) -> Turn {
        match self.search.run(self.conflicts_in_a_turn) {
            Outcome::Unfinished => Turn::Unfinished,
            Outcome::Unsatisfiable => Turn::Exhausted,
            Outcome::Satisfied => {
                let held = |place: Place| {
                    let literals = self.holds(place, Digits::ANY);
                    self.candidates[usize::from(place)]
                        .zip(literals)
                        .find(|&(_, one)| self.search.is_true(one))
                };
                let (digits, literals): (_, Vec<Literal>) =
                    (0..self.candidates.len() as Place).filter_map(held).unzip();
                self.search.add_clause(literals.into_iter().map(|literal| !literal).collect());
                Turn::Found(digits)
            }
        }
    }

    /// That the cell holds the digit, for each of these digits that is a candidate.
    fn holds(&self, place: Place, digits: Digits) -> impl Iterator<Item = Literal> + use<> {
        let at = usize::from(place);
        let numbered = self.candidates[at].zip(self.first_variables[at]..);
        numbered
            .filter(move |&(digit, _)| digits.contains(digit))
            .map(|(_, variable)| Literal::of(variable))
    }

    fn somewhere(&self, places: &[Place], digit: u8) -> Vec<Literal> {
        places.iter().flat_map(|&place| self.holds(place, Digits::only(digit))).collect()
    }

    fn add_cell(&mut self, network: &Network, place: Place) {
        let at = usize::from(place);
        self.search.add_clause(self.holds(place, Digits::ANY).collect());
        for (digit, literal) in self.candidates[at].zip(self.holds(place, Digits::ANY)) {
            let own = Digits::only(digit);
            let mut rivals: Vec<Literal> = self.holds(place, Digits::ANY - own).collect();
            rivals.extend(self.somewhere(&network.peers[at], digit));
            for &(other, table) in &network.links[at] {
                let partners = network.partners(table, own);
                rivals.extend(self.holds(other, Digits::ANY - partners));
                self.search.add_clause(self.holds(other, partners).chain([!literal]).collect());
            }
            for rival in rivals.into_iter().filter(|&rival| rival > literal) {
                self.search.add_clause(vec![!literal, !rival]);
            }
        }
    }

    /// Each set gets a variable that says that the cells hold it.
    fn add_one_of(&mut self, one_of: &OneOf) {
        let (places, sets) = (&one_of.places, one_of.sets());
        let first = self.search.add_variables(sets.len());
        let chosen = || sets.iter().copied().zip((first..).map(Literal::of));
        self.search.add_clause(chosen().map(|(_, literal)| literal).collect());
        for (set, literal) in chosen() {
            for digit in set {
                self.search.add_clause([self.somewhere(places, digit), vec![!literal]].concat());
            }
        }
        for &place in places {
            for (digit, held) in
                self.candidates[usize::from(place)].zip(self.holds(place, Digits::ANY))
            {
                let (with, without): (Vec<_>, Vec<_>) =
                    chosen().partition(|(set, _)| set.contains(digit));
                self.search
                    .add_clause(with.iter().map(|&(_, literal)| literal).chain([!held]).collect());
                without
                    .iter()
                    .for_each(|&(_, literal)| self.search.add_clause(vec![!literal, !held]));
            }
        }
    }
}

/// About how many literals the clauses for the cells and for the lists of sets would have.
fn estimated_literals(network: &Network, candidates: &[Digits]) -> usize {
    let of_cell = |(at, own): (usize, &Digits)| {
        let linked =
            network.links[at].iter().map(|&(other, _)| candidates[usize::from(other)].len());
        own.len() * (own.len() + network.peers[at].len() + linked.sum::<usize>())
    };
    let of_check = |check: &Check| match check {
        Check::OneOf(one_of) => {
            let held = one_of.places.iter().map(|&place| candidates[usize::from(place)].len());
            2 * one_of.sets().len() * held.sum::<usize>()
        }
        _ => 0,
    };
    let cells = candidates.iter().enumerate().map(of_cell);
    cells.chain(network.checks.iter().map(of_check)).sum()
}
