//! How each strategy chooses its next move on a classic. Reading order breaks every tie.

use super::{Board, Classic, DeadEnd, Reason, Strategy, shared};
use crate::sudoku::{Cell, Cells, Unit};

type Choice = shared::Choice<Classic>;

impl Strategy {
    /// The next move on `board`, or `None` if it is full.
    #[inline(always)]
    pub(super) fn choose(self, board: &Board) -> Option<Choice> {
        match self {
            Self::Backtracking => Some(guess(board, board.empty().first()?)),
            _ => self.choose_by_candidates(board),
        }
    }

    fn choose_by_candidates(self, board: &Board) -> Option<Choice> {
        let [some, several] = board.with_more_than();
        if let Some(cell) = (board.empty() - some).first() {
            return Some(Choice::Fail(DeadEnd::NoCandidate(cell)));
        }
        let hidden_single = match self {
            Self::HiddenSingles => match first_hidden_single(board) {
                Ok(single) => single,
                Err(dead_end) => return Some(Choice::Fail(dead_end)),
            },
            _ => None,
        };
        if let Some(cell) = (some - several).first() {
            let digit = board.candidates(cell).first()?;
            return Some(Choice::Place(cell, digit, Reason::OnlyCandidate));
        }
        hidden_single.or_else(|| {
            let cell = match self {
                Self::MostCrowded => most_crowded(board, board.empty()),
                Self::HiddenSingles => most_crowded(board, fewest_candidates(board)),
                _ => fewest_candidates(board).first(),
            };
            Some(guess(board, cell?))
        })
    }
}

#[inline(always)]
fn guess(board: &Board, cell: Cell) -> Choice {
    let options = board.candidates(cell);
    match options.first() {
        Some(digit) => Choice::Place(cell, digit, Reason::OneOf(options)),
        None => Choice::Fail(DeadEnd::NoCandidate(cell)),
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
