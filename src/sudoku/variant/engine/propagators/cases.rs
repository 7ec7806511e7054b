//! At least one of a list of cases holds. The cases are bits, so 64 are checked at once.

use super::{Board, CellId, Conflict, Digits};
use crate::sudoku::variant::Size;

/// More than the digits of any grid, and than the cells of any such condition.
const CAPACITY: usize = 32;

#[derive(Clone)]
pub struct Cases {
    pub cells: Box<[CellId]>,
    /// The cases that let a cell hold a digit, indexed by group of 64 cases, then cell, then digit.
    allowing: Vec<[u64; CAPACITY]>,
    /// The digits that its cells must hold between them.
    needed: Digits,
}

/// A digit's index in a table. The remainder replaces a bounds check.
#[inline(always)]
fn slot(digit: u8) -> usize {
    usize::from(digit - 1) % CAPACITY
}

impl Cases {
    pub fn new(cells: Box<[CellId]>, cases: &[Digits], size: Size, is_house: bool) -> Self {
        let mut allowing = Vec::new();
        for some in cases.chunks(cells.len() * u64::BITS as usize) {
            let mut word = vec![[0; CAPACITY]; cells.len()];
            for (bit, case) in some.chunks(cells.len()).enumerate() {
                for (by_digit, &set) in word.iter_mut().zip(case) {
                    (set & size.digits()).for_each(|digit| by_digit[slot(digit)] |= 1 << bit);
                }
            }
            allowing.extend(word);
        }
        Self { cells, allowing, needed: size.digits().when(is_house) }
    }

    pub fn run(&self, board: &mut Board) -> Result<(), Conflict> {
        let mut kept = [Digits::NONE; CAPACITY];
        for word in self.allowing.chunks(self.cells.len()) {
            let (mut alive, mut has_a_place) = (u64::MAX, [0; CAPACITY]);
            for (by_digit, &cell) in word.iter().zip(&self.cells) {
                let mut fitting = 0;
                for digit in board[cell].map(slot) {
                    fitting |= by_digit[digit];
                    has_a_place[digit] |= by_digit[digit];
                }
                alive &= fitting;
            }
            self.needed.for_each(|digit| alive &= has_a_place[slot(digit)]);
            if alive == 0 {
                continue;
            }
            for ((by_digit, &cell), kept) in word.iter().zip(&self.cells).zip(&mut kept) {
                for digit in board[cell] - *kept {
                    *kept |= Digits::only(digit).when(by_digit[slot(digit)] & alive != 0);
                }
            }
        }
        if kept[0].is_empty() {
            return Err(Conflict);
        }
        self.cells.iter().zip(kept).for_each(|(&cell, kept)| board.keep(cell, kept));
        Ok(())
    }
}
