//! Pointing, claiming, subsets and fish, which are one idea.
//!
//! Some cells or units must take N digits between them: the base. Its candidates all lie in N
//! others, the cover, which therefore have no room for any candidate outside the base.

use super::{
    Candidate, Position, Rating, Step, Technique,
    collector::Collector,
    pattern::{Pattern, PatternKind, Selection},
};
use crate::sudoku::{Candidates, Cell, Cells, Digit, Unit};

#[derive(Clone, Copy)]
pub struct Locked {
    base: Selection,
    cover: Selection,
    /// The first unit of the base, or for a naked set of the cover.
    unit: Unit,
}

impl Locked {
    pub fn pattern(&self, position: &Position, kind: PatternKind) -> Pattern {
        let (base, cover, digits) = (self.base.0, self.cover.0, self.base.1 & self.cover.1);
        let cells = position.among(base & cover, digits).map(|candidate| candidate.cell).collect();
        Pattern { kind, unit: self.unit, core: (cells, digits), base, cover }
    }

    pub fn eliminations<'a>(
        &self,
        position: &'a Position,
    ) -> impl Iterator<Item = Candidate> + use<'a> {
        outside(position, self.cover, self.base)
    }

    /// The candidates of an earlier position that had to go for the pattern to appear.
    pub fn preconditions<'a>(
        &self,
        earlier: &'a Position,
    ) -> impl Iterator<Item = Candidate> + use<'a> {
        outside(earlier, self.base, self.cover)
    }
}

fn outside(
    position: &Position,
    (cells, digits): Selection,
    (other_cells, other_digits): Selection,
) -> impl Iterator<Item = Candidate> {
    position
        .among(cells - other_cells, digits)
        .chain(position.among(cells & other_cells, digits - other_digits))
}

type Stop<'a> = &'a mut dyn FnMut(&Locked) -> bool;

/// Calls `stop` with each pattern of a kind, until it returns true.
pub fn visit(position: &Position, kind: PatternKind, stop: Stop) -> bool {
    match kind {
        PatternKind::Pointing | PatternKind::Claiming => {
            let mut units =
                Unit::boxes_first().filter(|unit| unit.is_box() == (kind == PatternKind::Pointing));
            units.any(|unit| {
                Digit::all().any(|digit| {
                    let places = position.places_in(unit, digit);
                    let crossing =
                        places.units().find(|&other| other != unit && places.single().is_none());
                    let [base, cover] =
                        [unit, crossing.unwrap_or(unit)].map(|unit| (unit.cells(), digit.into()));
                    crossing.is_some() && stop(&Locked { base, cover, unit })
                })
            })
        }
        PatternKind::Naked(size) => Unit::boxes_first().any(|unit| {
            position.groups(unit, size, size, &mut |cells, digits| {
                let (base, cover) = ((cells, Candidates::ALL), (unit.cells(), digits));
                stop(&Locked { base, cover, unit })
            })
        }),
        PatternKind::Hidden(size) => Unit::boxes_first().any(|unit| {
            let mut items = [(0, 0); 9];
            for digit in Digit::all() {
                items[digit.index()] = (1 << digit.index(), position.places_in(unit, digit).bits());
            }
            choose(items, size, size, &mut |digits, cells| {
                let base = (unit.cells(), (digits as u16).into());
                stop(&Locked { base, cover: (cells.into(), Candidates::ALL), unit })
            })
        }),
        PatternKind::Fish(size) => [(1, 0), (0, 1)].into_iter().any(|(along, across)| {
            Digit::all().any(|digit| {
                let mut items = [(0, 0); 9];
                for cell in position.places(digit) {
                    let (line, crossing) = (cell.units()[along], cell.units()[across]);
                    items[line.index() % 9].0 = line.cells().bits();
                    items[line.index() % 9].1 |= 1 << crossing.index();
                }
                choose(items, size, size, &mut |lines, crossings| {
                    let lines = Cells::from(lines);
                    let crossings = Unit::all().filter(|unit| crossings >> unit.index() & 1 == 1);
                    let cover =
                        (crossings.fold(Cells::NONE, |all, unit| all | unit.cells()), digit.into());
                    let unit = lines.first().unwrap_or(Cell::FIRST).units()[along];
                    stop(&Locked { base: (lines, digit.into()), cover, unit })
                })
            })
        }),
    }
}

impl Position {
    /// Calls `stop` with each set of `size` cells in a unit that has `digits` digits in all.
    pub fn groups(
        &self,
        unit: Unit,
        size: usize,
        digits: usize,
        stop: &mut dyn FnMut(Cells, Candidates) -> bool,
    ) -> bool {
        let mut items = [(0, 0); 9];
        for (item, cell) in items.iter_mut().zip(unit.cells() & self.empty()) {
            *item = (Cells::from(cell).bits(), self.candidates(cell).bits().into());
        }
        choose(items, size, digits, &mut |cells, digits| stop(cells.into(), (digits as u16).into()))
    }
}

/// A cell, a digit or a line, and its options, both as bits. A cell's options are its digits.
type Item = (u128, u128);

/// Picks `count` items, each with two or more options, that have `options` options in all.
#[inline]
fn choose(
    mut items: [Item; 9],
    count: usize,
    options: usize,
    stop: &mut dyn FnMut(u128, u128) -> bool,
) -> bool {
    let mut fitting = 0;
    for item @ (_, own) in items {
        items[fitting] = item;
        fitting += usize::from(!has_at_most(own, 1) & has_at_most(own, options));
    }
    fitting >= count && extend(&items[..fitting], count, options, (0, 0), stop)
}

#[inline]
fn has_at_most(bits: u128, count: usize) -> bool {
    (0..count).fold(bits, |bits, _| bits & bits.wrapping_sub(1)) == 0
}

fn extend(
    items: &[Item],
    left: usize,
    options: usize,
    so_far: Item,
    stop: &mut dyn FnMut(u128, u128) -> bool,
) -> bool {
    if left == 0 {
        return so_far.1.count_ones() as usize == options && stop(so_far.0, so_far.1);
    }
    items.iter().enumerate().any(|(at, &(name, own))| {
        let with = (so_far.0 | name, so_far.1 | own);
        has_at_most(with.1, options) && extend(&items[at + 1..], left - 1, options, with, stop)
    })
}

pub fn find(position: &Position, kind: PatternKind, out: &mut Collector) {
    offer(position, kind, out, |locked, eliminated| {
        let (technique, rating) = match kind {
            PatternKind::Pointing => (Technique::Pointing, 26),
            PatternKind::Claiming => (Technique::Claiming, 28),
            PatternKind::Naked(2) => (Technique::NakedPair, 30),
            PatternKind::Fish(2) => (Technique::XWing, 32),
            PatternKind::Hidden(2) => (Technique::HiddenPair, 34),
            PatternKind::Naked(3) => (Technique::NakedTriple, 36),
            PatternKind::Fish(3) => (Technique::Swordfish, 38),
            PatternKind::Hidden(3) => (Technique::HiddenTriple, 40),
            PatternKind::Naked(_) => (Technique::NakedQuad, 50),
            PatternKind::Fish(_) => (Technique::Jellyfish, 52),
            PatternKind::Hidden(_) => (Technique::HiddenQuad, 54),
        };
        let reason = locked.pattern(position, kind).reason();
        Some(Step::eliminating(technique, Rating(rating), reason, eliminated))
    })
}

/// Finds a pattern that at once leaves a hidden single, in the same kind of unit as its own.
pub fn direct(position: &Position, kind: PatternKind, out: &mut Collector) {
    offer(position, kind, out, |locked, eliminated| {
        let (unit, placed) = eliminated.iter().find_map(|&Candidate { cell, digit }| {
            let unit = cell.units()[locked.unit.kind_index()];
            let cell = (position.places_in(unit, digit) - locked.cover.0).single()?;
            Some((unit, Candidate { cell, digit }))
        })?;
        let (technique, rating) = match kind {
            PatternKind::Pointing => (Technique::DirectPointing, 17),
            PatternKind::Claiming => (Technique::DirectClaiming, 19),
            PatternKind::Hidden(2) => (Technique::DirectHiddenPair, 20),
            _ => (Technique::DirectHiddenTriple, 25),
        };
        let reason = format!(
            "{}. That leaves one place for {} in {unit}",
            locked.pattern(position, kind).reason(),
            placed.digit
        );
        Some(Step::placing(technique, Rating(rating), reason, placed))
    })
}

fn offer(
    position: &Position,
    kind: PatternKind,
    out: &mut Collector,
    step: impl Fn(&Locked, Vec<Candidate>) -> Option<Step>,
) {
    visit(position, kind, &mut |locked| {
        let eliminated: Vec<Candidate> = locked.eliminations(position).collect();
        if let Some(step) = (!eliminated.is_empty()).then(|| step(locked, eliminated)).flatten() {
            let (cells, digits) = locked.pattern(position, kind).core;
            let unit = Some(locked.unit).filter(|_| !matches!(kind, PatternKind::Fish(_)));
            out.offer(Step { unit, ..step.showing(position, cells, digits) });
        }
        out.has_enough()
    });
}
