//! Turns each cell's probabilities into one board, with the solver's help.
//!
//! One solution is no proof of a right reading. So the solver only chooses between readings that the
//! picture allows, and every cell that it changes is reported.

use super::network::Odds;
use crate::sudoku::{
    Cell, Cells, Digit, Grid, Symmetry,
    engine::{self, Verdict},
};

/// A cell is doubtful if its reading is less likely than this.
const SURE: f32 = 0.9;
/// A second reading of a cell is tried if it is at least this likely, relative to the first.
const LEAST_LIKELIHOOD: f32 = 0.001;
/// Limits on the work: the second readings that are tried, and how many at once.
const MOST_OPTIONS: usize = 20;
const MOST_CHANGES: usize = 3;
/// A corrected board must be this many times likelier than any other with one solution.
const WINNING_RATIO: f32 = 4.0;
/// Most published puzzles are symmetric, so a symmetric reading counts as this many times likelier.
const SYMMETRY_BONUS: f32 = 50.0;
/// People seldom write a wrong digit, so the right one counts as this many times likelier.
const RIGHT_ENTRY_BONUS: f32 = 100.0;
/// When no correction gives one solution, this many of the least sure cells are marked.
const SUSPECTS: usize = 3;

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Board {
    pub clues: Grid,
    /// What a person has filled in.
    pub entries: Grid,
    /// Cells to check against the picture.
    pub unsure: Cells,
    /// The unsure cells where the solver overruled the likeliest reading.
    pub corrected: Cells,
}

/// A second reading of one cell.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    clue: Option<Digit>,
    /// Its probability divided by that of the first reading.
    likelihood: f32,
}

/// The likeliest board, given the probabilities of each of the 81 cells.
pub fn board(odds: &[Odds]) -> Board {
    let of_clue = |cell: Cell, clue: Option<Digit>| match clue {
        Some(digit) => odds[cell.index()].clue[digit.index()],
        None => 1.0 - odds[cell.index()].of_a_clue(),
    };
    let seen = Grid::from_fn(|cell| {
        readings().max_by(|&a, &b| of_clue(cell, a).total_cmp(&of_clue(cell, b))).flatten()
    });
    let all = Cell::all().flat_map(|cell| readings().map(move |clue| (cell, clue)));
    let ratio = |cell, clue| of_clue(cell, clue) / of_clue(cell, seen[cell]);
    let mut changes: Vec<Change> = all
        .filter(|&(cell, clue)| clue != seen[cell])
        .map(|(cell, clue)| Change { cell, clue, likelihood: ratio(cell, clue) })
        .collect();
    changes.sort_by(|a, b| b.likelihood.total_cmp(&a.likelihood));
    let plausible =
        changes.iter().take_while(|change| change.likelihood > LEAST_LIKELIHOOD).count();

    let mut unsure: Cells = Cell::all().filter(|&cell| of_clue(cell, seen[cell]) < SURE).collect();
    let mut boards = Vec::new();
    list_unique(seen, 1.0, &changes[..plausible.min(MOST_OPTIONS)], Cells::NONE, &mut boards);
    boards.sort_by(|a, b| b.1.total_cmp(&a.1));
    let clues = match boards[..] {
        [(best, likelihood), (rival, rivals), ..] if likelihood < WINNING_RATIO * rivals => {
            unsure = unsure | differences(&best, &seen) | differences(&rival, &seen);
            if is_unique(&seen) { seen } else { common_part(&best, &rival, &seen) }
        }
        [(best, _), ..] => best,
        [] => {
            unsure |= changes.iter().take(SUSPECTS).map(|change| change.cell).collect();
            seen
        }
    };
    let corrected = differences(&clues, &seen);
    unsure |= corrected | outliers(&clues);
    with_entries(Board { clues, entries: Grid::EMPTY, unsure, corrected }, odds)
}

fn readings() -> impl Iterator<Item = Option<Digit>> {
    Digit::all().map(Some).chain([None])
}

pub fn is_unique(clues: &Grid) -> bool {
    engine::solve(clues).verdict == Verdict::Unique
}

fn differences(one: &Grid, other: &Grid) -> Cells {
    Cell::all().filter(|&cell| one[cell] != other[cell]).collect()
}

/// The changes that two rival repairs agree on.
fn common_part(one: &Grid, other: &Grid, seen: &Grid) -> Grid {
    Grid::from_fn(|cell| if one[cell] == other[cell] { one[cell] } else { seen[cell] })
}

/// Each board with one solution that some of the changes give, and its likelihood.
fn list_unique(
    clues: Grid,
    likelihood: f32,
    changes: &[Change],
    changed: Cells,
    boards: &mut Vec<(Grid, f32)>,
) {
    if is_unique(&clues) {
        let bonus = if asymmetry(&clues).is_empty() { SYMMETRY_BONUS } else { 1.0 };
        boards.push((clues, likelihood * bonus));
    }
    for (at, change) in changes.iter().enumerate() {
        if changed.len() < MOST_CHANGES && !changed.contains(change.cell) {
            let (clues, changed) =
                (clues.with(change.cell, change.clue), changed | change.cell.into());
            list_unique(clues, likelihood * change.likelihood, &changes[at + 1..], changed, boards);
        }
    }
}

/// The cells that break the symmetry that the pattern of clues is nearest to.
fn asymmetry(clues: &Grid) -> Cells {
    let breaking = |symmetry: Symmetry| -> Cells {
        Cell::all()
            .filter(|&cell| clues[cell].is_some() != clues[symmetry.image(cell)].is_some())
            .collect()
    };
    let symmetries = Symmetry::ALL.into_iter().filter(|&symmetry| symmetry != Symmetry::None);
    symmetries.map(breaking).min_by_key(|cells| cells.len()).unwrap_or(Cells::NONE)
}

/// The cells that spoil a nearly symmetric pattern, where a clue was likely missed or invented.
fn outliers(clues: &Grid) -> Cells {
    const MOST_OUTLIERS: usize = 4;
    Some(asymmetry(clues)).filter(|cells| cells.len() <= MOST_OUTLIERS).unwrap_or(Cells::NONE)
}

/// Entries never change the clues. One that is plainly wrong stays as it was written.
fn with_entries(mut board: Board, odds: &[Odds]) -> Board {
    let solution = engine::solve(&board.clues).solution.filter(|_| is_unique(&board.clues));
    for cell in !board.clues.filled() {
        let odds = &odds[cell.index()];
        let right = solution.and_then(|solution| solution[cell]);
        let seen = odds.has_digit().then(|| odds.likeliest_digit());
        let weight = |entry: Option<Digit>| match entry {
            None => odds.empty,
            Some(digit) if entry == right && seen.is_some() => odds.of(digit) * RIGHT_ENTRY_BONUS,
            Some(digit) => odds.of(digit),
        };
        let best = readings().max_by(|&a, &b| weight(a).total_cmp(&weight(b))).flatten();
        let is_sure = weight(best) >= SURE * readings().map(weight).sum::<f32>();
        board.entries[cell] = best;
        if best != seen {
            board.corrected |= cell.into();
        }
        if best != seen || !is_sure {
            board.unsure |= cell.into();
        }
    }
    board
}
