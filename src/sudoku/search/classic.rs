//! The classic 9×9, as the shared search needs to know it.

use super::{
    DeadEnd, Filling, MoveKind, Placement, Reason, Strategy,
    shared::{Choice, Kind},
};
use crate::sudoku::{Cell, Digit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Classic;

impl Kind for Classic {
    type Cell = Cell;
    type Digit = Digit;
    type Depth = u8;
    type Reason = Reason;
    type DeadEnd = DeadEnd;
    type Board = Filling;

    const DEEPEST: u8 = u8::MAX;

    fn cells(_: &Filling) -> usize {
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
    fn choose(strategy: Strategy, board: &Filling) -> Option<Choice<Self>> {
        strategy.choose(board)
    }

    #[inline(always)]
    fn retry(board: &Filling, cell: Cell, failed: Digit) -> Choice<Self> {
        let options = board.candidates(cell);
        match options.above(failed).first() {
            Some(digit) => Choice::Place(cell, digit, Reason::OneOf(options)),
            None => Choice::Fail(DeadEnd::AllTried(cell)),
        }
    }

    #[inline(always)]
    fn place(board: &mut Filling, placement: Placement) {
        board.place(placement);
    }

    #[inline(always)]
    fn take_back_guess(board: &mut Filling) -> Option<(Cell, Digit)> {
        board.take_back_guess()
    }

    fn trail(board: &Filling) -> impl Iterator<Item = Placement> {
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
