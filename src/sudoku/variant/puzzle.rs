//! A puzzle: a size, clues, regions and rules.

use std::collections::BTreeSet;

use super::{
    Cell, Regions, Size,
    conditions::{Compiler, Condition, MOST_COST, Source},
    rules::{self, Kind, Rule},
    size::SIDES,
};
use crate::sudoku::{self, Digit, Grid, words};

/// These are named with the rules, though they are about the regions.
const JIGSAW: &str = "jigsaw";
const NO_BOXES: &str = "no-boxes";

/// A puzzle of any size and rules, none of them malformed. It is written and parsed as one line.
///
/// ```
/// use ninefold::sudoku::variant::Puzzle;
///
/// let line = "sudoku4:1.............../killer:7:r1c2r1c3";
/// let puzzle: Puzzle = line.parse().unwrap();
/// assert_eq!((puzzle.side(), puzzle.rule_names()), (4, vec!["killer"]));
/// assert_eq!(puzzle.to_string(), line);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle(pub(super) Draft);

/// A puzzle that is being put together, and may yet be malformed.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub size: Size,
    /// For each cell, its digit or 0.
    pub clues: Vec<u8>,
    pub regions: Regions,
    pub rules: Vec<Rule>,
}

impl Draft {
    pub fn new(size: Size) -> Self {
        Self { size, clues: vec![0; size.area()], regions: Regions::usual(size), rules: Vec::new() }
    }

    pub fn add(&mut self, kind: &'static Kind, numbers: &[u16], cells: &[Cell]) {
        self.rules.push(Rule { kind, numbers: numbers.to_vec(), cells: cells.to_vec() });
    }

    /// Adds a rule that is about the whole grid.
    pub fn switch_on(&mut self, kind: &'static Kind) {
        if self.rules_of(kind).next().is_none() {
            self.add(kind, &[], &[]);
        }
    }

    pub fn switch_on_diagonals(&mut self) {
        self.switch_on(&rules::RISING);
        self.switch_on(&rules::FALLING);
    }

    pub fn give(&mut self, cell: Cell, digit: u16) -> Result<(), String> {
        if !self.size.contains(cell) {
            return Err(format!("the clue in {cell} is off the {} grid", self.size));
        } else if !(1..=self.size.side()).contains(&digit.into()) {
            return Err(format!(
                "{cell} holds {digit}, and the digits are 1 to {}",
                self.size.side()
            ));
        }
        self.clues[self.size.index(cell)] = digit as u8;
        Ok(())
    }

    pub fn rules_of(&self, kind: &Kind) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(move |rule| rule.kind == kind)
    }

    /// Refuses rules that name too many cells. A rule of the whole grid counts as one cell.
    pub fn check_length(&self) -> Result<(), String> {
        let cells: usize = self.rules.iter().map(|rule| rule.cells.len().max(1)).sum();
        if cells > rules::MOST_CELLS {
            let most = words::number(rules::MOST_CELLS as u64);
            return Err(format!("a puzzle's rules can name at most {most} cells between them"));
        }
        Ok(())
    }

    /// Keeps the first of each set of rules that repeat each other.
    pub fn merge_repeats(&mut self) {
        let mut seen = BTreeSet::new();
        self.rules.retain(|rule| seen.insert(rule.canonical_form()));
    }

    /// Merges repeated rules. The error names a limit that it is over, or what is malformed.
    pub fn finish(mut self) -> Result<Puzzle, String> {
        self.check().map(|_| Puzzle(self))
    }

    /// Does the work of [`Self::finish`], and returns the conditions.
    pub(super) fn check(&mut self) -> Result<Vec<Condition>, String> {
        self.regions.check(self.size)?;
        self.merge_within_limits()?;
        self.rules.iter().try_for_each(|rule| rule.check(self))?;
        self.compile_within_limits()
    }

    /// Drops the malformed rules, or every rule if they are over a limit. Returns the conditions.
    pub(super) fn keep_sound_rules(&mut self) -> Vec<Condition> {
        let conditions = self.merge_within_limits().and_then(|()| {
            let all = self.clone();
            self.rules.retain(|rule| rule.check(&all).is_ok());
            self.compile_within_limits()
        });
        conditions.unwrap_or_else(|_| {
            self.rules.clear();
            self.compile(usize::MAX).conditions
        })
    }

    fn merge_within_limits(&mut self) -> Result<(), String> {
        self.check_length()?;
        self.merge_repeats();
        if self.rules.len() > rules::MOST_RULES {
            let [most, count] =
                [rules::MOST_RULES, self.rules.len()].map(|count| words::number(count as u64));
            return Err(format!("a puzzle can have at most {most} rules, and this has {count}"));
        }
        Ok(())
    }

    fn compile_within_limits(&self) -> Result<Vec<Condition>, String> {
        let Compiler { conditions, cost, source, .. } = self.compile(MOST_COST);
        match source {
            Source::Rule(last) if cost > MOST_COST => Err(format!(
                "the rules have too many combinations to check, and pass the limit at {}",
                self.rules[usize::from(last)]
            )),
            _ => Ok(conditions),
        }
    }

    /// Compiles the units and then the rules. It stops after the rule that passes `most_cost`.
    fn compile(&self, most_cost: usize) -> Compiler<'_> {
        let mut compiler = Compiler::new(self);
        for (unit, cells) in self.regions.units(self.size) {
            compiler.source = Source::Unit(unit);
            compiler.distinct(&cells);
        }
        for (number, rule) in (0..).zip(&self.rules) {
            compiler.source = Source::Rule(number);
            (rule.kind.compile)(rule, &mut compiler);
            if compiler.cost > most_cost {
                break;
            }
        }
        compiler
    }
}

impl Puzzle {
    /// How many rows, columns and digits it has.
    pub fn side(&self) -> usize {
        self.0.size.side()
    }

    /// For each cell in reading order, its clue or 0.
    pub fn clues(&self) -> &[u8] {
        &self.0.clues
    }

    /// The kinds of rule that it has beyond rows, columns and boxes, in alphabetical order.
    pub fn rule_names(&self) -> Vec<&'static str> {
        let Draft { size, regions, rules, .. } = &self.0;
        let mut names: Vec<_> = rules.iter().map(|rule| rule.kind.family).collect();
        if *regions == Regions::none(*size) {
            names.push(NO_BOXES);
        } else if !regions.are_boxes(*size) {
            names.push(JIGSAW);
        }
        // An arrow with a pill is an arrow too.
        names.extend(names.contains(&rules::PILL_ARROW.family).then_some(rules::ARROW.family));
        names.sort_unstable();
        names.dedup();
        names
    }

    /// Such as "a 6×6 puzzle" or "a variant (killer and thermo)".
    #[doc(hidden)]
    pub fn description(&self) -> String {
        match (self.0.size, words::list(self.rule_names(), "and")) {
            (size, rules) if rules.is_empty() => format!("a puzzle of {size} cells"),
            (Size::CLASSIC, rules) => format!("a variant ({rules})"),
            (size, rules) => format!("a variant of {size} cells ({rules})"),
        }
    }

    /// Each name that it can be asked for by: its size, as in `6x6`, and its rules.
    #[doc(hidden)]
    pub fn kinds(&self) -> Vec<String> {
        let size = format!("{0}x{0}", self.side());
        [size].into_iter().chain(self.rule_names().into_iter().map(String::from)).collect()
    }

    /// Whether that is among the kinds of any puzzle.
    #[doc(hidden)]
    pub fn is_kind(name: &str) -> bool {
        SIDES.into_iter().any(|side| name == format!("{side}x{side}"))
            || rules::ALL.iter().any(|kind| kind.family == name)
            || [JIGSAW, NO_BOXES].contains(&name)
    }

    /// Its clues, if it is a plain 9×9.
    pub(crate) fn as_classic(&self) -> Option<Grid> {
        let is_plain = self.0.size == Size::CLASSIC && self.rule_names().is_empty();
        is_plain.then(|| Grid::from_fn(|cell: sudoku::Cell| Digit::new(self.0.clues[cell.index()])))
    }

    /// All that it asks, but for its clues. The units come first.
    pub(super) fn conditions(&self) -> Vec<Condition> {
        self.0.compile(usize::MAX).conditions
    }

    /// Whether a unit has the same clue twice.
    pub(super) fn has_clash(&self, conditions: &[Condition]) -> bool {
        conditions.iter().any(|one| one.is_unit() && one.is_broken(self.clues(), self.0.size))
    }

    /// The names of the units and rules that the clues alone go against.
    #[doc(hidden)]
    pub fn broken_rules(&self) -> Vec<String> {
        let conditions = self.conditions();
        let broken = conditions.iter().filter(|one| one.is_broken(self.clues(), self.0.size));
        let mut names: Vec<String> = broken.map(|one| self.name_of(one.source)).collect();
        names.dedup();
        names
    }

    /// Such as "row 3" or "the cage of 7 at r1c1".
    pub(super) fn name_of(&self, source: Source) -> String {
        match source {
            Source::Unit(unit) => unit.to_string(),
            Source::Rule(number) => self.0.rules[usize::from(number)].to_string(),
        }
    }
}
