//! Almost locked sets: N cells of a unit with N + 1 digits between them. If one digit goes, the set
//! holds all the rest.

use super::subsets;
use crate::sudoku::{
    Candidates, Cells, Digit, Unit,
    logic::{Candidate, Position, Rating, Step, Technique, collector::Collector, lists::and},
};

const XZ: Rating = Rating(66);
const XY_WING: Rating = Rating(72);

struct Als {
    cells: Cells,
    digits: Candidates,
    /// For each digit, its places in the set, and its places outside the set that see them all.
    places: [Cells; 9],
    seeing: [Cells; 9],
}

impl Als {
    /// The restricted common digits: both sets have them, but only one can hold each.
    fn restricted_commons(&self, other: &Self) -> Candidates {
        let is_shared =
            |digit: &Digit| (other.places[digit.index()] - self.seeing[digit.index()]).is_empty();
        (self.digits & other.digits).filter(is_shared).collect()
    }

    /// What is eliminated if each of these digits is in this set or in the other.
    fn eliminations(&self, other: &Self, digits: Candidates) -> Vec<Candidate> {
        let cells = |digit: Digit| self.seeing[digit.index()] & other.seeing[digit.index()];
        digits.flat_map(|digit| cells(digit).map(move |cell| Candidate { cell, digit })).collect()
    }

    fn describe(&self, name: char) -> String {
        format!("Set {name} is {}, with {}.", and(self.cells), and(self.digits))
    }
}

/// Every almost locked set, the smallest first.
fn sets(position: &Position) -> Vec<Als> {
    let groups = Unit::all().flat_map(|unit| subsets(unit.cells() & position.empty()));
    let mut groups: Vec<Cells> =
        groups.filter(|&cells| position.digits_in(cells).len() == cells.len() + 1).collect();
    groups.sort_by_key(|cells| (cells.len(), cells.bits()));
    groups.dedup();
    let set = |cells: Cells| {
        let (mut places, mut seeing) = ([Cells::NONE; 9], [Cells::NONE; 9]);
        let digits = position.digits_in(cells);
        for digit in digits {
            places[digit.index()] = position.places(digit) & cells;
            seeing[digit.index()] = places[digit.index()].common_peers() & position.places(digit);
        }
        Als { cells, digits, places, seeing }
    };
    groups.into_iter().map(set).collect()
}

pub fn xz(position: &Position, out: &mut Collector) {
    let sets = sets(position);
    let pairs =
        (0..sets.len()).flat_map(|larger| (0..larger).map(move |smaller| (smaller, larger)));
    out.offer_in_turn(pairs.filter_map(|(a, b)| xz_of(position, &sets[a], &sets[b])));
}

fn xz_of(position: &Position, a: &Als, b: &Als) -> Option<Step> {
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
            let lost = and(eliminated.iter().map(|one| one.digit).collect::<Candidates>());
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
    Some(step.showing_sets(position, &[a.cells, b.cells]))
}

pub fn xy_wings(position: &Position, out: &mut Collector) {
    let sets = sets(position);
    for pivot in &sets {
        let joints = |wing| pivot.restricted_commons(wing).map(move |joint| (wing, joint));
        let joined: Vec<(&Als, Digit)> = sets.iter().flat_map(joints).collect();
        let pairs =
            (0..joined.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        out.offer_in_turn(
            pairs.filter_map(|(a, b)| xy_wing(position, pivot, joined[a], joined[b])),
        );
        if out.has_enough() {
            return;
        }
    }
}

fn xy_wing(
    position: &Position,
    pivot: &Als,
    (a, x): (&Als, Digit),
    (b, y): (&Als, Digit),
) -> Option<Step> {
    let is_within = (a.cells - b.cells).is_empty() || (b.cells - a.cells).is_empty();
    let common = (a.digits & b.digits) - x.into() - y.into();
    let eliminated = (x != y && !is_within).then(|| a.eliminations(b, common))?;
    eliminated.first()?;
    let lost = and(eliminated.iter().map(|one| one.digit).collect::<Candidates>());
    let reason = format!(
        "{} {} {} Each has just one digit to spare, so C holds {x} or {y}. If {x}, A has no {x}. \
         If {y}, B has no {y}. Either way A or B holds all its other digits, {lost} included",
        a.describe('A'),
        b.describe('B'),
        pivot.describe('C'),
    );
    let step = Step::eliminating(Technique::AlsXyWing, XY_WING, reason, eliminated);
    Some(step.showing_sets(position, &[a.cells, b.cells, pivot.cells]))
}
