//! Connects the classic 9×9's board and moves to the shared search.

use super::{
    Board, CellOrder, DeadEnd, MoveKind, Placement, Propagation, Reason, choose,
    shared::{Choice, Domain},
};
use crate::sudoku::{Candidates, Cell, Digit};

/// Marks a search, a timeline or a tree as one of a classic 9×9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Classic;

impl Domain for Classic {
    type Cell = Cell;
    type Digit = Digit;
    type Digits = Candidates;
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
    fn above(digits: Candidates, digit: Digit) -> Candidates {
        digits.above(digit)
    }

    fn empty_cell(board: &Board, index: usize) -> Option<Cell> {
        Cell::new(index).filter(|&cell| board.empty().contains(cell))
    }

    #[inline(always)]
    fn candidates(board: &Board, cell: Cell) -> Candidates {
        board.candidates(cell)
    }

    fn eliminations(board: &Board, cell: Cell, digit: Digit) -> usize {
        (board.places(digit) & cell.peers()).len()
    }

    #[inline(always)]
    fn propagate(propagation: Propagation, board: &Board) -> Option<Choice<Self>> {
        choose::propagate(propagation, board)
    }

    #[inline(always)]
    fn cell_to_guess(order: CellOrder, board: &Board) -> Option<Cell> {
        choose::cell_to_guess(order, board)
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

    #[inline(always)]
    fn one_of(candidates: Candidates) -> Reason {
        Reason::OneOf(candidates)
    }

    #[inline(always)]
    fn no_candidate(_: &Board, cell: Cell) -> DeadEnd {
        DeadEnd::NoCandidate(cell)
    }

    #[inline(always)]
    fn all_tried(cell: Cell) -> DeadEnd {
        DeadEnd::AllTried(cell)
    }

    fn is_all_tried(dead_end: DeadEnd) -> bool {
        matches!(dead_end, DeadEnd::AllTried(_))
    }
}
