//! Any puzzle's forced moves and dead ends, and the cell to guess at. On a plain 9×9 they are the
//! classic search's.

use std::cmp::Reverse;

use super::{Board, CellId, Choice, DeadEnd, Digits, Reason, Variant};
use crate::sudoku::search::{CellOrder, Propagation};

/// The first dead end or, failing that, the first forced move.
pub fn propagate(propagation: Propagation, board: &Board) -> Option<Choice<Variant>> {
    let mut naked_single = None;
    for cell in board.empty().filter(|&cell| !board.candidates[cell].has_several()) {
        if board.candidates[cell].is_empty() {
            return Some(Choice::Fail(DeadEnd::NoCandidate(cell as CellId, board.causes[cell])));
        }
        naked_single.get_or_insert(cell);
    }
    let hidden_single = match propagation {
        Propagation::None | Propagation::ForwardChecking => return None,
        Propagation::NakedSingles => None,
        Propagation::HiddenSingles => match first_hidden_single(board) {
            Ok(single) => single,
            Err(dead_end) => return Some(Choice::Fail(dead_end)),
        },
    };
    let forced = |cell: usize| {
        let reason = Reason::OnlyCandidate(board.causes[cell]);
        Choice::Place(cell as CellId, board.candidates[cell].lowest(), reason)
    };
    naked_single.map(forced).or(hidden_single)
}

/// `None` if the board is full.
pub fn cell_to_guess(order: CellOrder, board: &Board) -> Option<usize> {
    let count = |&cell: &usize| board.candidates[cell].len();
    match order {
        CellOrder::First => board.empty().next(),
        CellOrder::FewestCandidates => board.empty().min_by_key(count),
        CellOrder::MostCrowded => {
            let openness = openness(board);
            board.empty().min_by_key(|&cell| openness[cell])
        }
        CellOrder::FewestThenCrowded => {
            let openness = openness(board);
            board.empty().min_by_key(|cell| (count(cell), openness[*cell]))
        }
        CellOrder::HighestDegree => board.empty().min_by_key(|&cell| Reverse(board.degree(cell))),
    }
}

/// The first digit with one place in a unit, unless some digit has none.
fn first_hidden_single(board: &Board) -> Result<Option<Choice<Variant>>, DeadEnd> {
    let mut first = None;
    for (unit, cells) in board.constraints.units() {
        let empty = || cells.iter().copied().filter(|&cell| board.digits[cell] == 0);
        let missing = board.constraints.size.digits()
            - cells.iter().map(|&cell| board.digits[cell]).collect();
        let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
        for cell in empty() {
            twice |= once & board.candidates[cell];
            once |= board.candidates[cell];
        }
        if let Some(digit) = (missing - once).next() {
            return Err(DeadEnd::NoPlace(unit, digit));
        } else if let Some(digit) = (missing - twice).next().filter(|_| first.is_none()) {
            let cell = empty().find(|&cell| board.candidates[cell].contains(digit));
            first = cell.map(|cell| Choice::Place(cell as CellId, digit, Reason::OnlyPlace(unit)));
        }
    }
    Ok(first)
}

/// For each cell, the empty cells of each of its units, added up.
fn openness(board: &Board) -> Vec<usize> {
    let mut openness = vec![0; board.digits.len()];
    for (_, cells) in board.constraints.units() {
        let empty = cells.iter().filter(|&&cell| board.digits[cell] == 0).count();
        cells.iter().for_each(|&cell| openness[cell] += empty);
    }
    openness
}
