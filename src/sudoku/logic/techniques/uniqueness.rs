//! Unique rectangles and loops, and BUG.
//!
//! In a deadly pattern every digit appears twice in each of its units, so it can be filled in two
//! ways or none. A puzzle with one solution must escape it: one of the extra candidates is true.
//! A cage or any other rule could tell the two ways apart, so a cell that has one is left out.

use super::{
    Board, Candidate, Capacity, Cell, Cells, Collector, Digits, MOST_NAMED, Rating, Step,
    Technique, Unit, and, each, locked, or,
};

const LONGEST_LOOP: usize = 14;
/// A BUG has no more cells with extra candidates than this.
const MOST_WITH_EXTRAS: usize = 8;
const LARGEST_NAKED_SET: usize = 6;
/// Base ratings, in tenths.
const RECTANGLE_RATING: u8 = 45;
const BUG_RATING: u8 = 56;
/// The base ratings for a loop of 4, 6, 8, and 10 or more cells.
const LOOP_RATINGS: [u8; 4] = [RECTANGLE_RATING, 46, 47, 50];

/// The eliminations that follow because one of the extra candidates is true.
struct Deduction<C: Capacity> {
    /// The rest of the explanation, after "one of these must be true".
    reason: String,
    eliminated: Vec<Candidate>,
    helpers: Cells<C>,
    /// For a naked set, the cells of its unit that are left outside it.
    outside: usize,
}

pub fn loops<C: Capacity>(board: &Board<C>, out: &mut Collector) {
    for start in board.with_at_most(2) - board.ruled {
        let pair = board.candidates(start);
        let open =
            pair.fold(board.empty() - board.ruled, |cells, digit| cells & board.places(digit));
        extend_loop(board, pair, open, start.into(), [unit_bits(board, start), 0], &mut |cells| {
            let base = LOOP_RATINGS[(cells.len() / 2 - 2).min(LOOP_RATINGS.len() - 1)];
            // A large naked set is rated as the hidden set that it leaves.
            let effort = |one: &Deduction<C>| one.helpers.len().min(one.outside) as u8;
            let extras: Vec<Candidate> = board.among(cells, Digits::ANY - pair).collect();
            if out.wants(Rating(base))
                && let Some(deduction) = deduce(board, &extras)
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
                let step = deduction.step(board, technique, rating, &premise, &extras);
                let units = cells.flat_map(|cell| board.units_of(cell));
                out.offer(step.showing(board, cells, pair).needing(units));
            }
        });
    }
}

fn unit_bits<C: Capacity>(board: &Board<C>, cell: Cell) -> u128 {
    board.units_of(cell).map(|unit| 1 << unit.index).sum()
}

/// Adds cells in two alternating colours, until each unit of the loop has one of each. `units` has
/// a bit for each unit that each colour is in.
fn extend_loop<C: Capacity>(
    board: &Board<C>,
    pair: Digits,
    open: Cells<C>,
    cells: Cells<C>,
    units: [u128; 2],
    found: &mut dyn FnMut(Cells<C>),
) {
    let Some(unit) = board.unit((units[0] ^ units[1]).trailing_zeros() as usize) else {
        return found(cells);
    };
    let colour = (units[0] >> unit.index & 1) as usize;
    for next in (open - cells) & board.cells_of(unit) {
        let (cells, own, mut units) = (cells | next.into(), unit_bits(board, next), units);
        if own & units[colour] != 0 {
            continue;
        }
        units[colour] |= own;
        let extras = cells.filter(|&cell| board.candidates(cell) != pair).count();
        if cells.len() <= LONGEST_LOOP && (extras <= 2 || board.digits_in(cells).len() == 3) {
            extend_loop(board, pair, open, cells, units, found);
        }
    }
}

/// BUG: but for a few extra candidates, every cell has two, and so has every digit in each unit.
pub fn bug<C: Capacity>(board: &Board<C>) -> Option<Step> {
    let with_extras = board.empty() - board.with_at_most(2);
    if with_extras.len() > MOST_WITH_EXTRAS || board.empty().intersects(board.ruled) {
        return None;
    }
    let places = || board.units().flat_map(|unit| board.digits().map(move |digit| (unit, digit)));
    // A digit with three places in a unit is extra in the only one with three candidates or more.
    let surplus = |stripped: &Board<C>| {
        places().find_map(|(unit, digit)| {
            let places = stripped.places_in(unit, digit);
            let crowded: Cells<C> = (places & with_extras)
                .filter(|&cell| stripped.candidates(cell).len() > 2)
                .collect();
            (places.len() > 2).then_some(Candidate { cell: crowded.single()?, digit })
        })
    };
    let (mut stripped, mut extras) = (board.clone(), Vec::new());
    while let Some(extra) = surplus(&stripped) {
        stripped.strike(extra);
        extras.push(extra);
    }
    let is_deadly = places()
        .all(|(unit, digit)| matches!(stripped.places_in(unit, digit).len(), 0 | 2))
        && board.empty().all(|cell| stripped.candidates(cell).len() == 2);
    let deduction = is_deadly.then(|| deduce(board, &extras))??;
    let rating =
        Rating(BUG_RATING + u8::from(with_extras.len() > 1) + deduction.helpers.len() as u8);
    let premise = "If every empty cell had two candidates, and every digit two places in each row, column and box, there could not be just one solution";
    let step = deduction.step(board, Technique::Bug, rating, premise, &extras);
    let units = board.units().filter(|&unit| board.cells_of(unit).intersects(board.empty()));
    Some(step.showing(board, with_extras, Digits::NONE).needing(units))
}

fn deduce<C: Capacity>(board: &Board<C>, extras: &[Candidate]) -> Option<Deduction<C>> {
    let cells: Cells<C> = extras.iter().map(|extra| extra.cell).collect();
    let digits: Digits = extras.iter().map(|extra| extra.digit).collect();
    let ordinary =
        || board.among(cells, Digits::ANY).filter(|candidate| !extras.contains(candidate));
    let plain = |reason: String, eliminated: Vec<Candidate>| {
        eliminated.first()?;
        Some(Deduction { reason, eliminated, helpers: Cells::NONE, outside: 0 })
    };
    if cells.len() < 2 {
        return plain(String::new(), ordinary().collect());
    }
    let same_digit = digits.single().and_then(|digit| {
        plain(String::new(), each(board.common_peers(cells) & board.places(digit), digit).collect())
    });
    let confined = |unit: Unit| {
        let digit = (board.digits() - digits)
            .find(|&digit| cells.len() == 2 && board.places_in(unit, digit) == cells)?;
        let eliminated = ordinary().filter(|candidate| candidate.digit != digit).collect();
        plain(format!(", and the other of those cells takes the {digit} of {unit}"), eliminated)
    };
    let naked = |size| {
        board.units_holding(cells).find_map(|unit| naked_set(board, unit, cells, digits, size))
    };
    same_digit
        .or_else(|| board.units_holding(cells).find_map(confined))
        .or_else(|| (1..=LARGEST_NAKED_SET).find_map(naked))
}

/// The extra digits act as one cell, which makes a naked set with `size` others.
fn naked_set<C: Capacity>(
    board: &Board<C>,
    unit: Unit,
    cells: Cells<C>,
    extra: Digits,
    size: usize,
) -> Option<Deduction<C>> {
    let mut found = None;
    for own in size..=size + 1 {
        locked::groups(board, unit, size, own, &mut |helpers, digits| {
            let (rest, digits) =
                ((board.cells_of(unit) & board.empty()) - cells - helpers, digits | extra);
            let eliminated: Vec<Candidate> = board.among(rest, digits).collect();
            if !helpers.intersects(cells) && digits.len() == size + 1 && !eliminated.is_empty() {
                let reason =
                    format!(". With {}, that uses up {} in {unit}", and(helpers), and(digits));
                found.get_or_insert(Deduction { reason, eliminated, helpers, outside: rest.len() });
            }
            found.is_some()
        });
    }
    found
}

impl<C: Capacity> Deduction<C> {
    fn step(
        self,
        board: &Board<C>,
        technique: Technique,
        rating: Rating,
        premise: &str,
        extras: &[Candidate],
    ) -> Step {
        let reason = format!("{premise}. To avoid that, {}{}", one_of::<C>(extras), self.reason);
        let mut step = Step::eliminating(technique, rating, reason, self.eliminated);
        step.pattern.extend(extras);
        step.showing(board, self.helpers, Digits::ANY)
    }
}

/// For example, "r1c2 or r1c7 must be 4, 5 or 8".
fn one_of<C: Capacity>(extras: &[Candidate]) -> String {
    let cells: Cells<C> = extras.iter().map(|extra| extra.cell).collect();
    let digits: Digits = extras.iter().map(|extra| extra.digit).collect();
    match cells.len() {
        ..=MOST_NAMED if digits.len() <= MOST_NAMED => {
            format!("{} must be {}", or(cells), or(digits))
        }
        _ => "one of their other candidates must be true".into(),
    }
}
