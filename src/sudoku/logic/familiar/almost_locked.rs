//! Almost locked sets: N cells of a unit with N + 1 digits between them. If one digit goes, the set
//! holds all the rest.

use super::subsets;
use crate::sudoku::{
    Candidates, Cells, Digit, Unit,
    logic::{Candidate, Position, Rating, Step, Technique, finds::Finds, step::and},
};

const XZ: Rating = Rating(66);
const XY_WING: Rating = Rating(72);

struct Set {
    cells: Cells,
    digits: Candidates,
    /// By digit: its places in the set, and its places outside that see them all.
    places: [Cells; 9],
    rivals: [Cells; 9],
}

impl Set {
    /// The digits that can be in only one of the two sets.
    fn shared_with(&self, other: &Self) -> Candidates {
        let is_shared =
            |digit: &Digit| (other.places[digit.index()] - self.rivals[digit.index()]).is_empty();
        (self.digits & other.digits).filter(is_shared).collect()
    }

    /// What is ruled out if each of these digits is in this set or in the other.
    fn struck_with(&self, other: &Self, digits: Candidates) -> Vec<Candidate> {
        let cells = |digit: Digit| self.rivals[digit.index()] & other.rivals[digit.index()];
        digits.flat_map(|digit| cells(digit).map(move |cell| Candidate { cell, digit })).collect()
    }

    fn told(&self, name: char) -> String {
        format!("Set {name} is {}, with {}.", and(self.cells), and(self.digits))
    }
}

/// The smallest first.
fn sets(position: &Position) -> Vec<Set> {
    let groups = Unit::all().flat_map(|unit| subsets(unit.cells() & position.empty()));
    let mut groups: Vec<Cells> =
        groups.filter(|&cells| position.digits_in(cells).len() == cells.len() + 1).collect();
    groups.sort_by_key(|cells| (cells.len(), cells.bits()));
    groups.dedup();
    let set = |cells: Cells| {
        let (mut places, mut rivals) = ([Cells::NONE; 9], [Cells::NONE; 9]);
        let digits = position.digits_in(cells);
        for digit in digits {
            places[digit.index()] = position.places(digit) & cells;
            rivals[digit.index()] = places[digit.index()].common_peers() & position.places(digit);
        }
        Set { cells, digits, places, rivals }
    };
    groups.into_iter().map(set).collect()
}

pub fn xz(position: &Position, finds: &mut Finds) {
    let sets = sets(position);
    let pairs =
        (0..sets.len()).flat_map(|larger| (0..larger).map(move |smaller| (smaller, larger)));
    finds.offer_in_turn(pairs.filter_map(|(a, b)| xz_of(position, &sets[a], &sets[b])));
}

fn xz_of(position: &Position, a: &Set, b: &Set) -> Option<Step> {
    let shared = a.shared_with(b);
    let struck = match shared.len() {
        0 => return None,
        1 => a.struck_with(b, (a.digits & b.digits) - shared),
        _ => [
            a.struck_with(b, shared),
            a.struck_with(a, a.digits - shared),
            b.struck_with(b, b.digits - shared),
        ]
        .concat(),
    };
    struck.first()?;
    let why = match shared.single() {
        Some(joint) => {
            let lost = and(struck.iter().map(|one| one.digit).collect::<Candidates>());
            format!(
                "Their {joint}s all see each other, so one set has no {joint}, and must hold all its other digits, {lost} included"
            )
        }
        None => format!(
            "Only one set can have each of {}, so they have one each, and both hold all their other digits",
            and(shared)
        ),
    };
    let reason = format!("{} {} Each has just one digit to spare. {why}", a.told('A'), b.told('B'));
    Some(
        Step::striking(Technique::AlsXz, XZ, reason, struck)
            .showing_sets(position, &[a.cells, b.cells]),
    )
}

pub fn xy_wings(position: &Position, finds: &mut Finds) {
    let sets = sets(position);
    for pivot in &sets {
        let joined =
            sets.iter().flat_map(|wing| pivot.shared_with(wing).map(move |joint| (wing, joint)));
        let joined: Vec<(&Set, Digit)> = joined.collect();
        let pairs =
            (0..joined.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        finds.offer_in_turn(
            pairs.filter_map(|(a, b)| xy_wing(position, pivot, joined[a], joined[b])),
        );
        if finds.is_content() {
            return;
        }
    }
}

fn xy_wing(
    position: &Position,
    pivot: &Set,
    (a, x): (&Set, Digit),
    (b, y): (&Set, Digit),
) -> Option<Step> {
    let is_within = (a.cells - b.cells).is_empty() || (b.cells - a.cells).is_empty();
    let common = (a.digits & b.digits) - x.into() - y.into();
    let struck = (x != y && !is_within).then(|| a.struck_with(b, common))?;
    struck.first()?;
    let lost = and(struck.iter().map(|one| one.digit).collect::<Candidates>());
    let reason = format!(
        "{} {} {} Each has just one digit to spare, so C holds {x} or {y}. If {x}, A has no {x}. \
         If {y}, B has no {y}. Either way A or B holds all its other digits, {lost} included",
        a.told('A'),
        b.told('B'),
        pivot.told('C'),
    );
    let step = Step::striking(Technique::AlsXyWing, XY_WING, reason, struck);
    Some(step.showing_sets(position, &[a.cells, b.cells, pivot.cells]))
}
