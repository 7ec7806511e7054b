//! How each strategy chooses its next move. Reading order breaks every tie.

use serde::{Deserialize, Serialize};

use super::{Classic, DeadEnd, Filling, Reason, shared};
use crate::sudoku::{Cell, Cells, Unit, words};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Strategy {
    /// Guesses at the first empty cell, and never treats a move as forced.
    Backtracking,
    /// Fills cells with one candidate, then guesses at the cell with the fewest.
    FewestCandidates,
    /// Fills cells with one candidate, then guesses at the cell with the lowest openness.
    #[default]
    MostCrowded,
    /// Also fills a digit's only place in a unit; guesses by candidates, then openness.
    HiddenSingles,
}

type Choice = shared::Choice<Classic>;

impl Strategy {
    pub const ALL: [Self; 4] =
        [Self::Backtracking, Self::FewestCandidates, Self::MostCrowded, Self::HiddenSingles];

    /// The name in commands, links and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Backtracking => "backtracking",
            Self::FewestCandidates => "fewest-candidates",
            Self::MostCrowded => "most-crowded",
            Self::HiddenSingles => "hidden-singles",
        }
    }

    /// The name on a page.
    pub fn label(self) -> &'static str {
        match self {
            Self::Backtracking => "Backtracking",
            Self::FewestCandidates => "Fewest candidates",
            Self::MostCrowded => "Most crowded",
            Self::HiddenSingles => "Hidden singles",
        }
    }

    #[doc(hidden)]
    pub fn in_textbook_words(self) -> &'static str {
        match self {
            Self::Backtracking => {
                "Chronological backtracking, in a static order, with no propagation"
            }
            Self::FewestCandidates => {
                "Forward checking and propagation, with minimum remaining values"
            }
            Self::MostCrowded => "Forward checking and propagation, with the lowest degree first",
            Self::HiddenSingles => {
                "Stronger propagation, with minimum remaining values and then the lowest degree"
            }
        }
    }

    /// The next move on `board`, or `None` if it is full.
    #[inline(always)]
    pub(super) fn choose(self, board: &Filling) -> Option<Choice> {
        match self {
            Self::Backtracking => Some(guess(board, board.empty().first()?)),
            _ => self.choose_with_care(board),
        }
    }

    fn choose_with_care(self, board: &Filling) -> Option<Choice> {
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
fn guess(board: &Filling, cell: Cell) -> Choice {
    let options = board.candidates(cell);
    match options.first() {
        Some(digit) => Choice::Place(cell, digit, Reason::OneOf(options)),
        None => Choice::Fail(DeadEnd::NoCandidate(cell)),
    }
}

/// The first digit with one place in a unit, unless some digit has none.
fn first_hidden_single(board: &Filling) -> Result<Option<Choice>, DeadEnd> {
    let mut first = None;
    for unit in Unit::all() {
        for digit in board.lacking(unit) {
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
fn fewest_candidates(board: &Filling) -> Cells {
    let at_most = board.with_more_than::<9>().map(|more| board.empty() - more);
    at_most.into_iter().find(|&cells| !cells.is_empty()).unwrap_or(board.empty())
}

/// The first of `cells` with the lowest openness: the empty cells of its row,
/// plus those of its column, plus those of its box.
fn most_crowded(board: &Filling, cells: Cells) -> Option<Cell> {
    let mut empty_in = [0; 27];
    for unit in Unit::all() {
        empty_in[unit.index()] = board.lacking(unit).len();
    }
    cells.min_by_key(|cell| cell.units().iter().map(|unit| empty_in[unit.index()]).sum::<usize>())
}

words::by_name!(Strategy, "strategies");
