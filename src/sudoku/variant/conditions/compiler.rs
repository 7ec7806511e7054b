//! The words in which a rule says what it asks.

use std::sync::Arc;

use super::{Condition, Source, Test};
use crate::sudoku::variant::{Cell, Digits, Draft, Size};

/// A cage with more ways to make its sum is not given the list of them.
const MOST_SETS: usize = 256;

pub struct Compiler<'a> {
    pub puzzle: &'a Draft,
    pub size: Size,
    /// Of the conditions that are added next.
    pub source: Source,
    pub conditions: Vec<Condition>,
    /// The cost of the conditions so far, and of searching for the cages' sets.
    pub cost: usize,
}

impl<'a> Compiler<'a> {
    pub fn new(puzzle: &'a Draft) -> Self {
        Self { puzzle, size: puzzle.size, source: Source::Rule(0), conditions: Vec::new(), cost: 0 }
    }

    pub fn limit(&mut self, cell: Cell, digits: Digits) {
        self.add(&[cell], Test::Limit(digits));
    }

    pub fn distinct(&mut self, cells: &[Cell]) {
        self.add(cells, Test::Distinct);
    }

    /// The digits of each pair pass the test.
    pub fn pairs(
        &mut self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        test: impl Fn(i32, i32) -> bool,
    ) {
        let digits = self.size.digits();
        let partners = |first: i32| digits.filter(|&second| test(first, second.into())).collect();
        let table: Arc<[Digits]> = (0..=self.size.side() as i32).map(partners).collect();
        for [first, second] in pairs {
            if first == second {
                self.limit(first, digits.filter(|&own| test(own.into(), own.into())).collect());
            } else {
                self.add(&[first, second], Test::Pair(table.clone()));
            }
        }
    }

    pub fn one_of(&mut self, cells: &[Cell], sets: Vec<Digits>) {
        self.add(cells, Test::OneOf(sets));
    }

    /// The cells hold different digits, which add up to the total.
    pub fn cage(&mut self, cells: &[Cell], total: i32) {
        let sets = self.size.digits().adding_up(cells.len(), total, MOST_SETS + 1);
        self.cost += sets.len() * self.size.side();
        if sets.len() <= MOST_SETS {
            self.one_of(cells, sets);
        } else {
            self.distinct(cells);
            self.sum(cells.iter().map(|&cell| (cell, 1)), total);
        }
    }

    /// A term is a cell and its weight. A cell may be in several.
    pub fn sum(&mut self, terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) {
        let mut merged: Vec<(Cell, i32)> = Vec::new();
        for (cell, weight) in terms {
            match merged.iter_mut().find(|(other, _)| *other == cell) {
                Some((_, sum)) => *sum += weight,
                None => merged.push((cell, weight)),
            }
        }
        let (cells, weights): (Vec<_>, _) =
            merged.iter().copied().filter(|&(_, weight)| weight != 0).unzip();
        if !cells.is_empty() {
            self.add(&cells, Test::Sum { weights, total });
        } else if total != 0 {
            self.limit(self.size.cell(0), Digits::NONE);
        }
    }

    /// Each case has a set for each of the cells.
    pub fn cases<C: IntoIterator<Item = Digits>>(
        &mut self,
        cells: &[Cell],
        cases: impl IntoIterator<Item = C>,
    ) {
        let first_place = |cell: &Cell| cells.iter().take_while(|&other| other != cell).count();
        let (first_places, mut sets): (Vec<usize>, _) =
            (cells.iter().map(first_place).collect(), Vec::new());
        for case in cases {
            // A cell that is listed twice must be in both of its sets.
            let mut merged = vec![self.size.digits(); cells.len()];
            first_places.iter().zip(case).for_each(|(&place, set)| merged[place] &= set);
            if !merged.contains(&Digits::NONE) {
                sets.extend(first_places.iter().map(|&place| merged[place]));
            }
        }
        self.add(cells, Test::Cases(sets));
    }

    fn add(&mut self, cells: &[Cell], test: Test) {
        let cells = cells.iter().map(|&cell| self.size.index(cell)).collect();
        let condition = Condition { source: self.source, cells, test };
        self.cost += condition.cost();
        self.conditions.push(condition);
    }
}
