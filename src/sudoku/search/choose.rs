//! A classic's forced moves and dead ends, and the cell to guess at. Reading order breaks every tie.

use super::{Board, CellOrder, Classic, DeadEnd, Propagation, Reason, shared};
use crate::sudoku::{Cell, Cells, Unit};

type Choice = shared::Choice<Classic>;

/// The first dead end or, failing that, the first forced move.
pub fn propagate(propagation: Propagation, board: &Board) -> Option<Choice> {
    let [some, several] = board.with_more_than();
    if let Some(cell) = (board.empty() - some).first() {
        return Some(Choice::Fail(DeadEnd::NoCandidate(cell)));
    }
    let hidden_single = match propagation {
        Propagation::None | Propagation::ForwardChecking => return None,
        Propagation::NakedSingles => None,
        Propagation::HiddenSingles => match first_hidden_single(board) {
            Ok(single) => single,
            Err(dead_end) => return Some(Choice::Fail(dead_end)),
        },
    };
    match (some - several).first() {
        Some(cell) => {
            Some(Choice::Place(cell, board.candidates(cell).first()?, Reason::OnlyCandidate))
        }
        None => hidden_single,
    }
}

/// `None` if the board is full.
#[inline(always)]
pub fn cell_to_guess(order: CellOrder, board: &Board) -> Option<Cell> {
    match order {
        CellOrder::First => board.empty().first(),
        CellOrder::FewestCandidates => fewest_candidates(board).first(),
        CellOrder::MostCrowded => most_crowded(board, board.empty()),
        CellOrder::FewestThenCrowded => most_crowded(board, fewest_candidates(board)),
        CellOrder::HighestDegree => highest_degree(board),
    }
}

/// The first digit with one place in a unit, unless some digit has none.
fn first_hidden_single(board: &Board) -> Result<Option<Choice>, DeadEnd> {
    let mut first = None;
    for unit in Unit::all() {
        for digit in board.missing(unit) {
            let places = board.places(digit) & unit.cells();
            if places.is_empty() {
                return Err(DeadEnd::NoPlace(unit, digit));
            }
            if first.is_none() {
                first =
                    places.single().map(|cell| Choice::Place(cell, digit, Reason::OnlyPlace(unit)));
            }
        }
    }
    Ok(first)
}

/// All the empty cells that tie for the fewest candidates.
fn fewest_candidates(board: &Board) -> Cells {
    let at_most = board.with_more_than::<9>().map(|more| board.empty() - more);
    at_most.into_iter().find(|&cells| !cells.is_empty()).unwrap_or(board.empty())
}

/// The first of `cells` with the lowest openness: the empty cells of its row,
/// plus those of its column, plus those of its box.
fn most_crowded(board: &Board, cells: Cells) -> Option<Cell> {
    let mut empty_in = [0; 27];
    for unit in Unit::all() {
        empty_in[unit.index()] = board.missing(unit).len();
    }
    cells.min_by_key(|cell| cell.units().iter().map(|unit| empty_in[unit.index()]).sum::<usize>())
}

/// The first empty cell with the most empty peers.
fn highest_degree(board: &Board) -> Option<Cell> {
    board.empty().min_by_key(|cell| std::cmp::Reverse((cell.peers() & board.empty()).len()))
}
