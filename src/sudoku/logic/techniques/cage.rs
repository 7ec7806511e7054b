//! Empty cells whose sum is known: what is left of a drawn cage, or a *hidden cage* that the rule of
//! 45 gives. A *combination* is a set of different digits with that sum, such as 1+3.

use super::{
    Board, Capacity, Cells, Digits, Focus, Source, Step, and,
    equation::{Equation, arithmetic},
    narrowing::options_in_words,
    or,
};
use crate::sudoku::{
    logic::constraint::{Constraint, fill_apart},
    variant::conditions::Test,
    words::{self, joined},
};

/// A sentence writes out no more combinations than this.
pub const MOST_WRITTEN: usize = 6;
/// A hidden cage with more combinations than this is treated as a plain sum.
const MOST_COMBINATIONS: usize = 256;

pub struct Cage<'a, C: Capacity> {
    pub cells: Cells<C>,
    pub sum: i32,
    pub constraint: Constraint,
    origin: Origin<'a, C>,
}

enum Origin<'a, C: Capacity> {
    /// The rule's index, and all its cells.
    Drawn(u16, Cells<C>),
    Hidden(Equation<'a, C>),
}

impl<'a, C: Capacity> Cage<'a, C> {
    /// The drawn cages that have a number of empty cells that `is_wanted` accepts.
    pub fn drawn(
        board: &'a Board<C>,
        is_wanted: impl Fn(usize) -> bool,
    ) -> impl Iterator<Item = Self> {
        board.constraints.iter().filter_map(move |own| {
            let (whole, cells) = (own.cage_sum?, own.cells & board.empty());
            if cells.is_empty() || !is_wanted(cells.len()) {
                return None;
            }
            let held: Digits = (own.cells - cells).map(|cell| board.held(cell)).collect();
            let sum = whole - held.map(i32::from).sum::<i32>();
            let test = match &own.constraint.test {
                Test::OneOf(sets) => Test::OneOf(
                    sets.iter().filter(|set| set.covers(held)).map(|&set| set - held).collect(),
                ),
                _ => test_of_distinct(board.digits() - held, cells.len(), sum),
            };
            let constraint = board.constraint(cells.collect(), test);
            Some(Self { cells, sum, constraint, origin: Origin::Drawn(own.rule, own.cells) })
        })
    }

    /// If the equation has both innies and outies, the sum is their difference.
    pub fn hidden(board: &Board<C>, equation: Equation<'a, C>) -> Self {
        let (cells, difference) = (equation.cells(), equation.difference(board));
        let sum = if equation.innies.is_empty() { -difference } else { difference };
        let weight =
            |cell| if equation.is_mixed() && equation.outies.contains(cell) { -1 } else { 1 };
        let test = match !equation.is_mixed() && board.all_see_each_other(cells) {
            true => test_of_distinct(board.digits(), cells.len(), sum),
            false => Test::Sum { weights: cells.map(weight).collect(), total: sum },
        };
        let constraint = board.constraint(cells.collect(), test);
        Self { cells, sum, constraint, origin: Origin::Hidden(equation) }
    }

    /// `None` if its digits may repeat, or there are too many to list.
    pub fn combinations(&self) -> Option<&[Digits]> {
        if let Test::OneOf(sets) = &self.constraint.test { Some(sets) } else { None }
    }

    /// The combinations that its cells' candidates allow.
    pub fn fitting(&self, board: &Board<C>) -> Option<Vec<Digits>> {
        let (open, all) = (board.digits_in(self.cells), board.options_of(&self.constraint.cells));
        let (mut options, mut digits) = (all.clone(), vec![0; all.len()]);
        let fits = |&set: &Digits| {
            options.iter_mut().zip(&all).for_each(|(own, &candidates)| *own = candidates & set);
            open.covers(set) && fill_apart(&options, &mut digits)
        };
        Some(self.combinations()?.iter().copied().filter(fits).collect())
    }

    pub fn is_hidden(&self) -> bool {
        matches!(self.origin, Origin::Hidden(_))
    }

    /// Such as "the cage of 7 at r1c1" or "r1c1 and r1c2".
    pub fn name(&self, board: &Board<C>) -> String {
        match self.origin {
            Origin::Drawn(rule, _) => board.name_of(Source::Rule(rule)),
            Origin::Hidden(_) => and(self.cells),
        }
    }

    /// Says what its empty cells add up to, and why, without the last full stop.
    pub fn opening(&self, board: &Board<C>) -> String {
        match &self.origin {
            Origin::Hidden(equation) => equation.in_words(board),
            Origin::Drawn(_, all) if *all == self.cells => {
                format!("{} has {} cells", words::capitalised(&self.name(board)), self.cells.len())
            }
            Origin::Drawn(_, all) => {
                let held = (*all - self.cells).map(|cell| i32::from(board.held(cell)));
                let (held, taken) = (joined(held.clone(), "+"), held.sum::<i32>());
                let (name, rest) = (
                    words::capitalised(&self.name(board)),
                    arithmetic(&[self.sum + taken, -taken]),
                );
                format!("{name} already has {held}, which leaves {rest} for {}", and(self.cells))
            }
        }
    }

    /// The opening, and then that it is one of these combinations.
    pub fn opening_with(&self, board: &Board<C>, sets: &[Digits]) -> String {
        self.opening_with_verb(board, "must be", sets)
    }

    fn opening_with_verb(&self, board: &Board<C>, verb: &str, sets: &[Digits]) -> String {
        match self.origin {
            Origin::Drawn(_, all) if all == self.cells => {
                format!("{} {verb} {}", words::capitalised(&self.name(board)), written(sets))
            }
            _ => format!("{}. That {verb} {}", self.opening(board), written(sets)),
        }
    }

    /// The opening with the combinations that fit, unless those are too many to write.
    pub fn opening_with_fitting(&self, board: &Board<C>, fitting: &[Digits]) -> String {
        match self.combinations() {
            Some(all) if fitting.len() <= MOST_WRITTEN && fitting == all => {
                self.opening_with(board, all)
            }
            Some(_) if fitting.len() <= MOST_WRITTEN => {
                let opening = self.opening_with_verb(board, "can only be", fitting);
                format!("{opening}, as {}", self.why_only(board, fitting))
            }
            _ => self.opening(board),
        }
    }

    /// Why its other combinations don't fit. It names the digits that no cell can take and, if that
    /// isn't enough, one cell's candidates.
    pub fn why_only(&self, board: &Board<C>, fitting: &[Digits]) -> String {
        let all = self.combinations().unwrap_or_default();
        let failed = all.iter().copied().filter(|set| !fitting.contains(set));
        let open = board.digits_in(self.cells);
        let (lacking, rest): (Vec<Digits>, Vec<Digits>) =
            failed.partition(|&set| !open.covers(set));
        let mut absent = Digits::NONE;
        for set in lacking {
            absent |= Digits::only((set - open).lowest()).when(!set.intersects(absent));
        }
        let none = if self.cells.len() == 2 { "neither cell" } else { "none of those cells" };
        let mut clauses =
            Vec::from_iter((!absent.is_empty()).then(|| format!("{none} can be {}", or(absent))));
        if !rest.is_empty() {
            let refuses_all =
                |&cell: &_| rest.iter().all(|set| !set.intersects(board.candidates(cell)));
            match self.cells.into_iter().find(refuses_all) {
                Some(cell) => clauses.push(options_in_words(board, cell)),
                None => return "the candidates fit no other way".into(),
            }
        }
        clauses.join(", and ")
    }

    pub fn uses(&self, board: &Board<C>) -> Vec<Source> {
        match &self.origin {
            Origin::Drawn(rule, _) => vec![Source::Rule(*rule)],
            Origin::Hidden(equation) => equation.uses(board),
        }
    }

    /// Adds the cage to a step, as a part of its pattern and as what it rests on.
    pub fn shown_in(&self, board: &Board<C>, mut step: Step) -> Step {
        step.focus.get_or_insert_with(|| match &self.origin {
            Origin::Drawn(_, all) => Focus { name: self.name(board), cells: all.collect() },
            Origin::Hidden(equation) => equation.focus(),
        });
        step.uses.extend(self.uses(board));
        // A sum with one empty cell needs no candidates.
        let digits = if self.cells.len() > 1 { Digits::ANY } else { Digits::NONE };
        step.showing(board, self.cells, digits)
    }
}

fn test_of_distinct(digits: Digits, count: usize, total: i32) -> Test {
    let sets = digits.adding_up(count, total, MOST_COMBINATIONS + 1);
    match sets.len() {
        ..=MOST_COMBINATIONS => Test::OneOf(sets),
        _ => Test::Sum { weights: vec![1; count], total },
    }
}

/// Such as "1+4 or 2+3".
pub fn written(sets: &[Digits]) -> String {
    or(sets.iter().map(|&set| joined(set, "+")))
}

/// The digits that are in any of these combinations.
pub fn in_any(sets: &[Digits]) -> Digits {
    sets.iter().fold(Digits::NONE, |all, &set| all | set)
}

/// The digits that are in every one of these combinations, if there are any.
pub fn in_every(sets: &[Digits]) -> Digits {
    sets.iter().copied().reduce(|all, set| all & set).unwrap_or_default()
}
