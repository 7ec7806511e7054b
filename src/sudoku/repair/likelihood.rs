//! Which repair most likely undoes the slip that was made.
//!
//! A repair's weight is how often people make that slip, times how much the mended puzzle looks
//! like a published one.

use std::cmp::Reverse;

use super::{Edit, Repair};
use crate::sudoku::{Cell, Cells, Digit, Grid, Symmetry};

/// How many different cells head the list.
const LEADERS: usize = 3;
/// Digits that are taken for each other in print or handwriting.
const LOOK_ALIKE: [[u8; 2]; 9] =
    [[1, 7], [3, 8], [5, 6], [6, 8], [8, 9], [6, 9], [4, 9], [3, 5], [2, 7]];

// The weights of the slips.
const MISSING_CLUE: u64 = 30;
const WRONG_DIGIT: u64 = 20;
const PER_CONFUSION: u64 = 4;
const WRONG_COLUMN: u64 = 20;
const WRONG_ROW: u64 = 8;
const EXTRA_CLUE: u64 = 4;

// The weights of the patterns of clues.
const ROTATIONAL: u64 = 2000;
const SYMMETRIC: u64 = 1000;
const NEARLY_SYMMETRIC: u64 = 2;
const IRREGULAR: u64 = 1;

pub fn ranked(clues: &Grid, repairs: Vec<Repair>) -> Vec<Repair> {
    let (mut ranked, mut totals) = (Vec::new(), [0; 81]);
    for repair in repairs {
        let weight = slip(clues, repair) * pattern(repair.apply(clues).filled());
        ranked.insert(ranked.partition_point(|&(_, other)| other >= weight), (repair, weight));
        totals[repair.cell.index()] += weight;
    }
    // A person checks cells, so the list starts with the best repair of each likely cell.
    for place in 0..LEADERS {
        let leader = Cell::all()
            .min_by_key(|cell| Reverse(totals[cell.index()]))
            .filter(|cell| totals[cell.index()] > 0);
        if let Some(best) = ranked.iter().position(|(repair, _)| Some(repair.cell) == leader) {
            totals[ranked[best].0.cell.index()] = 0;
            let best = ranked.remove(best);
            ranked.insert(place, best);
        }
    }
    ranked.into_iter().map(|(repair, _)| repair).collect()
}

fn slip(clues: &Grid, repair: Repair) -> u64 {
    match (repair.edit, clues[repair.cell]) {
        (Edit::Change, Some(typed)) => WRONG_DIGIT + PER_CONFUSION * confusion(typed, repair.digit),
        (Edit::Move(to), _) if to.row() == repair.cell.row() => WRONG_COLUMN,
        (Edit::Move(_), _) => WRONG_ROW,
        (Edit::Remove, _) => EXTRA_CLUE,
        _ => MISSING_CLUE,
    }
}

fn confusion(typed: Digit, meant: Digit) -> u64 {
    let pair = [typed.min(meant).get(), typed.max(meant).get()];
    // Side by side on the row of digits, or one above the other on a number pad.
    let are_neighbours = matches!(pair[1] - pair[0], 1 | 3);
    2 * u64::from(LOOK_ALIKE.contains(&pair)) + u64::from(are_neighbours)
}

/// Most published puzzles have a symmetric pattern of clues.
fn pattern(filled: Cells) -> u64 {
    let weight = |symmetry: &Symmetry| match filled
        .filter(|&cell| !filled.contains(symmetry.image(cell)))
        .count()
    {
        0 if *symmetry == Symmetry::Rotational => ROTATIONAL,
        0 => SYMMETRIC,
        1 | 2 => NEARLY_SYMMETRIC,
        _ => IRREGULAR,
    };
    Symmetry::ALL
        .iter()
        .filter(|&&kind| kind != Symmetry::None)
        .map(weight)
        .max()
        .unwrap_or(IRREGULAR)
}
