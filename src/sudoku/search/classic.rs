//! Connects the classic 9×9's board and moves to the shared search.

use super::{
    Board, DeadEnd, MoveKind, Placement, Reason, Strategy,
    shared::{Choice, Domain},
};
use crate::sudoku::{Cell, Digit};

/// Marks a search, a timeline or a tree as one of a classic 9×9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Classic;

impl Domain for Classic {
    type Cell = Cell;
    type Digit = Digit;
    type Depth = u8;
    type Reason = Reason;
    type DeadEnd = DeadEnd;
    type Board = Board;

    const DEEPEST: u8 = u8::MAX;

    fn cells(_: &Board) -> usize {
        Cell::all().count()
    }

    #[inline]
    fn index(cell: Cell) -> usize {
        cell.index()
    }

    fn value(digit: Digit) -> u8 {
        digit.get()
    }

    #[inline(always)]
    fn choose(strategy: Strategy, board: &Board) -> Option<Choice<Self>> {
        strategy.choose(board)
    }

    #[inline(always)]
    fn retry(board: &Board, cell: Cell, failed: Digit) -> Choice<Self> {
        let options = board.candidates(cell);
        match options.above(failed).first() {
            Some(digit) => Choice::Place(cell, digit, Reason::OneOf(options)),
            None => Choice::Fail(DeadEnd::AllTried(cell)),
        }
    }

    #[inline(always)]
    fn place(board: &mut Board, placement: Placement) {
        board.place(placement);
    }

    #[inline(always)]
    fn take_back_guess(board: &mut Board) -> Option<(Cell, Digit)> {
        board.take_back_guess()
    }

    fn trail(board: &Board) -> impl Iterator<Item = Placement> {
        board.trail()
    }

    #[inline]
    fn kind_of(reason: Reason) -> MoveKind {
        reason.kind()
    }

    #[inline]
    fn backtrack(dead_end: DeadEnd) -> Reason {
        Reason::DeadEnd(dead_end)
    }

    fn is_all_tried(dead_end: DeadEnd) -> bool {
        matches!(dead_end, DeadEnd::AllTried(_))
    }
}
