//! The propagators, indexed by the cells that they watch, and the loop that runs them.

use std::{collections::BTreeMap, iter::once, mem};

use super::{
    board::{Board, CellId, Conflict},
    innies_outies::{self, Equation},
    peers::Peers,
    propagators::{Cases, OneOf, Propagator, Sum},
    queue::{Queue, WORD},
};
use crate::sudoku::variant::{
    Digits, Size,
    conditions::{Condition, Test},
};

/// A set of digits is looked up in a table this many bits at a time.
const PART: usize = 9;
/// A sum of cells that all differ is propagated by its combinations, if it has no more than this.
const MOST_SETS: usize = 32;

#[derive(Clone)]
pub struct Propagation {
    pub size: Size,
    /// What each cell may hold, by the conditions that are about it alone.
    pub limits: Vec<Digits>,
    pub peers: Peers,
    /// The essential ones and then the redundant ones, each with the cheapest first.
    pub propagators: Vec<Propagator>,
    /// Each cell's peers again, as a list.
    pub peer_lists: Vec<Vec<CellId>>,
    /// Each cell's binary constraints: the other cell, and the index of its table.
    pub links: Vec<Vec<(CellId, usize)>>,
    /// Maps `PART` bits of a cell's candidates to the digits that they support in a linked cell. A
    /// larger grid needs several such entries in a row for one table.
    tables: Vec<[Digits; 1 << PART]>,
    /// The index of each relation's table, so that equal relations share one.
    relations: BTreeMap<Vec<Digits>, usize>,
    queue: Queue,
}

impl Propagation {
    pub fn new(size: Size, conditions: &[Condition]) -> Self {
        let peers = Peers::new(size, conditions);
        let peers_of = |cell| {
            let mut list = Vec::with_capacity(3 * size.side());
            peers.visit_seeing(once(cell), |peer| list.push(peer));
            list
        };
        let mut new = Self {
            size,
            limits: vec![size.digits(); size.area()],
            peer_lists: (0..size.area() as CellId).map(peers_of).collect(),
            peers,
            propagators: Vec::new(),
            links: vec![Vec::new(); size.area()],
            tables: Vec::new(),
            relations: BTreeMap::new(),
            queue: Queue::default(),
        };
        conditions.iter().for_each(|condition| new.add(condition));
        let mut essential = mem::take(&mut new.propagators);
        innies_outies::equations(size, conditions).into_iter().for_each(|sum| new.add_sum(sum));
        let mut redundant = mem::take(&mut new.propagators);
        redundant.extend(essential.extract_if(.., |one| matches!(one, Propagator::Pointing(_))));
        essential.sort_by_key(Propagator::cost);
        redundant.sort_by_key(Propagator::cost);
        let count = essential.len();
        new.propagators = essential.into_iter().chain(redundant).collect();
        new.queue = Queue::new(size.area(), &new.propagators, count);
        new
    }

    fn add(&mut self, Condition { cells, test, .. }: &Condition) {
        let cells: Box<[CellId]> = cells.iter().map(|&cell| cell as CellId).collect();
        let is_house = cells.len() == self.size.side() && self.peers.all_differ(&cells);
        match test {
            Test::Limit(digits) => self.limits[usize::from(cells[0])] &= *digits,
            Test::Distinct | Test::OneOf(_) if cells.len() > self.size.side() => {
                self.limits[0] = Digits::NONE
            }
            Test::Distinct if is_house => {
                self.propagators.extend([
                    Propagator::House(cells.clone(), self.size.digits()),
                    Propagator::Pointing(cells),
                ]);
            }
            Test::Distinct => {}
            Test::Pair(table) => self.link([cells[0], cells[1]], |first| table[usize::from(first)]),
            Test::OneOf(sets) => {
                self.propagators.push(Propagator::OneOf(OneOf::new(cells, sets, &self.peers)))
            }
            Test::Sum { weights, total } => {
                let terms = cells.iter().copied().zip(weights.clone()).collect();
                self.add_sum(Equation { terms, total: *total });
            }
            Test::Cases(cases) => {
                let cases = Cases::new(cells, cases, self.size, is_house);
                self.propagators.push(Propagator::Cases(cases))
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
            [(cell, weight)] => self.limits[usize::from(cell)] &= making(weight, total),
            [(first, first_weight), (second, weight)]
                if !self.peers.sees(first, second) || weight != first_weight =>
            {
                self.link([first, second], |digit| {
                    making(weight, total - first_weight * i32::from(digit))
                });
            }
            _ => {
                let (sum, weight) = (Sum::new(&terms, total, &self.peers), terms[0].1);
                let is_cage = sum.groups() == 1 && weight.abs() == 1;
                let sets =
                    is_cage.then(|| digits.adding_up(terms.len(), total * weight, MOST_SETS + 1));
                self.propagators.push(match sets.filter(|sets| sets.len() <= MOST_SETS) {
                    Some(sets) => Propagator::OneOf(OneOf::new(sum.cells, &sets, &self.peers)),
                    None => Propagator::Sum(sum),
                });
            }
        }
    }

    /// Adds a binary constraint. `supports` maps the first cell's digit to the second's options.
    fn link(&mut self, [first, second]: [CellId; 2], supports: impl Fn(u8) -> Digits) {
        let (digits, must_differ) = (self.size.digits(), self.peers.sees(first, second));
        let forwards: Vec<Digits> =
            digits.map(|own| supports(own) - Digits::only(own).when(must_differ)).collect();
        let sources =
            |other| digits.filter(|&own| forwards[usize::from(own) - 1].contains(other)).collect();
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
    pub fn supports(&self, table: usize, digits: Digits) -> Digits {
        let (mut bits, mut part, mut supports) = (digits.0 as usize, table, Digits::NONE);
        while bits != 0 {
            supports |= self.tables[part][bits % (1 << PART)];
            (bits, part) = (bits >> PART, part + 1);
        }
        supports
    }

    /// Runs the propagators until nothing changes. The essential ones go round in order, and a
    /// redundant one runs only when none of them is waiting.
    pub fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        self.queue.begin_step();
        self.drain_changes(board)?;
        loop {
            while self.queue.has_essential() {
                for at in 0..self.queue.essential_words {
                    self.run_word(at, board)?;
                }
            }
            loop {
                let Some(number) = self.queue.take_redundant() else { return Ok(()) };
                let result = self.propagators[number].run(board, &self.peers);
                self.queue.note_run(number, result.is_err() || board.has_changed());
                result?;
                if board.has_changed() {
                    self.drain_changes(board)?;
                    break;
                }
            }
        }
    }

    /// Goes once through the waiting propagators of one word of the queue.
    #[inline(never)]
    fn run_word(&mut self, at: usize, board: &mut Board) -> Result<(), Conflict> {
        let mut waiting = self.queue.take_among(at, u64::MAX);
        while waiting != 0 {
            let bit = waiting.trailing_zeros() as usize;
            waiting &= waiting - 1;
            self.propagators[at * WORD + bit].run(board, &self.peers)?;
            if board.has_changed() {
                let is_done = !self.follow_up(at * WORD + bit, board)?;
                // Those that come later in the word still run in this round.
                waiting |= self.queue.take_among(at, u64::MAX << bit << 1);
                self.queue.take_among(at, u64::from(is_done) << bit);
            }
        }
        Ok(())
    }

    /// Passes on a propagator's eliminations, and returns whether it must then run again.
    #[inline(always)]
    fn follow_up(&mut self, number: usize, board: &mut Board) -> Result<bool, Conflict> {
        let as_left = board.checksum(self.propagators[number].cells());
        self.drain_changes(board)?;
        let propagator = &self.propagators[number];
        Ok(propagator.must_run_again() || board.checksum(propagator.cells()) != as_left)
    }

    fn drain_changes(&mut self, board: &mut Board) -> Result<(), Conflict> {
        while let Some(cell) = board.next_changed() {
            let (digits, at) = (board[cell], usize::from(cell));
            if digits.is_empty() {
                return Err(Conflict);
            } else if !digits.has_several() {
                board.eliminate_all(&self.peer_lists[at], digits);
            }
            for &(other, table) in &self.links[at] {
                board.keep(other, self.supports(table, digits));
            }
            self.queue.add_watchers_of(cell);
        }
        Ok(())
    }
}

/// The union of each subset of these sets, indexed by the subset's bits.
fn unions(sets: &[Digits]) -> [Digits; 1 << PART] {
    let mut table = [Digits::NONE; 1 << PART];
    for bits in 1..1_usize << sets.len() {
        table[bits] = table[bits & (bits - 1)] | sets[bits.trailing_zeros() as usize];
    }
    table
}
