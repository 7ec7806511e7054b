//! A player's progress on a puzzle, kept apart from its clues.

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use crate::sudoku::{
    Candidates, Cell, Cells, Digit, Grid,
    logic::{Candidate, Position},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub puzzle: Entry,
    pub entries: Grid,
    /// By cell: the marks written by hand, and the candidates struck out.
    #[serde(deserialize_with = "for_each_cell")]
    marks: Vec<(Candidates, Candidates)>,
    /// Every candidate that isn't struck out is shown as a mark.
    pub automatic: bool,
}

fn for_each_cell<'de, D: serde::Deserializer<'de>>(
    stored: D,
) -> Result<Vec<(Candidates, Candidates)>, D::Error> {
    let mut marks = Vec::deserialize(stored)?;
    marks.resize(Cells::ALL.len(), Default::default());
    Ok(marks)
}

impl From<Entry> for Game {
    fn from(puzzle: Entry) -> Self {
        let marks = vec![Default::default(); Cells::ALL.len()];
        Self { puzzle, entries: Grid::EMPTY, marks, automatic: false }
    }
}

impl Game {
    pub fn board(&self) -> Grid {
        self.puzzle.clues.over(&self.entries)
    }

    /// The marks that an empty cell shows.
    pub fn marks(&self, cell: Cell) -> Candidates {
        let (written, struck) = self.marks[cell.index()];
        if self.automatic { self.board().candidates(cell) - struck } else { written }
    }

    /// Writes a mark, or strikes it out if it shows.
    pub fn toggle(&mut self, cell: Cell, digit: Digit) {
        if self.marks(cell).contains(digit) {
            return self.strike(Candidate { cell, digit });
        }
        let (written, struck) = &mut self.marks[cell.index()];
        *written |= digit.into();
        *struck -= digit.into();
    }

    pub fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        let (written, struck) = &mut self.marks[cell.index()];
        *written -= digit.into();
        *struck |= digit.into();
    }

    /// Takes out the player's digit or, if there is none, all that they did to the cell's marks.
    pub fn erase(&mut self, cell: Cell) {
        if self.entries[cell].take().is_none() {
            self.marks[cell.index()] = Default::default();
        }
    }

    pub fn struck(&self) -> Vec<Candidate> {
        Cell::all()
            .flat_map(|cell| self.marks[cell.index()].1.map(move |digit| Candidate { cell, digit }))
            .collect()
    }

    pub fn position(&self) -> Position {
        let mut position = Position::of(&self.board());
        self.struck().into_iter().for_each(|candidate| position.strike(candidate));
        position
    }
}
