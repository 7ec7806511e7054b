//! What a page needs to know of a puzzle's rules, as plain data: how they look, and what they ask.
//!
//! Only `reading` knows of the kinds of rule, so a page can do without it until a variant comes.

mod gaps;
mod reading;

use super::{
    Draft, Puzzle, Size,
    conditions::{Condition, Source, Test},
};
use crate::sudoku::picture::{Layout, Values};
pub use gaps::Gap;

pub struct Plan {
    pub layout: Layout,
    /// Why the rules are malformed, if they are.
    pub fault: Option<String>,
    pub gaps: Vec<Gap>,
    pub meanings: Vec<Meaning>,
    /// The rules in the setter's own words.
    pub prose: String,
    /// How many of its rules are cages, lines or marks.
    pub marks: usize,
    size: Size,
    conditions: Vec<Condition>,
    /// For each cell, the conditions that it is in, each with the cell's place in it.
    concerning: Vec<Vec<(usize, usize)>>,
}

/// One kind of rule in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Meaning {
    /// A sample, as SVG. Empty if there is none.
    pub swatch: String,
    pub text: String,
}

/// A unit or a rule that the digits on a board go against.
#[derive(Clone, Debug, PartialEq)]
pub struct Breach {
    pub name: String,
    /// Its place among the layout's figures, unless it is a unit.
    pub figure: Option<usize>,
    /// The cells whose digits it doesn't allow.
    pub cells: Vec<usize>,
}

impl Plan {
    /// Rows, columns and the usual boxes.
    pub fn plain(side: usize) -> Self {
        let puzzle = Puzzle(Draft::new(Size::new(side).unwrap_or(Size::CLASSIC)));
        Self::asking(&puzzle.0, puzzle.conditions())
    }

    /// With nothing drawn but the regions.
    fn asking(Draft { size, regions, .. }: &Draft, conditions: Vec<Condition>) -> Self {
        let mut concerning = vec![Vec::new(); size.area()];
        for (number, condition) in conditions.iter().enumerate() {
            for (place, &cell) in condition.cells.iter().enumerate() {
                concerning[cell].push((number, place));
            }
        }
        let side = size.side();
        let region = |row: usize, column: usize| {
            regions.numbers()[row * side + column].map_or(Layout::NO_REGION, usize::from)
        };
        Self {
            layout: Layout::new(side, region),
            fault: None,
            gaps: Vec::new(),
            meanings: Vec::new(),
            prose: String::new(),
            marks: 0,
            size: *size,
            conditions,
            concerning,
        }
    }

    /// The cells that can't hold the same digit as this one. Some are listed twice.
    pub fn peers(&self, cell: usize) -> impl Iterator<Item = usize> {
        let conditions = self.conditions_on(cell).map(|(condition, _)| condition);
        let distinct = conditions.filter(|one| matches!(one.test, Test::Distinct | Test::OneOf(_)));
        distinct.flat_map(|one| one.cells.iter().copied()).filter(move |&peer| peer != cell)
    }

    /// The digits that each rule, taken alone, allows in a cell. `board` has each cell's digit, or 0.
    pub fn candidates(&self, board: &[u8], cell: usize) -> Values {
        let allowed =
            self.conditions_on(cell).map(|(one, place)| one.allows(place, board, self.size));
        allowed.fold(self.size.digits(), |all, one| all & one).collect()
    }

    pub fn breaches(&self, board: &[u8]) -> Vec<Breach> {
        let mut breaches: Vec<Breach> = Vec::new();
        for condition in self.conditions.iter().filter(|one| one.is_broken(board, self.size)) {
            let (name, figure) = self.named(condition.source);
            let cells = condition.offenders(board, self.size);
            match breaches.last_mut().filter(|last| last.name == name && last.figure == figure) {
                Some(last) => last.cells.extend(cells),
                None => breaches.push(Breach { name, figure, cells: cells.collect() }),
            }
        }
        breaches
    }

    /// The figure of the cell's cage, and the sets of digits that can still fill it.
    pub fn combinations(&self, board: &[u8], cell: usize) -> Option<(usize, Vec<Values>)> {
        self.conditions_on(cell).find_map(|(condition, _)| {
            let (Source::Rule(rule), Test::OneOf(sets)) = (condition.source, &condition.test)
            else {
                return None;
            };
            let held = condition.cells.iter().map(|&cell| board[cell]).filter(|&digit| digit != 0);
            let open = sets.iter().filter(|set| set.covers(held.clone().collect()));
            let is_cage = self.layout.figures[usize::from(rule)].takes_a_corner;
            is_cage.then(|| (rule.into(), open.map(|set| set.collect()).collect()))
        })
    }

    fn named(&self, source: Source) -> (String, Option<usize>) {
        match source {
            Source::Unit(unit) => (unit.to_string(), None),
            Source::Rule(at) => {
                (self.layout.figures[usize::from(at)].name.clone(), Some(at.into()))
            }
        }
    }

    fn conditions_on(&self, cell: usize) -> impl Iterator<Item = (&Condition, usize)> {
        self.concerning[cell].iter().map(|&(number, place)| (&self.conditions[number], place))
    }
}
