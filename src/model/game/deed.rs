//! The things that a player does to a sheet.
//!
//! A stored game is replayed from these, so once one is released, neither its form nor its effect
//! may change. Each says all that it does, and none depends on a setting.

use serde::{Deserialize, Serialize};

use super::sheet::{Sheet, Square};
use crate::sudoku::{Candidates, Cell, Digit, Grid, logic::Candidate};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Centre,
    Corner,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Deed {
    Clue(Cell, Option<Digit>),
    Clues(Grid),
    /// With `prune`, the digit also leaves the marks of each cell's peers.
    Enter {
        cells: Vec<Cell>,
        digit: Option<Digit>,
        prune: bool,
    },
    Mark {
        cells: Vec<Cell>,
        place: Place,
        digit: Digit,
        on: bool,
    },
    /// Erases the marks, and puts back any that were struck out.
    Unmark(Vec<Cell>),
    Colour(Vec<Cell>, Option<Digit>),
    /// Writes every candidate in each empty cell that has no centre marks.
    Fill,
    Automatic(bool),
    /// The step of a hint.
    Step {
        place: Vec<Candidate>,
        eliminate: Vec<Candidate>,
        prune: bool,
    },
    /// Sets cells outright, for a position that comes from elsewhere.
    Set {
        squares: Vec<(Cell, Square)>,
        automatic: bool,
    },
    Checkpoint,
    /// Goes back to how things were after this many deeds, but keeps the clues.
    Return(usize),
}

impl Deed {
    /// The deed that makes `to` of `from`, whose clues are the same.
    pub fn setting(from: &Sheet, to: &Sheet) -> Self {
        let changed = Cell::all().filter(|&cell| from[cell] != to[cell]);
        Self::Set {
            squares: changed.map(|cell| (cell, to[cell])).collect(),
            automatic: to.is_automatic,
        }
    }

    /// The next sheet. `earlier` is every sheet so far, from the first.
    pub fn after(&self, earlier: &[Sheet]) -> Sheet {
        let mut sheet = earlier.last().cloned().unwrap_or_default();
        let clues = sheet.clues;
        match *self {
            Self::Clue(cell, digit) => set_clues(&mut sheet, clues.with(cell, digit)),
            Self::Clues(clues) => set_clues(&mut sheet, clues),
            Self::Enter { ref cells, digit, prune } => {
                cells.iter().for_each(|&cell| enter(&mut sheet, cell, digit, prune));
            }
            Self::Mark { ref cells, place, digit, on } => {
                cells.iter().for_each(|&cell| mark(&mut sheet, cell, place, digit, on));
            }
            Self::Unmark(ref cells) => {
                for &cell in cells {
                    let Square { centre, corner, struck, .. } = &mut sheet[cell];
                    [*centre, *corner, *struck] = [Candidates::NONE; 3];
                }
            }
            Self::Colour(ref cells, colour) => {
                cells.iter().for_each(|&cell| sheet[cell].colour = colour)
            }
            Self::Fill => {
                for cell in sheet.empty() {
                    if sheet[cell].centre.is_empty() {
                        sheet[cell].centre = sheet.candidates(cell);
                    }
                }
            }
            Self::Automatic(is_automatic) => sheet.is_automatic = is_automatic,
            Self::Step { ref place, ref eliminate, prune } => {
                for &Candidate { cell, digit } in place {
                    enter(&mut sheet, cell, Some(digit), prune);
                    sheet[cell].is_hinted = true;
                }
                for &Candidate { cell, digit } in eliminate {
                    rub_out(&mut sheet[cell], digit);
                    sheet[cell].ruled_out |= digit.into();
                }
            }
            Self::Set { ref squares, automatic } => {
                squares.iter().for_each(|&(cell, square)| sheet[cell] = square);
                sheet.is_automatic = automatic;
            }
            Self::Checkpoint => {}
            Self::Return(deeds) => {
                sheet = earlier.get(deeds).cloned().unwrap_or(sheet);
                set_clues(&mut sheet, clues);
            }
        }
        sheet
    }
}

/// What hints ruled out followed from the old clues.
fn set_clues(sheet: &mut Sheet, clues: Grid) {
    if sheet.clues != clues {
        sheet.clues = clues;
        Cell::all().for_each(|cell| sheet[cell].ruled_out = Candidates::NONE);
    }
}

fn enter(sheet: &mut Sheet, cell: Cell, digit: Option<Digit>, prune: bool) {
    (sheet[cell].digit, sheet[cell].is_hinted) = (digit, false);
    if let Some(digit) = digit.filter(|_| prune) {
        cell.peers().for_each(|peer| rub_out(&mut sheet[peer], digit));
    }
}

fn rub_out(square: &mut Square, digit: Digit) {
    square.centre -= digit.into();
    square.corner -= digit.into();
}

/// An automatic mark is there until it is struck out.
fn mark(sheet: &mut Sheet, cell: Cell, place: Place, digit: Digit, on: bool) {
    let is_automatic = sheet.is_automatic;
    let square = &mut sheet[cell];
    let (set, is_in) = match place {
        Place::Corner => (&mut square.corner, on),
        Place::Centre if is_automatic => (&mut square.struck, !on),
        Place::Centre => (&mut square.centre, on),
    };
    *set = if is_in { *set | digit.into() } else { *set - digit.into() };
}
