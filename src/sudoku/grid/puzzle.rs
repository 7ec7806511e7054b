//! The one rule: no digit twice in a unit.

use std::{fmt, ops::Deref};

use serde::{Deserialize, Serialize};

use super::{Cells, Digit, Grid, Unit};
use crate::sudoku::words;

/// A grid of clues without a clash. It may still have any number of solutions.
///
/// ```
/// use ninefold::sudoku::{Grid, Puzzle};
///
/// assert!(Puzzle::try_from(Grid::EMPTY).is_ok());
///
/// let twice: Grid = format!("{:.<81}", "55").parse()?;
/// let clash = Puzzle::try_from(twice).unwrap_err();
/// assert_eq!(clash.to_string(), "r1c1 and r1c2 are both 5 in row 1");
/// # Ok::<(), ninefold::sudoku::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Grid")]
pub struct Puzzle(Grid);

impl TryFrom<Grid> for Puzzle {
    type Error = Clash;

    fn try_from(grid: Grid) -> Result<Self, Clash> {
        grid.clashes().next().map_or(Ok(Self(grid)), Err)
    }
}

impl Deref for Puzzle {
    type Target = Grid;

    fn deref(&self) -> &Grid {
        &self.0
    }
}

/// A digit that stands more than once in a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clash {
    pub digit: Digit,
    pub unit: Unit,
    pub cells: Cells,
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { digit, unit, cells } = *self;
        let all = if cells.len() == 2 { "both" } else { "all" };
        write!(f, "{} are {all} {digit} in {unit}", words::list(cells, "and"))
    }
}

impl Grid {
    /// Every clash, by unit. Two cells that share a line and a box clash twice.
    pub fn clashes(&self) -> impl Iterator<Item = Clash> {
        let mut places = [Cells::NONE; 9];
        for (cell, digit) in self.digits() {
            places[digit.index()] |= cell.into();
        }
        Unit::all().flat_map(move |unit| {
            Digit::all()
                .map(move |digit| Clash {
                    digit,
                    unit,
                    cells: places[digit.index()] & unit.cells(),
                })
                .filter(|clash| clash.cells.len() > 1)
        })
    }

    /// The cells that are in some clash.
    pub fn clashing_cells(&self) -> Cells {
        self.clashes().flat_map(|clash| clash.cells).collect()
    }

    /// Names the first few clashes, each set of cells once.
    pub fn describe_clashes(&self) -> String {
        const NAMED: usize = 3;
        let mut distinct: Vec<Clash> = Vec::new();
        for clash in self.clashes() {
            if distinct.iter().all(|other| other.cells != clash.cells) {
                distinct.push(clash);
            }
        }
        let mut parts: Vec<String> = distinct.iter().take(NAMED).map(Clash::to_string).collect();
        if distinct.len() > NAMED {
            parts.push(format!("and {} more", distinct.len() - NAMED));
        }
        parts.join("; ")
    }
}
