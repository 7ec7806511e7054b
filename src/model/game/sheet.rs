//! A game at one moment: its clues, and all that the player has written around them.

use std::ops;

use serde::{Deserialize, Serialize};

use crate::sudoku::{
    Candidates, Cell, Cells, Digit, Grid,
    formats::Jottings,
    logic::{Candidate, Position},
};

/// What a player has put in one cell. It waits unseen under a clue, as marks do under a digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Square {
    pub digit: Option<Digit>,
    /// A hint gave the digit.
    pub is_hinted: bool,
    pub centre: Candidates,
    pub corner: Candidates,
    /// Taken out of the automatic marks by hand.
    pub struck: Candidates,
    /// Taken out by the steps of hints.
    pub ruled_out: Candidates,
    /// Each digit's key gives a colour.
    pub colour: Option<Digit>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub clues: Grid,
    squares: Vec<Square>,
    /// Every candidate that isn't struck out shows as a centre mark.
    pub is_automatic: bool,
}

impl Default for Sheet {
    fn default() -> Self {
        Self::new(Grid::EMPTY)
    }
}

impl Sheet {
    pub fn new(clues: Grid) -> Self {
        Self { clues, squares: vec![Square::default(); Cells::ALL.len()], is_automatic: false }
    }

    pub fn with_jottings(clues: Grid, jottings: &Jottings) -> Self {
        let mut sheet = Self::new(clues);
        for (cell, &centre) in
            Cell::all().zip(&jottings.marks).filter(|(cell, _)| clues[*cell].is_none())
        {
            sheet[cell] = Square { digit: jottings.entries[cell], centre, ..Square::default() };
        }
        sheet
    }

    /// The digits and marks, as a link holds them.
    pub fn jottings(&self) -> Jottings {
        let empty = self.empty();
        let marks = |cell| match empty.contains(cell) {
            true => self.centre_marks(cell) | self[cell].corner,
            false => Candidates::NONE,
        };
        Jottings { entries: self.entries(), marks: Cell::all().map(marks).collect() }
    }

    pub fn is_untouched(&self) -> bool {
        *self == Self::new(self.clues)
    }

    /// The player's digits.
    pub fn entries(&self) -> Grid {
        Grid::from_fn(|cell| self[cell].digit.filter(|_| self.clues[cell].is_none()))
    }

    pub fn board(&self) -> Grid {
        self.clues.over(&self.entries())
    }

    pub fn empty(&self) -> Cells {
        !self.board().filled()
    }

    pub fn is_solved(&self) -> bool {
        let board = self.board();
        board.is_full() && board.clashes().next().is_none()
    }

    pub fn centre_marks(&self, cell: Cell) -> Candidates {
        if self.is_automatic {
            self.candidates(cell) - self[cell].struck
        } else {
            self[cell].centre
        }
    }

    /// The digits that no peer holds and no hint has ruled out.
    pub fn candidates(&self, cell: Cell) -> Candidates {
        let held = cell.peers().filter_map(|peer| self.clues[peer].or(self[peer].digit));
        !held.collect::<Candidates>() - self[cell].ruled_out
    }

    pub fn has_marks_by_hand(&self) -> bool {
        let is_marked = |cell| !(self[cell].centre | self[cell].corner).is_empty();
        !self.is_automatic && self.empty().any(is_marked)
    }

    /// What the player knows to be false, beyond what the digits show.
    ///
    /// A mark that is missing says nothing unless the marks are complete. Those are the centre
    /// marks, or the corner marks of a player who has only them.
    pub fn eliminated(&self, marks_are_complete: bool) -> Vec<Candidate> {
        let uses_centre = self.empty().any(|cell| !self[cell].centre.is_empty());
        let of_cell = |cell: Cell| {
            let square = self[cell];
            let marks = if uses_centre { square.centre } else { square.corner };
            let by_hand = match self.is_automatic {
                true => square.struck,
                false if marks_are_complete && !marks.is_empty() => !marks,
                false => Candidates::NONE,
            };
            (by_hand | square.ruled_out).map(move |digit| Candidate { cell, digit })
        };
        self.empty().flat_map(of_cell).collect()
    }

    pub fn position(&self, marks_are_complete: bool) -> Position {
        let mut position = Position::of(&self.board());
        self.eliminated(marks_are_complete).into_iter().for_each(|one| position.strike(one));
        position
    }
}

impl ops::Index<Cell> for Sheet {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.squares[cell.index()]
    }
}

impl ops::IndexMut<Cell> for Sheet {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.index()]
    }
}
