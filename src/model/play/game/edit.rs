//! The things that a player does to a sheet.
//!
//! A stored game is replayed from these, so once one is released, neither its form nor its effect
//! may change. Each says all that it does, and none depends on a setting or on the puzzle's rules.

use serde::{Deserialize, Serialize};

use super::sheet::{Marks, Sheet, Square};
use crate::sudoku::{AnyPuzzle, CellDigit, Digits};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Centre,
    Corner,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    /// 0 takes the clue away.
    Clue(usize, u8),
    Clues(AnyPuzzle),
    /// Enters a digit, and removes the `pruned` marks in the same step.
    Enter {
        cells: Vec<usize>,
        digit: Option<u8>,
        pruned: Vec<CellDigit>,
    },
    Mark {
        cells: Vec<usize>,
        place: Place,
        digit: u8,
        on: bool,
    },
    /// Erases the marks, and puts back any that were struck out.
    Unmark(Vec<usize>),
    Colour(Vec<usize>, Option<u8>),
    /// Writes these centre marks.
    Fill(Vec<(usize, Digits)>),
    Automatic(bool),
    /// The step of a hint.
    Step {
        place: Vec<CellDigit>,
        eliminate: Vec<CellDigit>,
        pruned: Vec<CellDigit>,
    },
    /// Sets cells outright, for a position that comes from elsewhere.
    Set {
        squares: Vec<(usize, Square)>,
        automatic: bool,
    },
    /// An edit that takes a digit or a clue away, and the pruned marks that come back with it.
    Restoring(Box<Edit>, Vec<(usize, Marks)>),
    Checkpoint,
    /// Goes back to how things were after this many edits, but keeps the clues.
    Return(usize),
}

impl Edit {
    /// The edit that turns `from` into `to`. The two must have the same clues.
    pub fn setting(from: &Sheet, to: &Sheet) -> Self {
        let changed = from.cells().filter(|&cell| from[cell] != to[cell]);
        Self::Set {
            squares: changed.map(|cell| (cell, to[cell])).collect(),
            automatic: to.is_automatic,
        }
    }

    /// Whether a grid of this side has all of its cells and digits. One from a file may not fit.
    pub fn fits(&self, side: usize) -> bool {
        let fits = |cell: usize, digit: Option<u8>| {
            cell < side * side && digit.is_none_or(|digit| (1..=side).contains(&digit.into()))
        };
        let all = |cells: &[usize], digit| cells.iter().all(|&cell| fits(cell, digit));
        let spots =
            |spots: &[CellDigit]| spots.iter().all(|spot| fits(spot.cell, Some(spot.digit)));
        let marks = |marks: Digits| marks.0 >> side == 0;
        match self {
            Self::Clue(..) | Self::Automatic(_) | Self::Checkpoint | Self::Return(_) => true,
            Self::Clues(puzzle) => puzzle.side() == side,
            Self::Enter { cells, digit, pruned } => all(cells, *digit) && spots(pruned),
            Self::Mark { cells, digit, .. } => all(cells, Some(*digit)),
            Self::Unmark(cells) | Self::Colour(cells, _) => all(cells, None),
            Self::Fill(filled) => filled.iter().all(|&(cell, own)| fits(cell, None) && marks(own)),
            Self::Step { place, eliminate, pruned } => {
                spots(place) && spots(eliminate) && spots(pruned)
            }
            Self::Restoring(edit, restored) => {
                edit.fits(side)
                    && restored
                        .iter()
                        .all(|(cell, own)| fits(*cell, None) && marks(own.centre | own.corner))
            }
            Self::Set { squares, .. } => squares
                .iter()
                .all(|(cell, square)| fits(*cell, square.digit) && marks(square.marks())),
        }
    }

    /// The next sheet. `earlier` is every sheet so far, from the first.
    pub fn after(&self, earlier: &[Sheet]) -> Sheet {
        let mut sheet = earlier.last().cloned().unwrap_or_default();
        let puzzle = sheet.puzzle.clone();
        match *self {
            Self::Clue(cell, digit) => set_clues(&mut sheet, puzzle.with(cell, digit)),
            Self::Clues(ref puzzle) => set_clues(&mut sheet, puzzle.clone()),
            Self::Enter { ref cells, digit, ref pruned } => {
                cells
                    .iter()
                    .for_each(|&cell| (sheet[cell].digit, sheet[cell].is_hinted) = (digit, false));
                rub_out(&mut sheet, pruned);
            }
            Self::Mark { ref cells, place, digit, on } => {
                cells.iter().for_each(|&cell| mark(&mut sheet, cell, place, digit, on));
            }
            Self::Unmark(ref cells) => {
                for &cell in cells {
                    let Square { centre, corner, struck, .. } = &mut sheet[cell];
                    [*centre, *corner, *struck] = [Digits::NONE; 3];
                    sheet.pruned[cell] = Marks::default();
                }
            }
            Self::Colour(ref cells, colour) => {
                cells.iter().for_each(|&cell| sheet[cell].colour = colour)
            }
            Self::Fill(ref filled) => {
                let every_digit: Digits = (1..=puzzle.side() as u8).collect();
                for &(cell, marks) in filled {
                    (sheet[cell].centre, sheet.pruned[cell].centre) = (marks, every_digit - marks);
                }
            }
            Self::Automatic(is_automatic) => sheet.is_automatic = is_automatic,
            Self::Step { ref place, ref eliminate, ref pruned } => {
                for &CellDigit { cell, digit } in place {
                    (sheet[cell].digit, sheet[cell].is_hinted) = (Some(digit), true);
                }
                for &CellDigit { cell, digit } in eliminate {
                    sheet[cell].ruled_out |= Digits::only(digit);
                }
                rub_out(&mut sheet, eliminate);
                rub_out(&mut sheet, pruned);
            }
            Self::Set { ref squares, automatic } => {
                for &(cell, square) in squares {
                    (sheet[cell], sheet.pruned[cell]) = (square, Marks::default());
                }
                sheet.is_automatic = automatic;
            }
            Self::Restoring(ref edit, ref restored) => {
                sheet = edit.after(earlier);
                for &(cell, back) in restored {
                    let (Square { centre, corner, .. }, pruned) = (sheet[cell], sheet.pruned[cell]);
                    (sheet[cell].centre, sheet[cell].corner) =
                        (centre | back.centre, corner | back.corner);
                    sheet.pruned[cell] = Marks {
                        centre: pruned.centre - back.centre,
                        corner: pruned.corner - back.corner,
                    };
                }
            }
            Self::Checkpoint => {}
            Self::Return(edits) => {
                sheet = earlier.get(edits).cloned().unwrap_or(sheet);
                set_clues(&mut sheet, puzzle);
            }
        }
        sheet
    }
}

/// Changing a clue clears what hints have eliminated.
fn set_clues(sheet: &mut Sheet, puzzle: AnyPuzzle) {
    if sheet.puzzle != puzzle {
        sheet.puzzle = puzzle;
        sheet.cells().for_each(|cell| sheet[cell].ruled_out = Digits::NONE);
    }
}

fn rub_out(sheet: &mut Sheet, marks: &[CellDigit]) {
    for &CellDigit { cell, digit } in marks {
        let (Square { centre, corner, .. }, digit) = (sheet[cell], Digits::only(digit));
        (sheet[cell].centre, sheet[cell].corner) = (centre - digit, corner - digit);
        let pruned = &mut sheet.pruned[cell];
        *pruned = Marks {
            centre: pruned.centre | centre & digit,
            corner: pruned.corner | corner & digit,
        };
    }
}

/// An automatic mark is there until it is struck out.
fn mark(sheet: &mut Sheet, cell: usize, place: Place, digit: u8, on: bool) {
    let (is_automatic, pruned) = (sheet.is_automatic, &mut sheet.pruned[cell]);
    match place {
        Place::Corner => pruned.corner -= Digits::only(digit),
        Place::Centre if is_automatic => {}
        Place::Centre => pruned.centre -= Digits::only(digit),
    }
    let square = &mut sheet[cell];
    let (set, is_in) = match place {
        Place::Corner => (&mut square.corner, on),
        Place::Centre if is_automatic => (&mut square.struck, !on),
        Place::Centre => (&mut square.centre, on),
    };
    *set = if is_in { *set | Digits::only(digit) } else { *set - Digits::only(digit) };
}
