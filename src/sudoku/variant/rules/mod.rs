//! The rules. Each is data, and its kind says what it means and how it compiles to conditions.
//!
//! To add one, write a file with its [`RuleKind`] and list it in [`ALL`]. `picture::rules` draws it.

mod arrow;
mod between;
mod chess;
mod clone;
mod diagonal;
mod disjoint_groups;
mod extra_region;
mod inequality;
mod killer;
mod kropki;
mod limit;
mod little_killer;
mod palindrome;
mod quadruple;
mod region_sum;
mod renban;
mod sandwich;
mod thermo;
mod whisper;
mod xv;

use std::{collections::BTreeSet, fmt, ops::RangeInclusive};

pub use self::{
    arrow::{ARROW, PILL_ARROW},
    between::BETWEEN,
    chess::{ANTI_KING, ANTI_KNIGHT},
    clone::CLONE,
    diagonal::{FALLING, RISING, falling, rising},
    disjoint_groups::DISJOINT_GROUPS,
    extra_region::{EXTRA_REGION, WINDOKU, windows},
    inequality::{GREATER_THAN, MAXIMUM, MINIMUM, with_neighbours},
    killer::KILLER,
    kropki::{ALL_BLACK, ALL_WHITE, BLACK, NON_CONSECUTIVE, USUAL_DIFFERENCE, USUAL_RATIO, WHITE},
    limit::{CANDIDATES, EVEN, ODD, allow},
    little_killer::LITTLE_KILLER,
    palindrome::PALINDROME,
    quadruple::QUADRUPLE,
    region_sum::REGION_SUM,
    renban::RENBAN,
    sandwich::SANDWICH,
    thermo::THERMO,
    whisper::WHISPER,
    xv::{ALL_XV, XV},
};
use super::{Cell, Digits, Puzzle, PuzzleError, RuleFault, conditions::Compiler};

pub const ALL: [&RuleKind; 33] = [
    &KILLER,
    &WHITE,
    &BLACK,
    &ALL_WHITE,
    &ALL_BLACK,
    &NON_CONSECUTIVE,
    &ARROW,
    &PILL_ARROW,
    &WHISPER,
    &THERMO,
    &RENBAN,
    &ODD,
    &EVEN,
    &CANDIDATES,
    &XV,
    &ALL_XV,
    &REGION_SUM,
    &LITTLE_KILLER,
    &ANTI_KNIGHT,
    &ANTI_KING,
    &RISING,
    &FALLING,
    &PALINDROME,
    &QUADRUPLE,
    &SANDWICH,
    &EXTRA_REGION,
    &WINDOKU,
    &GREATER_THAN,
    &MINIMUM,
    &MAXIMUM,
    &BETWEEN,
    &CLONE,
    &DISJOINT_GROUPS,
];
/// No rule has more cells than the largest grid.
const MANY: usize = 625;
/// The most cells that a puzzle's rules may name between them, before repeats are merged.
pub const MOST_CELLS: usize = 10_000;
/// The most different rules in a puzzle. A 25×25 with a mark on every edge has 1,200.
pub const MOST_RULES: usize = 2_500;

pub fn with_key(key: &str) -> Option<&'static RuleKind> {
    ALL.into_iter().find(|kind| kind.key == key)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub kind: &'static RuleKind,
    pub numbers: Vec<u16>,
    pub cells: Vec<Cell>,
}

#[derive(Debug)]
pub struct RuleKind {
    /// Its name in our one-line form.
    pub key: &'static str,
    /// Its name in a list of a puzzle's rules, which kinds may share.
    pub family: &'static str,
    /// Its name in a sentence.
    pub noun: &'static str,
    /// What it asks, for a player. `{number}` stands for the rule's own.
    pub meaning: &'static str,
    /// How many of each it takes.
    pub numbers: RangeInclusive<usize>,
    pub cells: RangeInclusive<usize>,
    pub order: Order,
    /// Finds what is wrong with a rule of this kind, beyond its counts of cells and numbers.
    pub fault: fn(&Rule, &Puzzle) -> Option<RuleFault>,
    pub compile: fn(&Rule, &mut Compiler),
}

/// The orders in which a rule's cells can be listed without changing what it asks.
#[derive(Debug)]
pub enum Order {
    Fixed,
    Reversible,
    Any,
    /// An arrow's circle or pill stays first, and its shaft may be in any order.
    AnyAfterHead,
}

impl RuleKind {
    /// With no numbers and no cells, as a rule of the whole grid has.
    const fn named(key: &'static str, noun: &'static str) -> Self {
        Self {
            key,
            family: key,
            noun,
            meaning: "",
            numbers: 0..=0,
            cells: 0..=0,
            order: Order::Fixed,
            fault: |_, _| None,
            compile: |_, _| {},
        }
    }
}

impl PartialEq for RuleKind {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Rule {
    /// What it asks, as a sentence for a player.
    pub fn meaning(&self) -> String {
        self.kind.meaning.replace("{number}", &self.number().unwrap_or(0).to_string())
    }

    pub fn check(&self, puzzle: &Puzzle) -> Result<(), PuzzleError> {
        // The end of the allowed range that a count has passed, if it has.
        let passed = |count: usize, allowed: &RangeInclusive<usize>| {
            Some(count.clamp(*allowed.start(), *allowed.end())).filter(|&limit| limit != count)
        };
        let (cells, numbers) = (self.cells.len(), self.numbers.len());
        let fault =
            if let Some(&cell) = self.cells.iter().find(|&&cell| !puzzle.size.contains(cell)) {
                Some(RuleFault::OffGrid { cell, side: puzzle.side() })
            } else if let Some(limit) = passed(cells, &self.kind.cells) {
                Some(RuleFault::CellCount { found: cells, limit })
            } else if let Some(limit) = passed(numbers, &self.kind.numbers) {
                Some(RuleFault::NumberCount { found: numbers, limit })
            } else {
                (self.kind.fault)(self, puzzle)
            };
        fault.map_or(Ok(()), |fault| Err(PuzzleError::BadRule { rule: self.to_string(), fault }))
    }

    /// Two rules have the same canonical form if one repeats the other.
    pub fn canonical_form(&self) -> (&'static str, Vec<u16>, Vec<Cell>) {
        let (mut numbers, mut cells) = (self.numbers.clone(), self.cells.clone());
        numbers.sort_unstable();
        match self.kind.order {
            Order::Reversible if cells.iter().rev().lt(&cells) => cells.reverse(),
            Order::Fixed | Order::Reversible => {}
            Order::Any => cells.sort_unstable(),
            Order::AnyAfterHead => {
                let head = numbers.first().map_or(1, |&length| length.into());
                cells.get_mut(head..).unwrap_or_default().sort_unstable();
            }
        }
        (self.kind.key, numbers, cells)
    }

    /// Its first number.
    pub fn number(&self) -> Option<i32> {
        self.numbers.first().map(|&number| number.into())
    }

    /// Its number, if that is a sum.
    pub fn sum(&self) -> Option<i32> {
        self.number().filter(|_| [&KILLER, &LITTLE_KILLER, &SANDWICH, &XV].contains(&self.kind))
    }

    /// Each cell with the next.
    fn steps(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells.windows(2).map(|two| [two[0], two[1]])
    }

    pub fn is_cage(&self) -> bool {
        self.kind == &KILLER
    }

    /// The cell in its name. A cage shows its sum there, in whatever order it was drawn.
    pub fn named_cell(&self) -> Option<Cell> {
        if self.is_cage() { self.cells.iter().min() } else { self.cells.first() }.copied()
    }

    /// Its cells in reading order, each once.
    pub fn cells_once(&self) -> Vec<Cell> {
        let mut cells = self.cells.clone();
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

/// Such as "the cage of 7 at r1c1".
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the {}", self.kind.noun)?;
        if let Some(sum) = self.sum() {
            write!(f, " of {sum}")?;
        }
        match self.cells[..] {
            [first, second, ..] if self.kind == &SANDWICH && first.row == second.row => {
                write!(f, " in row {}", first.row + 1)
            }
            [first, ..] if self.kind == &SANDWICH => write!(f, " in column {}", first.column + 1),
            _ => self.named_cell().map_or(Ok(()), |cell| write!(f, " at {cell}")),
        }
    }
}

/// For a kind whose numbers are digits.
fn has_no_such_digit(rule: &Rule, puzzle: &Puzzle) -> Option<RuleFault> {
    let side = puzzle.size.side();
    let stray = rule.numbers.iter().find(|&&number| !(1..=side).contains(&number.into()))?;
    Some(RuleFault::NoSuchDigit { digit: *stray, side })
}

/// The pairs of neighbours that have no rule of these kinds between them.
fn unmarked(puzzle: &Puzzle, kinds: &[&RuleKind]) -> Vec<[Cell; 2]> {
    let marks = puzzle.rules.iter().filter(|rule| kinds.contains(&rule.kind));
    let marked: BTreeSet<Vec<Cell>> = marks.map(Rule::cells_once).collect();
    puzzle.size.dominoes().filter(|pair| !marked.contains(&pair[..])).collect()
}

fn weighted(cells: &[Cell], weight: i32) -> impl Iterator<Item = (Cell, i32)> {
    cells.iter().map(move |&cell| (cell, weight))
}

fn only(digit: u16) -> Digits {
    Digits::only(digit as u8)
}
