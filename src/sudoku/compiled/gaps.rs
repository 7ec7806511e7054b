//! What looks to be missing from a killer or a jigsaw that was copied by hand.

use crate::sudoku::{
    variant::{Cell, Puzzle, Regions, rules},
    words,
};

/// More cells than this are counted, and only the first is named.
const MOST_NAMED: usize = 3;

/// Something that looks missing. It breaks no rule, so it matters only if the puzzle is unsound.
#[derive(Clone, Debug, PartialEq)]
pub struct Gap {
    pub text: String,
    /// The cells to look at, if they are few.
    pub cells: Vec<usize>,
    /// How many cells it is about, even if they are many.
    pub count: usize,
}

pub fn of(puzzle: &Puzzle) -> Vec<Gap> {
    let size = puzzle.size;
    let gap = |text: String, cells: &[Cell]| {
        let few = cells.iter().filter(|_| cells.len() <= size.side());
        Gap { text, cells: few.map(|&cell| size.index(cell)).collect(), count: cells.len() }
    };
    let outside = |cells: Vec<Cell>, noun: &str| {
        let text = match &cells[..] {
            [] => return None,
            [only] => format!("{only} is in no {noun}."),
            few if few.len() <= MOST_NAMED => {
                format!("{} are in no {noun}.", words::list(few, "and"))
            }
            [first, ..] => format!("{} cells are in no {noun}, from {first} on.", cells.len()),
        };
        Some(gap(text, &cells))
    };
    let mut gaps = Vec::new();
    if puzzle.regions != Regions::none(size) {
        let is_free = |&cell: &Cell| puzzle.regions.numbers()[size.index(cell)].is_none();
        gaps.extend(outside(size.cells().filter(is_free).collect(), "region"));
    }

    let cages: Vec<_> = puzzle.rules_of(&rules::KILLER).collect();
    let is_free = |cell: &Cell| cages.iter().all(|cage| !cage.cells.contains(cell));
    let free: Vec<Cell> = size.cells().filter(is_free).collect();
    // In a puzzle with lines or dots, the setter may have meant to cage only a few cells.
    let has_other_rules =
        puzzle.rules.iter().any(|rule| !rule.cells.is_empty() && rule.kind != &rules::KILLER);
    if cages.is_empty() || has_other_rules && free.len() > size.side() {
        return gaps;
    }
    let caged: usize = cages.iter().map(|cage| cage.cells.len()).sum();
    let is_tiled = free.is_empty() && caged == size.area();
    gaps.extend(outside(free, "cage"));
    let (total, wanted) =
        (cages.iter().flat_map(|cage| cage.sum()).sum::<i32>(), size.total() * size.side() as i32);
    match cages.iter().find(|cage| cage.sum().is_none()).and_then(|cage| cage.named_cell()) {
        Some(cell) => gaps.insert(0, gap(format!("The cage at {cell} has no sum."), &[cell])),
        None if is_tiled && total != wanted => {
            gaps.push(gap(format!("The sums total {total}, and should total {wanted}."), &[]));
        }
        None => {}
    }
    gaps
}
