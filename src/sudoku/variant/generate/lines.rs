//! A puzzle with thermometers, arrows and dots, for practising what such rules give.

use super::{clues, full_grid};
use crate::sudoku::{
    Random, Symmetry,
    logic::Level,
    variant::{Cell, Puzzle, Size, rules},
};

/// How many lines and dots are tried for each row of the grid.
const TRIES_FOR_A_ROW: usize = 12;
const LONGEST_LINE: usize = 4;

/// A puzzle with one solution, which is no harder than the level.
pub fn with_lines(size: Size, level: Level, random: &mut Random) -> Puzzle {
    let mut puzzle = full_grid::of(Puzzle::new(size), random);
    let mut free = random.shuffled(size.cells());
    for _ in 0..TRIES_FOR_A_ROW * size.side() {
        let line = walk(size, &free, random);
        let digits: Vec<u8> = line.iter().map(|&cell| puzzle.clues[size.index(cell)]).collect();
        let kind = match digits[..] {
            [circle, _, _, ..] if digits[1..].iter().sum::<u8>() == circle => &rules::ARROW,
            [_, _, _, ..] if digits.is_sorted_by(|low, high| low < high) => &rules::THERMO,
            [one, other] if one == 2 * other => &rules::BLACK,
            [one, other] if one == other + 1 => &rules::WHITE,
            _ => continue,
        };
        puzzle.add(kind, &[], &line);
        free.retain(|cell| !line.contains(cell));
    }
    clues::fewer(puzzle, Some(level), Symmetry::None, random)
}

/// A short path through free cells.
fn walk(size: Size, free: &[Cell], random: &mut Random) -> Vec<Cell> {
    let mut line = Vec::from_iter(free.get(random.below(free.len())).copied());
    for _ in 0..1 + random.below(LONGEST_LINE - 1) {
        let around = line.last().into_iter().flat_map(|&last| size.neighbours(last));
        let open: Vec<Cell> =
            around.filter(|cell| free.contains(cell) && !line.contains(cell)).collect();
        line.extend(open.get(random.below(open.len())));
    }
    line
}
