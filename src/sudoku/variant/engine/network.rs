//! All that strikes out candidates, arranged so that a change reaches just what it concerns.

use std::{collections::BTreeMap, iter::once};

use super::{
    board::{Board, Conflict, Place},
    checks::{Cases, Check, OneOf, Sum},
    implied::{self, Equation},
    sight::Sight,
};
use crate::sudoku::variant::{
    Digits, Size,
    conditions::{Condition, Test},
};

const WORD: usize = u64::BITS as usize;
/// A set of digits is looked up in a table in parts of so many bits.
const PART: usize = 9;
/// An implied sum in one house gets the list of its sets if that is no longer.
const MOST_SETS: usize = 32;

pub struct Network {
    pub size: Size,
    /// What each cell may hold, by the conditions that are about it alone.
    pub limits: Vec<Digits>,
    pub sight: Sight,
    /// In the order in which they are run.
    pub checks: Vec<Check>,
    /// For each cell, the cells that see it.
    pub peers: Vec<Vec<Place>>,
    /// For each cell, the others that it is paired with, and the table for each.
    pub links: Vec<Vec<(Place, usize)>>,
    /// For a part of a set of digits, what its partner may hold. A table's parts follow each other.
    tables: Vec<[Digits; 1 << PART]>,
    /// Where each table is, by the relation that it was made from.
    relations: BTreeMap<Vec<Digits>, usize>,
    /// For each cell, the checks that it is in, as bits.
    watchers: Vec<u64>,
    /// The checks that have yet to be run, as bits.
    due: Vec<u64>,
}

impl Network {
    pub fn new(size: Size, conditions: &[Condition]) -> Self {
        let sight = Sight::new(size, conditions);
        let peers_of = |place| {
            let mut peers = Vec::with_capacity(3 * size.side());
            sight.visit_seeing(once(place), |peer| peers.push(peer));
            peers
        };
        let mut network = Self {
            size,
            limits: vec![size.digits(); size.area()],
            peers: (0..size.area() as Place).map(peers_of).collect(),
            sight,
            checks: Vec::new(),
            links: vec![Vec::new(); size.area()],
            tables: Vec::new(),
            relations: BTreeMap::new(),
            watchers: Vec::new(),
            due: Vec::new(),
        };
        conditions.iter().for_each(|condition| network.add(condition));
        implied::equations(size, conditions).into_iter().for_each(|sum| network.add_sum(sum));
        network.checks.sort_by_key(Check::cost);
        network.due = vec![0; network.checks.len().div_ceil(WORD)];
        network.watchers = vec![0; size.area() * network.due.len()];
        for (number, check) in network.checks.iter().enumerate() {
            for &place in check.places() {
                network.watchers[usize::from(place) * network.due.len() + number / WORD] |=
                    1 << (number % WORD);
            }
        }
        network
    }

    fn add(&mut self, Condition { cells, test, .. }: &Condition) {
        let places: Box<[Place]> = cells.iter().map(|&cell| cell as Place).collect();
        let is_house = places.len() == self.size.side() && self.sight.all_differ(&places);
        match test {
            Test::Limit(digits) => self.limits[cells[0]] &= *digits,
            Test::Distinct | Test::OneOf(_) if places.len() > self.size.side() => {
                self.limits[0] = Digits::NONE
            }
            Test::Distinct if is_house => {
                self.checks.extend([
                    Check::House(places.clone(), self.size.digits()),
                    Check::Pointing(places),
                ]);
            }
            Test::Distinct => {}
            Test::Pair(table) => {
                self.link([places[0], places[1]], |first| table[usize::from(first)])
            }
            Test::OneOf(sets) => self.checks.push(Check::OneOf(OneOf::new(places, sets))),
            Test::Sum { weights, total } => {
                self.add_sum(Equation {
                    terms: places.iter().copied().zip(weights.clone()).collect(),
                    total: *total,
                });
            }
            Test::Cases(cases) => {
                self.checks.push(Check::Cases(Cases::new(places, cases, self.size, is_house)))
            }
        }
    }

    fn add_sum(&mut self, Equation { terms, total }: Equation) {
        let digits = self.size.digits();
        let making = |weight: i32, rest: i32| {
            digits.filter(|&own| weight * i32::from(own) == rest).collect()
        };
        match terms[..] {
            [] => self.limits[0] &= digits.when(total == 0),
            [(place, weight)] => self.limits[usize::from(place)] &= making(weight, total),
            [(first, first_weight), (second, weight)]
                if !self.sight.sees(first, second) || weight != first_weight =>
            {
                self.link([first, second], |digit| {
                    making(weight, total - first_weight * i32::from(digit))
                });
            }
            _ => {
                let (sum, weight) = (Sum::new(&terms, total, &self.sight), terms[0].1);
                let is_cage = sum.groups() == 1 && weight.abs() == 1;
                let sets =
                    is_cage.then(|| digits.adding_up(terms.len(), total * weight, MOST_SETS + 1));
                self.checks.push(match sets.filter(|sets| sets.len() <= MOST_SETS) {
                    Some(sets) => Check::OneOf(OneOf::new(sum.places, &sets)),
                    None => Check::Sum(sum),
                });
            }
        }
    }

    /// `partners` gives what the second may hold for a digit in the first.
    fn link(&mut self, [first, second]: [Place; 2], partners: impl Fn(u8) -> Digits) {
        let (digits, must_differ) = (self.size.digits(), self.sight.sees(first, second));
        let forwards: Vec<Digits> =
            digits.map(|own| partners(own) - Digits::only(own).when(must_differ)).collect();
        let sources = |partner| {
            digits.filter(|&own| forwards[usize::from(own) - 1].contains(partner)).collect()
        };
        let backwards = digits.map(sources).collect();
        for (from, to, relation) in [(first, second, forwards), (second, first, backwards)] {
            let tables = &mut self.tables;
            let table = *self.relations.entry(relation).or_insert_with_key(|relation| {
                tables.extend(relation.chunks(PART).map(unions));
                tables.len() - relation.len().div_ceil(PART)
            });
            self.links[usize::from(from)].push((to, table));
        }
    }

    /// What a link's other cell may hold, if its own has these candidates.
    #[inline(always)]
    pub fn partners(&self, table: usize, digits: Digits) -> Digits {
        let (mut bits, mut part, mut partners) = (digits.0 as usize >> 1, table, Digits::NONE);
        while bits != 0 {
            partners |= self.tables[part][bits % (1 << PART)];
            (bits, part) = (bits >> PART, part + 1);
        }
        partners
    }

    /// Passes on every change, until there are no more.
    pub fn settle(&mut self, board: &mut Board) -> Result<(), Conflict> {
        self.due.fill(0);
        self.pass_on_changes(board)?;
        while let Some(at) = self.due.iter().position(|&word| word != 0) {
            let bit = self.due[at].trailing_zeros() as usize;
            let number = at * WORD + bit;
            self.checks[number].run(board, &self.sight)?;
            if board.has_changed() {
                let as_left = board.tally(self.checks[number].places());
                self.pass_on_changes(board)?;
                let check = &self.checks[number];
                if check.must_run_again() || board.tally(check.places()) != as_left {
                    continue;
                }
            }
            self.due[at] &= !(1 << bit);
        }
        Ok(())
    }

    fn pass_on_changes(&mut self, board: &mut Board) -> Result<(), Conflict> {
        while let Some(place) = board.next_changed() {
            let (digits, at) = (board[place], usize::from(place));
            if digits.is_empty() {
                return Err(Conflict);
            } else if !digits.has_several() {
                board.strike_all(&self.peers[at], digits);
            }
            for &(other, table) in &self.links[at] {
                board.keep(other, self.partners(table, digits));
            }
            let watchers = &self.watchers[at * self.due.len()..];
            self.due.iter_mut().zip(watchers).for_each(|(due, watchers)| *due |= watchers);
        }
        Ok(())
    }
}

/// For each subset of these sets, as bits, their union.
fn unions(sets: &[Digits]) -> [Digits; 1 << PART] {
    let mut table = [Digits::NONE; 1 << PART];
    for bits in 1..1_usize << sets.len() {
        table[bits] = table[bits & (bits - 1)] | sets[bits.trailing_zeros() as usize];
    }
    table
}
