//! Almost locked sets: N cells of a unit with N + 1 digits between them. If one digit goes, the set
//! holds all the rest.

use super::{
    Board, ByDigit, Candidate, Capacity, Cells, Collector, Digits, Rating, Step, Technique, and,
    each, subsets,
};

const XZ: Rating = Rating(66);
const XY_WING: Rating = Rating(72);

struct Als<C: Capacity> {
    cells: Cells<C>,
    digits: Digits,
    /// For each digit, its places in the set, and its places outside the set that see them all.
    places: ByDigit<C, Cells<C>>,
    seeing: ByDigit<C, Cells<C>>,
}

impl<C: Capacity> Als<C> {
    /// The restricted common digits: both sets have them, but only one can hold each.
    fn restricted_commons(&self, other: &Self) -> Digits {
        (self.digits & other.digits)
            .filter(|&digit| self.seeing[digit].covers(other.places[digit]))
            .collect()
    }

    /// What is eliminated if each of these digits is in this set or in the other.
    fn eliminations(&self, other: &Self, digits: Digits) -> Vec<Candidate> {
        digits.flat_map(|digit| each(self.seeing[digit] & other.seeing[digit], digit)).collect()
    }

    fn describe(&self, name: char) -> String {
        format!("Set {name} is {}, with {}.", and(self.cells), and(self.digits))
    }
}

/// Every almost locked set, the smallest first.
fn sets<C: Capacity>(board: &Board<C>) -> Vec<Als<C>> {
    let groups = board.units().flat_map(|unit| subsets(board.cells_of(unit) & board.empty()));
    let mut groups: Vec<Cells<C>> =
        groups.filter(|&cells| board.digits_in(cells).len() == cells.len() + 1).collect();
    groups.sort_by_key(|cells| (cells.len(), cells.sorting_key()));
    groups.dedup();
    let set = |cells: Cells<C>| {
        let (places, seeing) = Default::default();
        let mut set = Als { cells, digits: board.digits_in(cells), places, seeing };
        for digit in set.digits {
            set.places[digit] = board.places(digit) & cells;
            set.seeing[digit] = board.common_peers(set.places[digit]) & board.places(digit);
        }
        set
    };
    groups.into_iter().map(set).collect()
}

pub fn xz<C: Capacity>(board: &Board<C>, out: &mut Collector) {
    let sets = sets(board);
    let pairs =
        (0..sets.len()).flat_map(|larger| (0..larger).map(move |smaller| (smaller, larger)));
    out.offer_in_turn(pairs.filter_map(|(a, b)| xz_of(board, &sets[a], &sets[b])));
}

fn xz_of<C: Capacity>(board: &Board<C>, a: &Als<C>, b: &Als<C>) -> Option<Step> {
    let shared = a.restricted_commons(b);
    let eliminated = match shared.len() {
        0 => return None,
        1 => a.eliminations(b, (a.digits & b.digits) - shared),
        _ => [
            a.eliminations(b, shared),
            a.eliminations(a, a.digits - shared),
            b.eliminations(b, b.digits - shared),
        ]
        .concat(),
    };
    eliminated.first()?;
    let why = match shared.single() {
        Some(joint) => {
            let lost = and(eliminated.iter().map(|one| one.digit).collect::<Digits>());
            format!(
                "Their {joint}s all see each other, so one set has no {joint}, and must hold all its other digits, {lost} included"
            )
        }
        None => format!(
            "Only one set can have each of {}, so they have one each, and both hold all their other digits",
            and(shared)
        ),
    };
    let reason =
        format!("{} {} Each has just one digit to spare. {why}", a.describe('A'), b.describe('B'));
    let step = Step::eliminating(Technique::AlsXz, XZ, reason, eliminated);
    Some(step.showing_sets(board, &[a.cells, b.cells]))
}

pub fn xy_wings<C: Capacity>(board: &Board<C>, out: &mut Collector) {
    let sets = sets(board);
    for pivot in &sets {
        let joints = |wing| pivot.restricted_commons(wing).map(move |joint| (wing, joint));
        let joined: Vec<(&Als<C>, u8)> = sets.iter().flat_map(joints).collect();
        let pairs =
            (0..joined.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        out.offer_in_turn(pairs.filter_map(|(a, b)| xy_wing(board, pivot, joined[a], joined[b])));
        if out.has_enough() {
            return;
        }
    }
}

fn xy_wing<C: Capacity>(
    board: &Board<C>,
    pivot: &Als<C>,
    (a, x): (&Als<C>, u8),
    (b, y): (&Als<C>, u8),
) -> Option<Step> {
    let is_within = a.cells.covers(b.cells) || b.cells.covers(a.cells);
    let common = (a.digits & b.digits) - Digits::only(x) - Digits::only(y);
    let eliminated = (x != y && !is_within).then(|| a.eliminations(b, common))?;
    eliminated.first()?;
    let lost = and(eliminated.iter().map(|one| one.digit).collect::<Digits>());
    let reason = format!(
        "{} {} {} Each has just one digit to spare, so C holds {x} or {y}. If {x}, A has no {x}. \
         If {y}, B has no {y}. Either way A or B holds all its other digits, {lost} included",
        a.describe('A'),
        b.describe('B'),
        pivot.describe('C'),
    );
    let step = Step::eliminating(Technique::AlsXyWing, XY_WING, reason, eliminated);
    Some(step.showing_sets(board, &[a.cells, b.cells, pivot.cells]))
}
