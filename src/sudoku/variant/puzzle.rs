//! A puzzle: a size, clues, regions and rules.

use std::collections::BTreeSet;

use super::{
    Cell, Digits, PuzzleError, Regions, Size,
    conditions::{Compiler, Condition, MOST_COST, Source},
    formats::Symbols,
    rules::{self, Rule, RuleKind},
    size::SIDES,
};
use crate::sudoku::{self, Digit, Grid, words};

/// These are named with the rules, though they are about the regions.
const JIGSAW: &str = "jigsaw";
const NO_BOXES: &str = "no-boxes";

/// A puzzle of any size and rules. It is written and parsed as one line.
///
/// Parsing refuses one that is malformed. Only a puzzle that someone is still drawing can be so,
/// and it has no solution.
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
pub struct Puzzle {
    pub(crate) size: Size,
    /// For each cell, its digit or 0.
    pub(crate) clues: Vec<u8>,
    pub(crate) regions: Regions,
    pub(crate) rules: Vec<Rule>,
    /// The parts of its line that couldn't be read, each with the reason. They are kept so that
    /// storing the puzzle again loses nothing.
    pub(crate) unread: Vec<(String, PuzzleError)>,
}

// How the readers, the generator and the editor put one together.
impl Puzzle {
    pub(crate) fn new(size: Size) -> Self {
        Self {
            size,
            clues: vec![0; size.area()],
            regions: Regions::usual(size),
            rules: Vec::new(),
            unread: Vec::new(),
        }
    }

    pub(crate) fn add(&mut self, kind: &'static RuleKind, numbers: &[u16], cells: &[Cell]) {
        self.rules.push(Rule { kind, numbers: numbers.to_vec(), cells: cells.to_vec() });
    }

    /// Adds a rule that is about the whole grid.
    pub(crate) fn switch_on(&mut self, kind: &'static RuleKind) {
        if self.rules_of(kind).next().is_none() {
            self.add(kind, &[], &[]);
        }
    }

    pub(crate) fn switch_on_diagonals(&mut self) {
        self.switch_on(&rules::RISING);
        self.switch_on(&rules::FALLING);
    }

    pub(crate) fn give(&mut self, cell: Cell, digit: u16) -> Result<(), PuzzleError> {
        let side = self.side();
        if !self.size.contains(cell) {
            return Err(PuzzleError::ClueOffGrid { cell, side });
        } else if !(1..=side).contains(&digit.into()) {
            return Err(PuzzleError::NoSuchDigit { cell, digit, side });
        }
        self.clues[self.size.index(cell)] = digit as u8;
        Ok(())
    }

    /// Sets the clues from one character for each cell.
    pub(crate) fn give_all(&mut self, clues: &str, symbols: Symbols) -> Result<(), PuzzleError> {
        let (size, count) = (self.size, clues.chars().count());
        if count != size.area() {
            return Err(PuzzleError::ClueCount { side: size.side(), found: count });
        }
        size.cells().zip(clues.chars()).try_for_each(|(cell, symbol)| match symbols.digit(symbol) {
            Some(0) => Ok(()),
            Some(digit) => self.give(cell, digit.into()),
            None => Err(PuzzleError::BadSymbol { cell, found: symbol }),
        })
    }

    pub(crate) fn has_dots(&self) -> bool {
        self.rules.iter().any(|rule| [&rules::WHITE, &rules::BLACK].contains(&rule.kind))
    }

    /// What its rows, columns and regions ask, as a sentence for a player.
    pub(crate) fn meaning_of_units(&self) -> String {
        let units = match &self.regions {
            regions if *regions == Regions::none(self.size) => "row and column",
            regions if regions.are_boxes(self.size) => "row, column and box",
            _ => "row, column and outlined region",
        };
        format!("Each {units} holds every digit from 1 to {} once.", self.side())
    }

    pub(crate) fn rules_of(&self, kind: &RuleKind) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(move |rule| rule.kind == kind)
    }

    /// Refuses rules that name too many cells. A rule of the whole grid counts as one cell.
    pub(crate) fn check_length(&self) -> Result<(), PuzzleError> {
        let cells: usize = self.rules.iter().map(|rule| rule.cells.len().max(1)).sum();
        if cells > rules::MOST_CELLS {
            return Err(PuzzleError::TooManyRuleCells { most: rules::MOST_CELLS });
        }
        Ok(())
    }

    /// Keeps the first of each set of rules that repeat each other.
    pub(crate) fn merge_repeats(&mut self) {
        let mut seen = BTreeSet::new();
        self.rules.retain(|rule| seen.insert(rule.canonical_form()));
    }

    /// Merges repeated rules. The error names a limit that it is over, or what is malformed.
    pub(crate) fn finish(mut self) -> Result<Self, PuzzleError> {
        self.check_length()?;
        self.merge_repeats();
        self.check().map(|_| self)
    }

    /// Returns the conditions, unless it is malformed or over a limit.
    pub(crate) fn check(&self) -> Result<Vec<Condition>, PuzzleError> {
        self.unread.first().map_or(Ok(()), |(_, error)| Err(error.clone()))?;
        self.regions.check(self.size)?;
        self.check_rule_count()?;
        self.rules.iter().try_for_each(|rule| rule.check(self))?;
        self.compile_within_limits()
    }

    /// Drops the malformed rules, or every rule if they are over a limit. Returns the conditions.
    pub(crate) fn keep_sound_rules(&mut self) -> Vec<Condition> {
        let conditions = self.check_rule_count().and_then(|()| {
            let all = self.clone();
            self.rules.retain(|rule| rule.check(&all).is_ok());
            self.compile_within_limits()
        });
        conditions.unwrap_or_else(|_| {
            self.rules.clear();
            self.compile(usize::MAX).conditions
        })
    }

    fn check_rule_count(&self) -> Result<(), PuzzleError> {
        self.check_length()?;
        if self.rules.len() > rules::MOST_RULES {
            let (most, found) = (rules::MOST_RULES, self.rules.len());
            return Err(PuzzleError::TooManyRules { most, found });
        }
        Ok(())
    }

    fn compile_within_limits(&self) -> Result<Vec<Condition>, PuzzleError> {
        let Compiler { conditions, cost, source, .. } = self.compile(MOST_COST);
        match source {
            Source::Rule(last) if cost > MOST_COST => Err(PuzzleError::TooManyCombinations {
                rule: self.rules[usize::from(last)].to_string(),
            }),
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
        self.size.side()
    }

    /// For each cell in reading order, its clue or 0.
    pub fn clues(&self) -> &[u8] {
        &self.clues
    }

    /// The kinds of rule that it has beyond rows, columns and boxes, in alphabetical order.
    pub fn rule_names(&self) -> Vec<&'static str> {
        let Self { size, regions, rules, .. } = self;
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

    /// Describes it for a sentence, as "a puzzle of 6×6 cells" or "a variant (killer and thermo)".
    pub fn description(&self) -> String {
        match (self.size, words::list(self.rule_names(), "and")) {
            (size, rules) if rules.is_empty() => format!("a puzzle of {size} cells"),
            (Size::CLASSIC, rules) => format!("a variant ({rules})"),
            (size, rules) => format!("a variant of {size} cells ({rules})"),
        }
    }

    /// The names that a search by kind finds it under: its size, as in `6x6`, and its rules.
    pub fn kinds(&self) -> Vec<String> {
        let size = format!("{0}x{0}", self.side());
        [size].into_iter().chain(self.rule_names().into_iter().map(String::from)).collect()
    }

    /// Whether any puzzle could have this name among its [kinds](Self::kinds).
    pub fn is_kind(name: &str) -> bool {
        SIDES.into_iter().any(|side| name == format!("{side}x{side}"))
            || rules::ALL.iter().any(|kind| kind.family == name)
            || [JIGSAW, NO_BOXES].contains(&name)
    }

    /// Its clues, if it is a plain 9×9.
    pub(crate) fn as_classic(&self) -> Option<Grid> {
        let is_plain = self.size == Size::CLASSIC
            && self.rules.is_empty()
            && self.unread.is_empty()
            && self.regions.are_boxes(self.size);
        is_plain.then(|| Grid::from_fn(|cell: sudoku::Cell| Digit::new(self.clues[cell.index()])))
    }

    /// All that it asks, but for its clues. The units come first. A malformed puzzle gets
    /// conditions that nothing can meet.
    pub(super) fn conditions(&self) -> Vec<Condition> {
        self.check().unwrap_or_else(|_| {
            let blank = Self::new(self.size);
            let mut compiler = blank.compile(usize::MAX);
            compiler.limit(self.size.cell(0), Digits::NONE);
            compiler.conditions
        })
    }

    /// Whether a unit has the same clue twice.
    pub(super) fn has_clash(&self, conditions: &[Condition]) -> bool {
        conditions.iter().any(|one| one.is_unit() && one.is_broken(self.clues(), self.size))
    }

    /// The names of the units and rules that the clues alone go against.
    pub fn broken_rules(&self) -> Vec<String> {
        let conditions = self.conditions();
        let broken = conditions.iter().filter(|one| one.is_broken(self.clues(), self.size));
        let mut names: Vec<String> = broken.map(|one| self.name_of(one.source)).collect();
        names.dedup();
        names
    }

    /// Such as "row 3" or "the cage of 7 at r1c1".
    pub(crate) fn name_of(&self, source: Source) -> String {
        match source {
            Source::Unit(unit) => unit.to_string(),
            Source::Rule(number) => self.rules[usize::from(number)].to_string(),
        }
    }
}
