//! Which repair most likely undoes the slip that was made.
//!
//! A repair's weight is how often people make that slip, times how much the mended puzzle looks
//! like a published one.

use std::cmp::Reverse;

use super::edit::{Edit, Repair};
use crate::sudoku::{Cell, Cells, Grid, Symmetry};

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

/// Each repair comes with the grid that it makes.
pub fn ranked<'a>(clues: &Grid, repairs: impl Iterator<Item = (Repair, &'a Grid)>) -> Vec<Repair> {
    let (mut ranked, mut totals, typed) = (Vec::new(), [0; 81], clues.to_numbers());
    for (repair, repaired) in repairs {
        let weight = slip(typed[repair.cell], repair) * pattern(repaired.filled());
        ranked.insert(ranked.partition_point(|&(_, other)| other >= weight), (repair, weight));
        totals[repair.cell] += weight;
    }
    // A person checks cells, so the list starts with the best repair of each likely cell.
    for place in 0..LEADERS {
        let leader = (0..totals.len())
            .min_by_key(|&cell| Reverse(totals[cell]))
            .filter(|&cell| totals[cell] > 0);
        if let Some(best) = ranked.iter().position(|(repair, _)| Some(repair.cell) == leader) {
            totals[ranked[best].0.cell] = 0;
            let best = ranked.remove(best);
            ranked.insert(place, best);
        }
    }
    ranked.into_iter().map(|(repair, _)| repair).collect()
}

/// `typed` is the clue that is in the repair's cell.
fn slip(typed: u8, repair: Repair) -> u64 {
    let row = |cell| Cell::new(cell).map(Cell::row);
    match repair.edit {
        Edit::Change => WRONG_DIGIT + PER_CONFUSION * confusion(typed, repair.digit as u8),
        Edit::Move(to) if row(to) == row(repair.cell) => WRONG_COLUMN,
        Edit::Move(_) => WRONG_ROW,
        Edit::Remove => EXTRA_CLUE,
        Edit::Add | Edit::Sum(_) => MISSING_CLUE,
    }
}

fn confusion(typed: u8, meant: u8) -> u64 {
    let pair = [typed.min(meant), typed.max(meant)];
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
