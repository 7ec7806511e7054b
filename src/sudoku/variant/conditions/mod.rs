//! The few kinds of condition that every rule compiles to. The solvers know only these.

mod compiler;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Digits, Size, Unit};
pub use compiler::Compiler;

/// The highest total [`Condition::cost`] that a puzzle may have. It leaves room for a 16×16 with a
/// sandwich on every row and column.
pub const MOST_COST: usize = 4_000_000;
/// Setting up one cell of a condition is about as much work as this many entries in a list of cases.
const COST_OF_A_CELL: usize = 64;

/// What asked for a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Unit(Unit),
    /// By its place among the puzzle's rules.
    Rule(u16),
}

#[derive(Clone, Debug)]
pub struct Condition {
    pub source: Source,
    /// By their places in reading order.
    pub cells: Vec<usize>,
    pub test: Test,
}

#[derive(Clone, Debug)]
pub enum Test {
    /// The one cell holds one of these digits.
    Limit(Digits),
    /// No two cells hold the same digit.
    Distinct,
    /// Entry `d` is what the second of two cells may hold if the first holds `d`.
    Pair(Arc<[Digits]>),
    /// No two cells hold the same digit, and together they hold one of these sets.
    OneOf(Vec<Digits>),
    /// Each cell's digit is multiplied by its weight, and they add up to the total.
    Sum { weights: Vec<i32>, total: i32 },
    /// At least one case holds. A case has a set for each cell, and they are laid end to end.
    Cases(Vec<Digits>),
}

impl Condition {
    /// What it allows the cell at `place` among its own, if its other empty cells might hold any
    /// digit. `board` has each cell's digit, or 0.
    pub fn allows(&self, place: usize, board: &[u8], size: Size) -> Digits {
        let digits = self.cells.iter().map(|&cell| board[cell]).enumerate();
        let others = digits.filter(|&(other, _)| other != place);
        let filled = others.clone().filter(|&(_, digit)| digit != 0);
        let held = || filled.clone().map(|(_, digit)| digit).collect::<Digits>();
        let union = |all: Digits, one: Digits| all | one;
        let allowed = match &self.test {
            Test::Limit(digits) => *digits,
            Test::Distinct => Digits::ANY - held(),
            Test::Pair(table) => {
                let other = if held().is_empty() { size.digits() } else { held() };
                match place {
                    0 => {
                        size.digits().filter(|&own| table[usize::from(own)].meets(other)).collect()
                    }
                    _ => other.map(|first| table[usize::from(first)]).fold(Digits::NONE, union),
                }
            }
            Test::OneOf(sets) => {
                let held = held();
                sets.iter().copied().filter(|set| set.covers(held)).fold(Digits::NONE, union) - held
            }
            Test::Sum { weights, total } => {
                let (mut least, mut greatest) = (0, 0);
                for (other, digit) in others {
                    let ends = if digit == 0 { [1, size.side() as i32] } else { [digit.into(); 2] };
                    let [one, two] = ends.map(|end| end * weights[other]);
                    (least, greatest) = (least + one.min(two), greatest + one.max(two));
                }
                let rest = |own: u8| total - i32::from(own) * weights[place];
                size.digits().filter(|&own| (least..=greatest).contains(&rest(own))).collect()
            }
            Test::Cases(cases) => {
                let fits =
                    |case: &&[Digits]| filled.clone().all(|(at, digit)| case[at].contains(digit));
                let cases = cases.chunks(self.cells.len()).filter(fits);
                cases.map(|case| case[place]).fold(Digits::NONE, union)
            }
        };
        allowed & size.digits()
    }

    /// An estimate of the time and memory that it takes to build and to test.
    pub fn cost(&self) -> usize {
        let entries = match &self.test {
            Test::OneOf(sets) => sets.len() * self.cells.len(),
            Test::Cases(sets) => sets.len(),
            Test::Limit(_) | Test::Distinct | Test::Pair(_) | Test::Sum { .. } => 0,
        };
        self.cells.len() * COST_OF_A_CELL + entries
    }

    pub fn is_unit(&self) -> bool {
        matches!(self.source, Source::Unit(_))
    }

    /// Whether the digits on the board are already against it.
    pub fn is_broken(&self, board: &[u8], size: Size) -> bool {
        self.allows(0, board, size).is_empty() || self.offenders(board, size).next().is_some()
    }

    /// Its cells whose digits it doesn't allow.
    pub fn offenders(&self, board: &[u8], size: Size) -> impl Iterator<Item = usize> {
        let is_against = move |&(place, cell): &(usize, usize)| {
            board[cell] != 0 && !self.allows(place, board, size).contains(board[cell])
        };
        self.cells.iter().copied().enumerate().filter(is_against).map(|(_, cell)| cell)
    }
}
