//! The grid at one moment of a run, and the cells that explain its move.

use super::{
    DeadEnd, Frame, Move, Placement, Reason,
    shared::phrases,
    view::{DeadEndKind, LastMove, Moment, MoveReason},
};
use crate::sudoku::{Candidates, Cell, Cells, Digit, Grid, Unit};

impl Frame {
    pub fn grid(&self, clues: &Grid) -> Grid {
        self.trail.iter().fold(*clues, |grid, placed| grid.with(placed.cell, Some(placed.digit)))
    }

    /// The filled cells that explain the last placement.
    pub fn witnesses(&self, clues: &Grid) -> Cells {
        let grid = self.grid(clues);
        match self.last.map(|made| (made.cell, made.digit, made.reason)) {
            Some((cell, _, Reason::OnlyCandidate | Reason::OneOf(_))) => ruling_out(&grid, cell),
            Some((cell, digit, Reason::OnlyPlace(unit))) => {
                keeping_out(&grid.with(cell, None), digit, unit)
            }
            Some((_, _, Reason::DeadEnd(_))) | None => Cells::NONE,
        }
    }

    /// The frame with all that explains it, in the form that every kind of puzzle shares.
    pub fn moment(&self, clues: &Grid) -> Moment {
        let in_words = |last: Move| match last.reason {
            Reason::DeadEnd(cause) => {
                LastMove::TakenBack { cell: last.cell.to_string(), cause: cause.past_tense() }
            }
            _ => LastMove::Placed(last.to_string()),
        };
        let put_back = |grid: Grid, placed: &Placement| grid.with(placed.cell, Some(placed.digit));
        let drawn = self.undone.iter().fold(self.grid(clues), put_back);
        let dead_end_shown = match self.last {
            Some(Move { reason: Reason::DeadEnd(left_behind), .. }) => Some(left_behind),
            _ => self.dead_end,
        };
        let stuck = match dead_end_shown {
            Some(DeadEnd::NoCandidate(cell) | DeadEnd::AllTried(cell)) => cell.into(),
            Some(DeadEnd::NoPlace(unit, _)) => unit.cells() - drawn.filled(),
            None => Cells::NONE,
        };
        let causes =
            dead_end_shown.map_or_else(|| self.witnesses(clues), |end| end.witnesses(&drawn));
        let bits =
            |cell| if drawn[cell].is_none() { drawn.candidates(cell).bits().into() } else { 0 };
        Moment {
            reason: self.last.map(|last| match last.reason {
                Reason::OnlyCandidate => MoveReason::OnlyCandidate,
                Reason::OnlyPlace(_) => MoveReason::OnlyPlace,
                Reason::OneOf(_) => MoveReason::Guess,
                Reason::DeadEnd(_) => MoveReason::Backtrack,
            }),
            dead_end_kind: self.dead_end.map(|dead_end| match dead_end {
                DeadEnd::NoCandidate(..) => DeadEndKind::NoCandidate,
                DeadEnd::NoPlace(..) => DeadEndKind::NoPlace,
                DeadEnd::AllTried(_) => DeadEndKind::AllTried,
            }),
            candidates: Cell::all().map(bits).collect(),
            stuck: stuck.map(Cell::index).collect(),
            causes: causes.map(Cell::index).collect(),
            ..Moment::of(self, self.last.map(in_words), self.dead_end.map(|end| end.to_string()))
        }
    }
}

impl DeadEnd {
    fn past_tense(self) -> String {
        match self {
            Self::NoCandidate(cell) => phrases::left_nothing(cell),
            Self::NoPlace(unit, digit) => phrases::left_no_place(digit, unit),
            Self::AllTried(cell) => phrases::none_worked(cell),
        }
    }

    /// The filled cells of `grid` that make it a dead end.
    pub(crate) fn witnesses(self, grid: &Grid) -> Cells {
        match self {
            Self::NoCandidate(cell) => ruling_out(grid, cell),
            Self::NoPlace(unit, digit) => keeping_out(grid, digit, unit),
            Self::AllTried(_) => Cells::NONE,
        }
    }
}

/// For each digit that `cell` can't hold, one peer that holds it.
fn ruling_out(grid: &Grid, cell: Cell) -> Cells {
    let mut unseen = Candidates::ALL;
    let is_first = |&peer: &Cell| {
        let digit = grid[peer].filter(|&digit| unseen.contains(digit));
        digit.inspect(|&digit| unseen -= digit.into()).is_some()
    };
    cell.units().into_iter().flat_map(|unit| unit.cells() - cell.into()).filter(is_first).collect()
}

/// The cells holding `digit` that see an empty cell of `unit`.
fn keeping_out(grid: &Grid, digit: Digit, unit: Unit) -> Cells {
    let empty = unit.cells() - grid.filled();
    let holders = grid.digits().filter(|&(_, held)| held == digit).map(|(cell, _)| cell);
    holders.filter(|holder| !(holder.peers() & empty).is_empty()).collect()
}
