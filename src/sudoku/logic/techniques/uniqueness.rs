//! Unique rectangles and loops, and BUG.
//!
//! In a deadly pattern every digit appears twice in each of its units, so it can be filled in two
//! ways or none. A puzzle with one solution must escape it: one of the extra candidates is true.

use super::{
    Candidate, Position, Rating, Step, Technique,
    collector::Collector,
    lists::{MOST_NAMED, and, or},
    position::each,
};
use crate::sudoku::{Candidates, Cell, Cells, Digit, Unit};

const LONGEST_LOOP: usize = 14;
/// Base ratings, in tenths.
const RECTANGLE_RATING: u8 = 45;
const BUG_RATING: u8 = 56;
/// The base ratings for a loop of 4, 6, 8, and 10 or more cells.
const LOOP_RATINGS: [u8; 4] = [RECTANGLE_RATING, 46, 47, 50];

/// The eliminations that follow because one of the extra candidates is true.
struct Deduction {
    /// The rest of the explanation, after "one of these must be true".
    reason: String,
    eliminated: Vec<Candidate>,
    helpers: Cells,
    /// For a naked set, the cells of its unit that are left outside it.
    outside: usize,
}

pub fn loops(position: &Position, out: &mut Collector) {
    for start in position.with_at_most(2) {
        let pair = position.candidates(start);
        let open = pair.fold(Cells::ALL, |cells, digit| cells & position.places(digit));
        extend_loop(position, pair, open, start.into(), [units_of(start), 0], &mut |cells| {
            let base = LOOP_RATINGS[(cells.len() / 2 - 2).min(LOOP_RATINGS.len() - 1)];
            // A large naked set is rated as the hidden set that it leaves.
            let effort = |one: &Deduction| one.helpers.len().min(one.outside) as u8;
            let extras: Vec<Candidate> = position.among(cells, !pair).collect();
            if out.wants(Rating(base))
                && let Some(deduction) = deduce(position, &extras)
                && out.wants(Rating(base + effort(&deduction)))
            {
                let technique = if base == RECTANGLE_RATING {
                    Technique::UniqueRectangle
                } else {
                    Technique::UniqueLoop
                };
                let premise = format!(
                    "If {} held only {}, those digits could swap and give a second solution",
                    and(cells),
                    and(pair)
                );
                let rating = Rating(base + effort(&deduction));
                let step = deduction.step(position, technique, rating, &premise, &extras);
                out.offer(step.showing(position, cells, pair));
            }
        });
    }
}

fn units_of(cell: Cell) -> u32 {
    cell.units().iter().map(|unit| 1 << unit.index()).sum()
}

/// Adds cells in two alternating colours, until each unit of the loop has one of each. `units` has
/// a bit for each unit that each colour is in.
fn extend_loop(
    position: &Position,
    pair: Candidates,
    open: Cells,
    cells: Cells,
    units: [u32; 2],
    found: &mut dyn FnMut(Cells),
) {
    let Some(unit) = Unit::all().nth((units[0] ^ units[1]).trailing_zeros() as usize) else {
        return found(cells);
    };
    let colour = (units[0] >> unit.index() & 1) as usize;
    for next in ((open - cells) & unit.cells()).filter(|&next| units_of(next) & units[colour] == 0)
    {
        let (cells, mut units) = (cells | next.into(), units);
        units[colour] |= units_of(next);
        let extras = cells.filter(|&cell| position.candidates(cell) != pair).count();
        if cells.len() <= LONGEST_LOOP && (extras <= 2 || position.digits_in(cells).len() == 3) {
            extend_loop(position, pair, open, cells, units, found);
        }
    }
}

/// BUG: but for a few extra candidates, every cell has two, and so has every digit in each unit.
pub fn bug(position: &Position) -> Option<Step> {
    let with_extras = position.empty() - position.with_at_most(2);
    let places = || Unit::all().flat_map(|unit| Digit::all().map(move |digit| (unit, digit)));
    let mut stripped = position.clone();
    // A digit with three places in a unit is extra in the only one with three candidates or more.
    let surplus = |stripped: &Position| {
        places().find_map(|(unit, digit)| {
            let places = stripped.places_in(unit, digit);
            let cell = places
                .filter(|&cell| stripped.candidates(cell).len() > 2)
                .collect::<Cells>()
                .single()?;
            (places.len() > 2).then_some(Candidate { cell, digit })
        })
    };
    if with_extras.len() > 8 {
        return None;
    }
    let mut extras = Vec::new();
    while let Some(extra) = surplus(&stripped) {
        stripped.strike(extra);
        extras.push(extra);
    }
    let is_deadly = places()
        .all(|(unit, digit)| matches!(stripped.places_in(unit, digit).len(), 0 | 2))
        && position.empty().all(|cell| stripped.candidates(cell).len() == 2);
    let deduction = is_deadly.then(|| deduce(position, &extras))??;
    let rating =
        Rating(BUG_RATING + u8::from(with_extras.len() > 1) + deduction.helpers.len() as u8);
    let premise = "If every empty cell had two candidates, and every digit two places in each row, column and box, there could not be just one solution";
    let step = deduction.step(position, Technique::Bug, rating, premise, &extras);
    Some(step.showing(position, with_extras, Candidates::NONE))
}

fn deduce(position: &Position, extras: &[Candidate]) -> Option<Deduction> {
    let cells: Cells = extras.iter().map(|extra| extra.cell).collect();
    let digits: Candidates = extras.iter().map(|extra| extra.digit).collect();
    let ordinary =
        || position.among(cells, Candidates::ALL).filter(|candidate| !extras.contains(candidate));
    let plain = |reason: String, eliminated: Vec<Candidate>| {
        eliminated.first()?;
        Some(Deduction { reason, eliminated, helpers: Cells::NONE, outside: 0 })
    };
    if cells.len() < 2 {
        return plain(String::new(), ordinary().collect());
    }
    let same_digit = digits.single().and_then(|digit| {
        plain(String::new(), each(cells.common_peers() & position.places(digit), digit).collect())
    });
    let confined = |unit: Unit| {
        let digit = (!digits)
            .find(|&digit| cells.len() == 2 && position.places_in(unit, digit) == cells)?;
        let eliminated = ordinary().filter(|candidate| candidate.digit != digit).collect();
        plain(format!(", and the other of those cells takes the {digit} of {unit}"), eliminated)
    };
    let naked =
        |size| cells.units().find_map(|unit| naked_set(position, unit, cells, digits, size));
    same_digit.or_else(|| cells.units().find_map(confined)).or_else(|| (1..=6).find_map(naked))
}

/// The extra digits act as one cell, which makes a naked set with `size` others.
fn naked_set(
    position: &Position,
    unit: Unit,
    cells: Cells,
    extra: Candidates,
    size: usize,
) -> Option<Deduction> {
    let mut found = None;
    for own in size..=size + 1 {
        position.groups(unit, size, own, &mut |helpers, digits| {
            let (rest, digits) =
                ((unit.cells() & position.empty()) - cells - helpers, digits | extra);
            let eliminated: Vec<Candidate> = position.among(rest, digits).collect();
            if (helpers & cells).is_empty() && digits.len() == size + 1 && !eliminated.is_empty() {
                let reason =
                    format!(". With {}, that uses up {} in {unit}", and(helpers), and(digits));
                found.get_or_insert(Deduction { reason, eliminated, helpers, outside: rest.len() });
            }
            found.is_some()
        });
    }
    found
}

impl Deduction {
    fn step(
        self,
        position: &Position,
        technique: Technique,
        rating: Rating,
        premise: &str,
        extras: &[Candidate],
    ) -> Step {
        let reason = format!("{premise}. To avoid that, {}{}", one_of(extras), self.reason);
        let mut step = Step::eliminating(technique, rating, reason, self.eliminated);
        step.pattern.extend(extras);
        step.showing(position, self.helpers, Candidates::ALL)
    }
}

/// For example, "r1c2 or r1c7 must be 4, 5 or 8".
fn one_of(extras: &[Candidate]) -> String {
    let cells: Cells = extras.iter().map(|extra| extra.cell).collect();
    let digits: Candidates = extras.iter().map(|extra| extra.digit).collect();
    match cells.len() {
        ..=MOST_NAMED if digits.len() <= MOST_NAMED => {
            format!("{} must be {}", or(cells), or(digits))
        }
        _ => "one of their other candidates must be true".into(),
    }
}
