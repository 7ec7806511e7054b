//! Why a cell has one candidate or none, or a digit one place or none. The words account for all
//! else, on the board as it stands.

use super::Board;
use crate::sudoku::{
    Digits,
    variant::{Puzzle, Source, Unit},
    words,
};

impl Board {
    /// Units and rules that between them rule out all that the cell can't be, each with the digits
    /// that no earlier one rules out. `first` is among them.
    pub(super) fn ruling_out(&self, cell: usize, first: Source) -> Vec<(Source, Digits)> {
        let size = self.constraints.size;
        let mut all: Vec<(Source, Digits)> = Vec::new();
        for condition in self.constraints.on(cell) {
            let at = condition.cells.iter().position(|&own| own == cell).unwrap_or(0);
            let gone = size.digits() - condition.allows(at, &self.digits, size);
            match all.last_mut().filter(|(source, _)| *source == condition.source) {
                Some((_, earlier)) => *earlier |= gone,
                None => all.push((condition.source, gone)),
            }
        }
        let (mut chosen, mut named) = (Vec::new(), Digits::NONE);
        let widest = |named: Digits| {
            let new = all.iter().rev().map(|&(source, gone)| (source, gone - named));
            new.filter(|(_, gone)| !gone.is_empty())
                .max_by_key(|&(source, gone)| (source == first, gone.len()))
        };
        while let Some((source, gone)) = widest(named) {
            chosen.push((source, gone));
            named |= gone;
        }
        chosen
    }

    /// Such as "the cage of 7 at r1c1 rules out 7, 8 and 9, and row 1 has 2 and 5".
    pub(super) fn account(&self, puzzle: &Puzzle, cell: usize, first: Source) -> String {
        let sources = self.ruling_out(cell, first);
        let clause = |&(source, gone): &(Source, Digits)| {
            let name = puzzle.name_of(source);
            match (source, (puzzle.size.digits() - gone).single()) {
                _ if gone == puzzle.size.digits() => format!("{name} leaves no digit"),
                (_, Some(left)) if sources.len() == 1 => format!("{name} leaves only {left}"),
                (Source::Rule(_), _) => format!("{name} rules out {}", words::list(gone, "and")),
                (Source::Unit(_), _) => format!("{name} has {}", words::list(gone, "and")),
            }
        };
        words::joined(sources.iter().map(clause), "; ")
    }

    /// Such as ", as the cage of 7 at r1c1 keeps it out", for the unit's empty cells that no row,
    /// column or box keeps the digit from. It is empty if there are none.
    pub(super) fn keeping_out(&self, puzzle: &Puzzle, unit: Unit, digit: u8) -> String {
        let own = self.constraints.conditions.iter().filter(|own| own.source == Source::Unit(unit));
        let cells: Vec<usize> = own.flat_map(|own| own.cells.iter().copied()).collect();
        // The move being explained may have put the digit in the unit.
        let mut before = self.digits.to_vec();
        cells.iter().filter(|&&cell| self.digits[cell] == digit).for_each(|&cell| before[cell] = 0);
        let mut rules: Vec<Source> = Vec::new();
        for &cell in cells.iter().filter(|&&cell| self.digits[cell] == 0) {
            let refusing = self.constraints.on(cell).filter(|condition| {
                let at = condition.cells.iter().position(|&own| own == cell).unwrap_or(0);
                !condition.allows(at, &before, self.constraints.size).contains(digit)
            });
            let sources: Vec<Source> = refusing.map(|condition| condition.source).collect();
            if !sources.iter().any(|own| matches!(own, Source::Unit(_)) || rules.contains(own)) {
                rules.extend(sources.first());
            }
        }
        let names = words::list(rules.iter().map(|&rule| puzzle.name_of(rule)), "and");
        match rules.len() {
            0 => String::new(),
            1 => format!(", as {names} keeps it out"),
            _ => format!(", as {names} keep it out"),
        }
    }

    /// The filled cells that give those units and rules their say.
    pub(super) fn causes_of(&self, cell: usize, first: Source) -> Vec<usize> {
        let sources = self.ruling_out(cell, first);
        let of_source = |&(source, gone): &(Source, Digits)| {
            let cells = self
                .constraints
                .on(cell)
                .filter(move |own| own.source == source)
                .flat_map(|own| &own.cells);
            let is_a_rule = matches!(source, Source::Rule(_));
            cells.copied().filter(move |&other| {
                other != cell
                    && self.digits[other] != 0
                    && (is_a_rule || gone.contains(self.digits[other]))
            })
        };
        sources.iter().flat_map(of_source).collect()
    }
}
