//! Takes clues away from a full grid.

use crate::sudoku::{
    Random, Symmetry,
    engine::Verdict,
    logic::{self, Level},
    search::{MoveKind, Strategy},
    variant::{Cell, Puzzle, Size, Solver, search::Search},
};

/// An easy puzzle keeps clues in this share of its cells, as a newspaper's does.
const PERCENT_KEPT_IF_EASY: usize = 36;

/// Removes clues while the techniques of the level can solve it or, with no level, while one
/// solution is left. A grid above 9×9 then keeps enough to be solved by singles, as it would
/// otherwise be beyond a person.
pub fn fewer(
    mut puzzle: Puzzle,
    level: Option<Level>,
    symmetry: Symmetry,
    random: &mut Random,
) -> Puzzle {
    let size = puzzle.size;
    let fewest =
        if level == Some(Level::Easy) { size.area() * PERCENT_KEPT_IF_EASY / 100 } else { 0 };
    let is_sound = |puzzle: &Puzzle| match level {
        None if size.side() > Size::CLASSIC.side() => is_solved_by_singles(puzzle),
        None | Some(Level::Extreme) => is_unique(puzzle),
        // Chains are slow to fail, so the engine first weeds out those with several solutions.
        Some(Level::Expert) if !is_unique(puzzle) => false,
        Some(level) => !solved_up_to(puzzle, level).contains(&0),
    };
    let image = |cell: Cell| {
        let (row, column) = symmetry.reflect(cell.row as usize, cell.column as usize, size.side());
        row * size.side() + column
    };
    let pairs = size.cells().map(|cell| [size.index(cell), image(cell)]);
    for pair in random.shuffled(pairs.filter(|[own, image]| own <= image)) {
        let mut fewer = puzzle.clone();
        pair.into_iter().for_each(|cell| fewer.clues[cell] = 0);
        if fewer.clues.iter().filter(|&&clue| clue != 0).count() >= fewest && is_sound(&fewer) {
            puzzle = fewer;
        }
    }
    puzzle
}

pub fn is_unique(puzzle: &Puzzle) -> bool {
    Solver::new(puzzle).run_until(|| false).is_some_and(|answer| answer.verdict == Verdict::Unique)
}

/// Each cell's digit, or 0 where the techniques of a level find none.
pub fn solved_up_to(puzzle: &Puzzle, level: Level) -> Vec<u8> {
    let mut solver = logic::Solver::up_to(&puzzle.into(), level);
    let mut digits = puzzle.clues.clone();
    for step in solver.by_ref().take_while(|step| step.rating.level() <= level) {
        step.place.iter().for_each(|placed| digits[puzzle.size.index(placed.cell)] = placed.digit);
    }
    digits
}

fn is_solved_by_singles(puzzle: &Puzzle) -> bool {
    let search = Search::new(puzzle, Strategy::HIDDEN_SINGLES);
    search.is_ok_and(|mut search| search.all(|made| made.kind() == MoveKind::Forced))
}
