//! A frame as a page shows it, with the rule behind its move.

use super::{Board, DeadEnd, Move, Reason, Search, Variant, name};
use crate::sudoku::{
    search::{
        shared::{Frame, phrases},
        view::{CitedRule, DeadEndKind, LastMove, Moment, MoveReason},
    },
    variant::{Puzzle, conditions::Source},
};

impl Search {
    /// Explains a frame of this search. `self` must not have made a move.
    pub fn moment(&self, puzzle: &Puzzle, frame: &Frame<Variant>) -> Moment {
        let mut board = self.board().clone();
        frame.trail.iter().chain(&frame.undone).for_each(|&placed| board.place(placed));
        let in_words = |last: Move| match last.reason {
            Reason::DeadEnd(cause) => LastMove::TakenBack {
                cell: last.cell_name(puzzle),
                cause: cause.past_tense(puzzle),
            },
            _ => LastMove::Placed(last.sentence(puzzle, &board)),
        };
        let dead_end = frame.dead_end.map(|dead_end| dead_end.clause(puzzle, &board));
        let mut moment = Moment {
            reason: frame.last.map(|last| match last.reason {
                Reason::OnlyCandidate(_) => MoveReason::OnlyCandidate,
                Reason::OnlyPlace(_) => MoveReason::OnlyPlace,
                Reason::OneOf(_) => MoveReason::Guess,
                Reason::DeadEnd(_) => MoveReason::Backtrack,
            }),
            dead_end_kind: frame.dead_end.map(|dead_end| match dead_end {
                DeadEnd::NoCandidate(..) => DeadEndKind::NoCandidate,
                DeadEnd::NoPlace(..) => DeadEndKind::NoPlace,
                DeadEnd::AllTried(_) => DeadEndKind::AllTried,
            }),
            ..Moment::of(frame, frame.last.map(in_words), dead_end)
        };

        let bits = |cell: usize| if board.digits[cell] == 0 { board.candidates[cell].0 } else { 0 };
        moment.candidates = (0..board.digits.len()).map(bits).collect();

        let dead_end_shown = match frame.last {
            Some(Move { reason: Reason::DeadEnd(left_behind), .. }) => Some(left_behind),
            _ => frame.dead_end,
        };
        let (source, cell) = match (dead_end_shown, frame.last) {
            (Some(DeadEnd::NoCandidate(cell, cause)), _) => (Some(cause), Some(cell)),
            (Some(DeadEnd::NoPlace(unit, _)), _) => (Some(Source::Unit(unit)), None),
            (Some(DeadEnd::AllTried(cell)), _) => (None, Some(cell)),
            (None, Some(Move { cell, reason: Reason::OnlyCandidate(cause), .. })) => {
                (Some(cause), Some(cell))
            }
            (None, Some(Move { reason: Reason::OnlyPlace(unit), .. })) => {
                (Some(Source::Unit(unit)), None)
            }
            (None, _) => (None, None),
        };
        let cell = cell.map(usize::from);
        moment.cited_rule = source.map(|source| board.cited_rule(puzzle, source, cell));
        let cells = moment.cited_rule.iter().flat_map(|cited_rule| &cited_rule.cells).copied();
        if dead_end_shown.is_some() {
            let empty = cells.filter(|&cell| board.digits[cell] == 0);
            moment.stuck = cell.map_or_else(|| empty.collect(), |cell| vec![cell]);
        }
        moment.causes =
            cell.zip(source).map(|(cell, first)| board.causes_of(cell, first)).unwrap_or_default();
        moment
    }
}

impl Board {
    /// The rule or unit to highlight. For a rule of the whole grid, only the part with `cell`.
    fn cited_rule(&self, puzzle: &Puzzle, source: Source, cell: Option<usize>) -> CitedRule {
        let own = self.constraints.conditions.iter().filter(|condition| condition.source == source);
        let near = own.filter(|condition| cell.is_none_or(|cell| condition.cells.contains(&cell)));
        let rule = if let Source::Rule(at) = source { Some(at.into()) } else { None };
        let cells = near.flat_map(|condition| condition.cells.iter().copied()).collect();
        CitedRule { name: puzzle.name_of(source), rule, cells }
    }
}

impl DeadEnd {
    fn past_tense(self, puzzle: &Puzzle) -> String {
        match self {
            Self::NoCandidate(cell, _) => phrases::left_nothing(name(cell, puzzle)),
            Self::NoPlace(unit, digit) => phrases::left_no_place(digit, unit),
            Self::AllTried(cell) => phrases::none_worked(name(cell, puzzle)),
        }
    }
}
