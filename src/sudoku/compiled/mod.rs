//! A puzzle's rules, compiled so that questions about a board are quick to answer.
//!
//! A board here is each cell's digit in reading order, with 0 for an empty cell.

mod gaps;

use super::{
    AnyPuzzle, Digit, Digits, Grid,
    variant::{
        Puzzle, PuzzleError,
        conditions::{Condition, Source, Test},
    },
    words,
};
pub use gaps::Gap;

/// More broken rules than this are counted, not named.
const BREACHES_NAMED: usize = 3;

pub struct CompiledRules {
    /// The puzzle without its clues, and without any rules that are malformed.
    pub puzzle: Puzzle,
    /// Why the puzzle is malformed, if it is.
    pub fault: Option<PuzzleError>,
    pub gaps: Vec<Gap>,
    /// Those of the units come first.
    pub(super) conditions: Vec<Condition>,
    /// For each cell, the conditions that it is in, each with the cell's place in it.
    conditions_of_cell: Vec<Vec<(usize, usize)>>,
}

/// A unit or a rule that the digits on a board go against.
#[derive(Clone, Debug, PartialEq)]
pub struct Breach {
    /// Such as "row 3" or "the cage of 7 at r1c1".
    pub name: String,
    /// Its place among the rules, unless it is a unit.
    pub rule: Option<usize>,
    /// The cells whose digits it doesn't allow.
    pub cells: Vec<usize>,
}

impl CompiledRules {
    pub fn of(puzzle: &AnyPuzzle) -> Self {
        let mut puzzle = puzzle.to_variant();
        puzzle.clues.fill(0);
        let (fault, conditions) = match puzzle.check() {
            Ok(conditions) => (None, conditions),
            Err(fault) => (Some(fault), puzzle.keep_sound_rules()),
        };
        let mut conditions_of_cell = vec![Vec::new(); puzzle.size.area()];
        for (number, condition) in conditions.iter().enumerate() {
            for (place, &cell) in condition.cells.iter().enumerate() {
                conditions_of_cell[cell].push((number, place));
            }
        }
        Self { gaps: gaps::of(&puzzle), puzzle, fault, conditions, conditions_of_cell }
    }

    /// How many of the rules are cages, lines, dots and the like, and not rules of the whole grid.
    pub fn drawn_count(&self) -> usize {
        self.puzzle.rules.iter().filter(|rule| !rule.cells.is_empty()).count()
    }

    /// The cells that can't hold the same digit as this one. Some are listed twice.
    pub fn peers(&self, cell: usize) -> impl Iterator<Item = usize> {
        let conditions = self.conditions_on(cell).map(|(condition, _)| condition);
        let distinct = conditions.filter(|one| matches!(one.test, Test::Distinct | Test::OneOf(_)));
        distinct.flat_map(|one| one.cells.iter().copied()).filter(move |&peer| peer != cell)
    }

    /// The digits that each rule, taken alone, allows in a cell.
    pub fn candidates(&self, board: &[u8], cell: usize) -> Digits {
        let size = self.puzzle.size;
        let allowed = self.conditions_on(cell).map(|(one, place)| one.allows(place, board, size));
        allowed.fold(size.digits(), |all, one| all & one)
    }

    pub fn breaches(&self, board: &[u8]) -> Vec<Breach> {
        let (size, mut breaches) = (self.puzzle.size, Vec::<Breach>::new());
        for condition in self.conditions.iter().filter(|one| one.is_broken(board, size)) {
            let (name, cells) =
                (self.puzzle.name_of(condition.source), condition.offenders(board, size));
            let rule =
                if let Source::Rule(place) = condition.source { Some(place.into()) } else { None };
            match breaches.last_mut().filter(|last| last.name == name && last.rule == rule) {
                Some(last) => last.cells.extend(cells),
                None => breaches.push(Breach { name, rule, cells: cells.collect() }),
            }
        }
        breaches
    }

    /// "row 3 and the cage of 7 at r1c1", if a board goes against any unit or rule.
    pub fn broken_by(&self, board: &[u8]) -> Option<String> {
        let mut names: Vec<String> = self.breaches(board).into_iter().map(|one| one.name).collect();
        if names.len() > BREACHES_NAMED {
            let others = names.split_off(BREACHES_NAMED - 1).len();
            names.push(format!("{others} other rules"));
        }
        (!names.is_empty()).then(|| words::list(names, "and"))
    }

    /// "r1c1 and r1c2 are both 5 in row 1", if a classic's board has a clash.
    pub fn clashes_in_words(&self, board: &[u8]) -> Option<String> {
        self.puzzle.as_classic()?;
        let clashes = Grid::from_fn(|cell| Digit::new(board[cell.index()])).describe_clashes();
        (!clashes.is_empty()).then_some(clashes)
    }

    /// The name of the cell's cage, and the sets of digits that can still fill it.
    pub fn combinations(&self, board: &[u8], cell: usize) -> Option<(String, Vec<Digits>)> {
        self.conditions_on(cell).find_map(|(condition, _)| {
            let (Source::Rule(place), Test::OneOf(sets)) = (condition.source, &condition.test)
            else {
                return None;
            };
            let held = condition.cells.iter().map(|&cell| board[cell]).filter(|&digit| digit != 0);
            let open = sets.iter().filter(|set| set.covers(held.clone().collect()));
            let rule = &self.puzzle.rules[usize::from(place)];
            rule.is_cage().then(|| (rule.to_string(), open.copied().collect()))
        })
    }

    fn conditions_on(&self, cell: usize) -> impl Iterator<Item = (&Condition, usize)> {
        self.conditions_of_cell[cell]
            .iter()
            .map(|&(number, place)| (&self.conditions[number], place))
    }
}
