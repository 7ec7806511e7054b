//! At least one of a list of cases holds. The cases are bits, so 64 are checked at once.

use super::{Board, Conflict, Digits, Place};
use crate::sudoku::variant::Size;

/// More than any grid has digits, and any such check has cells.
const ROOM: usize = 32;

pub struct Cases {
    pub places: Box<[Place]>,
    /// For each word of cases, and then each cell and digit: the cases that let it hold the digit.
    allowing: Vec<[u64; ROOM]>,
    /// The digits that its cells must hold between them.
    needed: Digits,
}

impl Cases {
    pub fn new(places: Box<[Place]>, cases: &[Digits], size: Size, is_house: bool) -> Self {
        let mut allowing = Vec::new();
        for some in cases.chunks(places.len() * u64::BITS as usize) {
            let mut word = vec![[0; ROOM]; places.len()];
            for (bit, case) in some.chunks(places.len()).enumerate() {
                for (by_digit, &set) in word.iter_mut().zip(case) {
                    (set & size.digits())
                        .for_each(|digit| by_digit[usize::from(digit)] |= 1 << bit);
                }
            }
            allowing.extend(word);
        }
        Self { places, allowing, needed: size.digits().when(is_house) }
    }

    pub fn run(&self, board: &mut Board) -> Result<(), Conflict> {
        let mut kept = [Digits::NONE; ROOM];
        for word in self.allowing.chunks(self.places.len()) {
            let (mut alive, mut with_a_place) = (u64::MAX, [0; ROOM]);
            for (by_digit, &place) in word.iter().zip(&self.places) {
                let mut fitting = 0;
                for digit in board[place].map(|digit| usize::from(digit) % ROOM) {
                    fitting |= by_digit[digit];
                    with_a_place[digit] |= by_digit[digit];
                }
                alive &= fitting;
            }
            self.needed.for_each(|digit| alive &= with_a_place[usize::from(digit) % ROOM]);
            if alive == 0 {
                continue;
            }
            for ((by_digit, &place), kept) in word.iter().zip(&self.places).zip(&mut kept) {
                for digit in board[place] - *kept {
                    *kept |=
                        Digits::only(digit).when(by_digit[usize::from(digit) % ROOM] & alive != 0);
                }
            }
        }
        if kept[0].is_empty() {
            return Err(Conflict);
        }
        self.places.iter().zip(kept).for_each(|(&place, kept)| board.keep(place, kept));
        Ok(())
    }
}
