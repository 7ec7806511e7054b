//! A game at one moment: its clues, and all that the player has written around them.
//!
//! A cell is its place in reading order.

use std::{
    ops::{self, Range},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use crate::sudoku::{
    AnyPuzzle, CompiledRules, Digits, PlayerPosition,
    logic::{Candidate, Position},
};

/// What a player has put in one cell. A clue hides it, as a digit hides marks, without erasing it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Square {
    pub digit: Option<u8>,
    /// A hint gave the digit.
    pub is_hinted: bool,
    pub centre: Digits,
    pub corner: Digits,
    /// Taken out of the automatic marks by hand.
    pub struck: Digits,
    /// Taken out by the steps of hints.
    pub ruled_out: Digits,
    /// Each digit's key gives a colour.
    pub colour: Option<u8>,
}

impl Square {
    /// The marks written by hand, of either kind.
    pub fn marks(&self) -> Digits {
        self.centre | self.corner
    }
}

/// Some pencil marks of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub centre: Digits,
    pub corner: Digits,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub puzzle: AnyPuzzle,
    squares: Vec<Square>,
    /// For each cell, the marks that the page took out or left out, and not the player. They come
    /// back if the reason for that goes.
    pub(super) pruned: Vec<Marks>,
    /// Every candidate that isn't struck out shows as a centre mark.
    pub is_automatic: bool,
}

impl Default for Sheet {
    fn default() -> Self {
        Self::new(AnyPuzzle::default())
    }
}

impl Sheet {
    pub fn new(puzzle: AnyPuzzle) -> Self {
        let area = puzzle.area();
        Self {
            squares: vec![Square::default(); area],
            pruned: vec![Marks::default(); area],
            puzzle,
            is_automatic: false,
        }
    }

    pub fn with_position(
        puzzle: AnyPuzzle,
        PlayerPosition { entries, marks }: &PlayerPosition,
    ) -> Self {
        let mut sheet = Self::new(puzzle);
        for cell in sheet.empty() {
            let digit = Some(entries[cell]).filter(|&digit| digit != 0);
            sheet[cell] = Square { digit, centre: marks[cell], ..Square::default() };
        }
        sheet
    }

    /// The digits and marks, as a link holds them.
    pub fn position(&self, rules: &CompiledRules) -> PlayerPosition {
        let marks = |cell| match self.is_empty(cell) {
            true => self.centre_marks(cell, rules) | self[cell].corner,
            false => Digits::NONE,
        };
        PlayerPosition { entries: self.entries(), marks: self.cells().map(marks).collect() }
    }

    pub fn cells(&self) -> Range<usize> {
        0..self.squares.len()
    }

    pub fn is_untouched(&self) -> bool {
        !self.is_automatic && self.squares.iter().all(|square| *square == Square::default())
    }

    pub fn has_clue(&self, cell: usize) -> bool {
        self.puzzle.clue(cell) != 0
    }

    /// The player's digit, unless a clue covers it.
    pub fn entry(&self, cell: usize) -> Option<u8> {
        self[cell].digit.filter(|_| !self.has_clue(cell))
    }

    /// For each cell, the player's digit or 0.
    pub fn entries(&self) -> Vec<u8> {
        self.cells().map(|cell| self.entry(cell).unwrap_or(0)).collect()
    }

    /// For each cell, its clue, or the player's digit, or 0.
    pub fn board(&self) -> Vec<u8> {
        self.puzzle.clues_over(&self.entries())
    }

    pub(super) fn is_solved(&self) -> bool {
        let board = self.board();
        !board.contains(&0) && CompiledRules::of(&self.puzzle).breaches(&board).is_empty()
    }

    pub fn is_empty(&self, cell: usize) -> bool {
        !self.has_clue(cell) && self[cell].digit.is_none()
    }

    pub fn empty(&self) -> Vec<usize> {
        self.cells().filter(|&cell| self.is_empty(cell)).collect()
    }

    pub fn centre_marks(&self, cell: usize, rules: &CompiledRules) -> Digits {
        if self.is_automatic {
            self.candidates(cell, rules) - self[cell].struck
        } else {
            self[cell].centre
        }
    }

    /// The digits that no rule forbids by itself, and no hint has ruled out.
    pub fn candidates(&self, cell: usize, rules: &CompiledRules) -> Digits {
        rules.candidates(&self.board(), cell) - self[cell].ruled_out
    }

    /// By cell, the pruned marks that nothing rules out any longer.
    pub(super) fn marks_to_restore(&self, rules: &CompiledRules) -> Vec<(usize, Marks)> {
        let pruned =
            self.pruned.iter().enumerate().filter(|(_, marks)| **marks != Marks::default());
        let allowed = |(cell, marks): (usize, &Marks)| {
            let candidates = self.candidates(cell, rules);
            (cell, Marks { centre: marks.centre & candidates, corner: marks.corner & candidates })
        };
        pruned.map(allowed).filter(|(_, marks)| *marks != Marks::default()).collect()
    }

    pub fn has_marks_by_hand(&self) -> bool {
        !self.is_automatic && self.empty().into_iter().any(|cell| !self[cell].marks().is_empty())
    }

    /// The candidates that the player has ruled out.
    ///
    /// A missing mark rules a digit out only if the marks are complete. Centre marks are used, or
    /// corner marks if the player has no others.
    pub fn eliminated(&self, rules: &CompiledRules, marks_are_complete: bool) -> Vec<Candidate> {
        let (size, board, empty) = (self.puzzle.size(), self.board(), self.empty());
        let uses_centre = empty.iter().any(|&cell| !self[cell].centre.is_empty());
        let of_cell = |cell: usize| {
            let square = self[cell];
            let kept = match if uses_centre { square.centre } else { square.corner } {
                _ if self.is_automatic => rules.candidates(&board, cell) - square.struck,
                marks if marks_are_complete && !marks.is_empty() => marks,
                _ => size.digits(),
            };
            let gone = size.digits() - (kept - square.ruled_out);
            gone.map(move |digit| Candidate { cell: size.cell(cell), digit })
        };
        empty.into_iter().flat_map(of_cell).collect()
    }

    /// The position as the techniques see it.
    pub fn logic_position(&self, rules: &Arc<CompiledRules>, marks_are_complete: bool) -> Position {
        let mut position = Position::with_digits(rules.clone(), &self.board());
        self.eliminated(rules, marks_are_complete).into_iter().for_each(|one| position.strike(one));
        position
    }
}

impl ops::Index<usize> for Sheet {
    type Output = Square;

    fn index(&self, cell: usize) -> &Square {
        &self.squares[cell]
    }
}

impl ops::IndexMut<usize> for Sheet {
    fn index_mut(&mut self, cell: usize) -> &mut Square {
        &mut self.squares[cell]
    }
}
