//! A step that says what a rule leaves in some cells, and not what it takes away.

use super::{Board, Candidate, Capacity, Cell, Digits, Rating, Step, Technique, or};
use crate::sudoku::logic::step::clauses;

/// A sentence lists no more of a cell's candidates than this, if there is a shorter way.
const MOST_LISTED: usize = 4;

/// Some reasoning, and the digits that it allows in each of some cells.
pub struct Narrowing {
    /// One or more sentences, without the last full stop.
    pub reason: String,
    allowed: Vec<(Cell, Digits)>,
}

impl Narrowing {
    /// `None` if it would eliminate nothing. The reason is then never written.
    pub fn new<C: Capacity>(
        board: &Board<C>,
        allowed: impl IntoIterator<Item = (Cell, Digits)>,
        reason: impl FnOnce() -> String,
    ) -> Option<Self> {
        let is_narrower = |&(cell, digits): &(Cell, Digits)| !digits.covers(board.candidates(cell));
        let mut allowed: Vec<(Cell, Digits)> = allowed.into_iter().filter(is_narrower).collect();
        allowed.sort_unstable();
        allowed.dedup_by(|later, earlier| {
            earlier.1 &= if later.0 == earlier.0 { later.1 } else { Digits::ANY };
            later.0 == earlier.0
        });
        (!allowed.is_empty()).then(|| Self { reason: reason(), allowed })
    }

    /// Puts a sentence before the reason.
    pub fn after(self, opening: &str) -> Self {
        Self { reason: format!("{opening}. {}", self.reason), ..self }
    }

    /// If a cell is left with one candidate, the step places it and does nothing else.
    pub fn step<C: Capacity>(self, board: &Board<C>, technique: Technique, rating: Rating) -> Step {
        let Self { mut reason, allowed } = self;
        for &(cell, digits) in &allowed {
            if let Some(digit) = (digits & board.candidates(cell)).single() {
                let others = (digits & board.digits()) - Digits::only(digit);
                if !others.is_empty() {
                    let link = if reason.contains(". But ") { "And" } else { "But" };
                    reason += &format!(". {link} {cell} can't be {}", or(others));
                }
                return Step::placing(technique, rating, reason, Candidate { cell, digit });
            }
        }
        let lost = |&(cell, digits): &(Cell, Digits)| {
            (board.candidates(cell) - digits).map(move |digit| Candidate { cell, digit })
        };
        // Cells that are allowed the same digits share one clause.
        let finding = |&(cell, digits): &(Cell, Digits)| {
            let alike = allowed.iter().filter(|(_, own)| *own == digits).map(|&(other, _)| other);
            let open = board.digits_in(alike.collect());
            let (left, lost) = (open & digits, open - digits);
            match (1..=lost.len().max(2)).contains(&left.len()) {
                true if left.len() >= MOST_LISTED && is_a_run(left) => {
                    (cell, format!("can only be {} to {}", left.lowest(), left.highest()))
                }
                true => (cell, format!("can only be {}", or(left))),
                false => (cell, format!("can't be {}", or(lost))),
            }
        };
        let found = clauses(allowed.iter().map(finding), |predicate| predicate);
        let step = Step::new(technique, rating, format!("{reason}. So {found}."));
        Step { eliminate: allowed.iter().flat_map(lost).collect(), leaves: Some(found), ..step }
    }
}

fn is_a_run(digits: Digits) -> bool {
    digits == Digits::range(digits.lowest().into(), digits.highest().into())
}

/// What a cell holds or may hold: "r1c2 is 4", "r1c2 is 3 or 5", "r1c2 is from 2 to 8".
pub fn options_in_words<C: Capacity>(board: &Board<C>, cell: Cell) -> String {
    let (options, gone) = (board.options(cell), board.digits() - board.options(cell));
    let (lowest, highest) = (options.lowest(), options.highest());
    match options.len() {
        count if count <= MOST_LISTED => format!("{cell} is {}", or(options)),
        _ if is_a_run(options) => {
            format!("{cell} is from {lowest} to {highest}")
        }
        count if gone.len() < count => format!("{cell} can't be {}", or(gone)),
        _ => format!("{cell} is {}", or(options)),
    }
}
