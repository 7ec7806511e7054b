//! A random solved grid.

use crate::sudoku::{
    Random,
    search::{Outcome, Strategy},
    variant::{Cell, Puzzle, search::Search},
};

/// A full grid is started from this many random digits for each row.
const SCATTERED_FOR_A_ROW: usize = 2;
/// A search for a full grid starts again after this many moves for each cell.
const MOVES_FOR_A_CELL: u64 = 4;

/// The puzzle, which has no clues, with a clue in every cell.
pub fn of(mut puzzle: Puzzle, random: &mut Random) -> Puzzle {
    while puzzle.clues.contains(&0) {
        puzzle.clues = filled(&puzzle, random).unwrap_or(puzzle.clues);
    }
    puzzle
}

/// Scatters digits over an empty grid, on any diagonals first, and has a search fill in the rest.
fn filled(empty: &Puzzle, random: &mut Random) -> Option<Vec<u8>> {
    let (size, mut puzzle) = (empty.size, empty.clone());
    let is_on_diagonal = |cell: &Cell| {
        cell.row == cell.column || (cell.row + cell.column + 1) as usize == size.side()
    };
    let mut cells = random.shuffled(size.cells());
    cells.sort_by_key(|cell| !empty.rules.is_empty() && !is_on_diagonal(cell));
    for cell in
        cells.into_iter().take(SCATTERED_FOR_A_ROW * size.side()).map(|cell| size.index(cell))
    {
        let candidates: Vec<u8> =
            Search::new(&puzzle, Strategy::HIDDEN_SINGLES).ok()?.candidates(cell).collect();
        puzzle.clues[cell] = *candidates.get(random.below(candidates.len()))?;
    }
    let mut search = Search::new(&puzzle, Strategy::HIDDEN_SINGLES).ok()?;
    let budget = MOVES_FOR_A_CELL * size.area() as u64;
    search.run_to(budget);
    let names = random.shuffled(size.digits());
    let renamed = || search.digits().iter().map(|&digit| names[usize::from(digit) - 1]).collect();
    (search.outcome(budget) == Some(Outcome::Solved)).then(renamed)
}
