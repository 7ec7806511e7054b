//! The arithmetic of the rule of 45.
//!
//! Whole units have a known total: 45 each, in a 9×9. Take away some cages. The cells of the area
//! that are left are *innies*, and the cells by which those cages stick out are *outies*. So the
//! innies less the outies have a known sum.

use super::{Board, Capacity, Cells, Focus, Source, and};
use crate::sudoku::{
    logic::geometry::{Area, CageSum},
    words::{self, joined},
};

/// More cages than this are counted, and their sums aren't written out.
const MOST_ADDED: usize = 12;

#[derive(Clone, Copy)]
pub struct Equation<'a, C: Capacity> {
    pub area: &'a Area<C>,
    /// The cells of the cages that are taken away.
    caged: Cells<C>,
    /// These two have only empty cells.
    pub innies: Cells<C>,
    pub outies: Cells<C>,
}

impl<'a, C: Capacity> Equation<'a, C> {
    /// Each area's equations that have from one to `most` empty cells, the smallest areas first.
    pub fn all(board: &'a Board<C>, most: usize) -> impl Iterator<Item = Self> {
        board.areas.iter().filter(|area| !area.cages.is_empty()).flat_map(move |area| {
            let all_caged = area.cages.iter().fold(Cells::NONE, |all, cage| all | cage.cells);
            let innies = (area.cells - all_caged) & board.empty();
            let mut found = Vec::new();
            let start = Self { area, caged: Cells::NONE, innies, outies: Cells::NONE };
            start.choose(board, &area.cages, most, &mut found);
            found
        })
    }

    /// Takes each cage away or leaves it, in every way that keeps to `most` empty cells.
    fn choose(
        mut self,
        board: &Board<C>,
        mut cages: &[CageSum<C>],
        most: usize,
        found: &mut Vec<Self>,
    ) {
        while let Some((cage, rest)) = cages.split_first() {
            let empty = cage.cells & board.empty();
            let (inside, outside) = (empty & self.area.cells, empty - self.area.cells);
            let taken =
                Self { caged: self.caged | cage.cells, outies: self.outies | outside, ..self };
            if self.area.cells.covers(cage.cells) || !inside.is_empty() && outside.is_empty() {
                self = taken;
            } else if !inside.is_empty() {
                let left = Self { innies: self.innies | inside, ..self };
                for way in [left, taken].into_iter().filter(|way| way.cells().len() <= most) {
                    way.choose(board, rest, most, found);
                }
                return;
            }
            cages = rest;
        }
        if (1..=most).contains(&self.cells().len()) && !self.caged.is_empty() {
            found.push(self);
        }
    }

    pub fn cells(&self) -> Cells<C> {
        self.innies | self.outies
    }

    pub fn is_mixed(&self) -> bool {
        !self.innies.is_empty() && !self.outies.is_empty()
    }

    /// How many digits on the board the arithmetic has to count.
    pub fn digits_counted(&self, board: &Board<C>) -> usize {
        self.filled(board).iter().map(|cells| cells.len()).sum()
    }

    /// The sum of the empty innies, less that of the empty outies.
    pub fn difference(&self, board: &Board<C>) -> i32 {
        self.terms(board).iter().sum()
    }

    /// The cage that the outies are all in, if its empty cells inside the area are the other part.
    pub fn split_cage(&self, board: &Board<C>) -> Option<&CageSum<C>> {
        let cage = self.cages().find(|cage| cage.cells.covers(self.outies))?;
        let inside = cage.cells & self.area.cells & board.empty();
        (self.innies.is_empty() && self.outies.len() > 1 && inside.len() > 1).then_some(cage)
    }

    pub fn focus(&self) -> Focus {
        Focus { name: self.area.name(), cells: self.area.cells.collect() }
    }

    pub fn uses(&self, board: &Board<C>) -> Vec<Source> {
        let units = self.area.units.iter().map(|&unit| board.source_of(unit));
        units.chain(self.cages().map(|cage| Source::Rule(cage.rule))).collect()
    }

    fn cages(&self) -> impl Iterator<Item = &CageSum<C>> + Clone {
        self.area.cages.iter().filter(|cage| self.caged.covers(cage.cells))
    }

    /// The filled innies, and the filled outies.
    fn filled(&self, board: &Board<C>) -> [Cells<C>; 2] {
        [self.area.cells - self.caged, self.caged - self.area.cells]
            .map(|cells| cells - board.empty())
    }

    /// The area's total, less the cages, less the filled innies, plus the filled outies.
    fn terms(&self, board: &Board<C>) -> [i32; 4] {
        let [innies, outies] = self.filled(board).map(|cells| sum_held(board, cells));
        let cages: i32 = self.cages().map(|cage| cage.sum).sum();
        [self.area.units.len() as i32 * board.size.total(), -cages, -innies, outies]
    }

    /// The arithmetic, up to the sum of the empty cells, without the last full stop.
    pub fn in_words(&self, board: &Board<C>) -> String {
        if let Some(cage) = self.split_cage(board) {
            return self.split_in_words(board, cage);
        }
        let ([total, cages, innies, outies], premises) =
            (self.terms(board), self.premises_in_words(board));
        let (inside, outside) = (and(self.innies), and(self.outies));
        let sticks = if self.outies.len() == 1 { "sticks" } else { "stick" };
        match self.difference(board) {
            _ if self.outies.is_empty() => {
                format!(
                    "{premises}. That leaves {} for {inside}",
                    arithmetic(&[total, cages, innies, outies])
                )
            }
            _ if self.innies.is_empty() => {
                let sum = arithmetic(&[-cages, -total, -outies, -innies]);
                let also = if outies == 0 { "" } else { " also" };
                format!("{premises}. That leaves {sum} for {outside}, which{also} {sticks} out")
            }
            difference => {
                let [inside, outside] =
                    [self.innies, self.outies].map(|cells| joined(cells, " + "));
                let (sum, more, less) = match difference {
                    0.. => (arithmetic(&[total, cages, innies, outies]), inside, outside),
                    _ => (arithmetic(&[-cages, -total, -outies, -innies]), outside, inside),
                };
                match difference.abs() {
                    0 => format!("{premises}. As {sum}, {more} equals {less}"),
                    gap => format!("{premises}. As {sum}, {more} is {gap} more than {less}"),
                }
            }
        }
    }

    /// Finds the sum of the cage's part inside the area, and from that the sum of its other part.
    fn split_in_words(&self, board: &Board<C>, cage: &CageSum<C>) -> String {
        let innies = cage.cells & self.area.cells & board.empty();
        let part = Self { caged: self.caged - cage.cells, innies, outies: Cells::NONE, ..*self };
        let rest = arithmetic(&[cage.sum, -part.difference(board), -sum_held(board, cage.cells)]);
        let (name, outies) = (board.name_of(Source::Rule(cage.rule)), and(self.outies));
        let holds = match cage.cells - board.empty() {
            none if none.is_empty() => String::new(),
            filled => format!(", which already has {}", and(filled.map(|cell| board.held(cell)))),
        };
        format!(
            "{}. They are in {name}{holds}, and that leaves {rest} for {outies}",
            part.in_words(board)
        )
    }

    /// Such as "Row 1 totals 45. The cages inside it total 10+12+15 = 37".
    fn premises_in_words(&self, board: &Board<C>) -> String {
        let (area, count) = (words::capitalised(&self.area.name()), self.area.units.len());
        let ([total, cages, ..], each) = (self.terms(board), board.size.total());
        let (mut text, it) = match count {
            1 => (format!("{area} totals {total}"), "it"),
            _ => (format!("{area} total {count} × {each} = {total}"), "them"),
        };
        let (inside, crossing): (Vec<&CageSum<C>>, Vec<&CageSum<C>>) =
            self.cages().partition(|cage| self.area.cells.covers(cage.cells));
        let sums: Vec<i32> = inside.iter().chain(&crossing).map(|cage| cage.sum).collect();
        let crossing: Vec<String> =
            crossing.iter().map(|cage| board.name_of(Source::Rule(cage.rule))).collect();
        let with_crossing = |inside: String| and([inside].iter().chain(&crossing));
        let which = match inside.len() {
            0 => words::capitalised(&and(&crossing)),
            _ if !crossing.is_empty() && self.caged.covers(self.area.cells) => {
                format!("The cages that cover {it}")
            }
            1 => with_crossing(format!("The cage inside {it}")),
            _ => with_crossing(format!("The cages inside {it}")),
        };
        text += &match sums.len() {
            0 => String::new(),
            1 => format!(". {which} totals {}", -cages),
            2..=MOST_ADDED => format!(". {which} total {} = {}", joined(sums, "+"), -cages),
            _ => format!(". {which} total {}", -cages),
        };
        let verbs = [["is also inside", "are also inside"], ["sticks out", "stick out"]];
        for (cells, [of_one, of_several]) in self.filled(board).into_iter().zip(verbs) {
            let digits = joined(cells.map(|cell| board.held(cell)), "+");
            text += &match cells.len() {
                0 => String::new(),
                1 => format!(". The {digits} in {} {of_one}", and(cells)),
                _ => format!(". The digits {digits} = {} {of_several}", sum_held(board, cells)),
            };
        }
        text
    }
}

fn sum_held<C: Capacity>(board: &Board<C>, cells: Cells<C>) -> i32 {
    cells.map(|cell| i32::from(board.held(cell))).sum()
}

/// Such as "45 + 3 − 37 = 11". What is added comes first, and a term of 0 is left out.
pub fn arithmetic(terms: &[i32]) -> String {
    let mut terms = terms.to_vec();
    terms.sort_by_key(|&term| term <= 0);
    let signed = |&term: &i32| format!(" {} {}", if term < 0 { '−' } else { '+' }, term.abs());
    let later: String = terms[1..].iter().filter(|&&term| term != 0).map(signed).collect();
    match later.is_empty() {
        true => terms[0].to_string(),
        false => format!("{}{later} = {}", terms[0], terms.iter().sum::<i32>()),
    }
}
