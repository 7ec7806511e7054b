//! A jigsaw's regions, with a full grid that fits them.
//!
//! Two kinds of change take turns, and each leaves the grid a solution: two regions swap cells that
//! hold the same digit, and two digits swap places along a Kempe chain.

use crate::sudoku::{
    Random,
    variant::{Puzzle, Regions, Size},
};

const ROUNDS: usize = 20;
/// How many times in a round, for each cell, two regions try to swap cells.
const SWAPS_FOR_A_CELL: usize = 8;

/// `None` if some region is still a box, or if the grid would still do for boxes.
pub fn with_regions(mut full: Puzzle, random: &mut Random) -> Option<Puzzle> {
    let (size, mut labels) = (full.size, full.regions.numbers().to_vec());
    let dominoes: Vec<[usize; 2]> =
        size.dominoes().map(|pair| pair.map(|cell| size.index(cell))).collect();
    for _ in 0..ROUNDS {
        for _ in 0..SWAPS_FOR_A_CELL * size.area() {
            let mut pair = dominoes[random.below(dominoes.len())];
            pair.rotate_left(random.below(2));
            swap_cells(size, &mut labels, &full.clues, pair);
        }
        for _ in 0..size.area() {
            let (start, digit) = (random.below(size.area()), 1 + random.below(size.side()) as u8);
            swap_digits(size, &labels, &mut full.clues, start, digit);
        }
    }
    let (boxes, regions) = (full.regions.cells(size), Regions::labelled(size, &labels).ok()?);
    let is_new = regions.cells(size).iter().all(|region| !boxes.contains(region));
    (is_new && !full.broken_rules().is_empty()).then_some(Puzzle { regions, ..full })
}

/// Gives `cell` to its neighbour's region, and takes that region's cell with the same digit.
fn swap_cells(size: Size, labels: &mut [Option<u8>], digits: &[u8], [cell, neighbour]: [usize; 2]) {
    if labels[cell] == labels[neighbour] {
        return;
    }
    let is_twin =
        |&other: &usize| labels[other] == labels[neighbour] && digits[other] == digits[cell];
    if let Some(twin) = (0..size.area()).find(is_twin) {
        labels.swap(cell, twin);
        if !is_connected(size, labels, cell) || !is_connected(size, labels, twin) {
            labels.swap(cell, twin);
        }
    }
}

/// Puts `digit` in `start`, and exchanges the two digits in every cell that this then upsets.
fn swap_digits(size: Size, labels: &[Option<u8>], digits: &mut [u8], start: usize, digit: u8) {
    let pair = [digits[start], digit];
    let holders: Vec<usize> =
        (0..size.area()).filter(|&cell| pair.contains(&digits[cell])).collect();
    let sees = |one: usize, other: usize| {
        let (a, b) = (size.cell(one), size.cell(other));
        a.row == b.row || a.column == b.column || labels[one] == labels[other]
    };
    for cell in
        reached(start, |cell| holders.iter().copied().filter(move |&other| sees(cell, other)))
    {
        digits[cell] = pair[usize::from(digits[cell] == pair[0])];
    }
}

/// Whether a cell's region is in one piece.
fn is_connected(size: Size, labels: &[Option<u8>], start: usize) -> bool {
    let neighbours = |cell| size.neighbours(size.cell(cell)).map(|next| size.index(next));
    reached(start, |cell| neighbours(cell).filter(|&next| labels[next] == labels[start])).len()
        == size.side()
}

/// The cells that can be reached from `start`, going from each to those that `next` gives.
pub fn reached<I: Iterator<Item = usize>>(start: usize, next: impl Fn(usize) -> I) -> Vec<usize> {
    let (mut reached, mut done) = (vec![start], 0);
    while let Some(&cell) = reached.get(done) {
        for cell in next(cell) {
            reached.extend((!reached.contains(&cell)).then_some(cell));
        }
        done += 1;
    }
    reached
}
