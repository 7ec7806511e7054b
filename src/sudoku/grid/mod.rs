//! The classic 9×9: its cells, units and digits, and grids of them.

mod digit;
mod geometry;
mod puzzle;
mod set;
mod symmetry;

use std::{fmt, ops, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub use digit::{Candidates, Digit};
pub use geometry::{Cell, Cells, Unit};
pub use puzzle::{Clash, Puzzle};
pub use symmetry::Symmetry;

/// Any 81 cells, whether or not they keep the rules.
///
/// It is written, parsed and serialised as 81 digits, row by row, with `0` for
/// an empty cell. Parsing also takes `.` for one.
///
/// ```
/// use ninefold::sudoku::{Cell, Digit, Grid};
///
/// let grid: Grid = format!("{:.<81}", "53..7").parse()?;
/// assert_eq!(grid[Cell::FIRST], Digit::new(5));
/// assert_eq!(grid.filled().len(), 3);
/// assert!(grid.with(Cell::FIRST, None).to_string().starts_with("030070"));
/// # Ok::<(), ninefold::sudoku::GridError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
// The engine reads and writes it as 81 bytes.
#[repr(transparent)]
pub struct Grid([Option<Digit>; 81]);

impl Grid {
    pub const EMPTY: Self = Self([None; 81]);

    pub fn from_fn(mut digit_at: impl FnMut(Cell) -> Option<Digit>) -> Self {
        let mut grid = Self::EMPTY;
        for cell in Cell::all() {
            grid[cell] = digit_at(cell);
        }
        grid
    }

    /// Parses digits and dots. It has no branches, so that it compiles to vector code.
    #[inline]
    pub(crate) fn from_ascii(text: &[u8; 81]) -> Option<Self> {
        let (mut grid, mut is_valid) = (Self::EMPTY, true);
        for (slot, &byte) in grid.0.iter_mut().zip(text) {
            is_valid &= byte.is_ascii_digit() | (byte == b'.');
            *slot = Digit::new(byte.wrapping_sub(b'0'));
        }
        is_valid.then_some(grid)
    }

    /// Each cell as 0 to 9.
    #[inline(always)]
    pub fn to_numbers(self) -> [u8; 81] {
        let mut numbers = [0; 81];
        for (number, digit) in numbers.iter_mut().zip(&self.0) {
            *number = digit.map_or(0, Digit::get);
        }
        numbers
    }

    /// The reverse of [`Self::to_numbers`]. A number above 9 gives an empty cell.
    #[inline(always)]
    pub fn from_numbers(numbers: &[u8; 81]) -> Self {
        let mut grid = Self::EMPTY;
        for (slot, &number) in grid.0.iter_mut().zip(numbers) {
            *slot = Digit::new(number);
        }
        grid
    }

    /// 81 digits, with `0` for an empty cell.
    #[inline]
    pub(crate) fn to_ascii(self) -> [u8; 81] {
        let mut text = self.to_numbers();
        text.iter_mut().for_each(|number| *number += b'0');
        text
    }

    /// 81 characters, with a dot for an empty cell.
    pub fn dotted(&self) -> String {
        self.to_string().replace('0', ".")
    }

    pub fn is_full(&self) -> bool {
        !self.0.contains(&None)
    }

    /// Whether it has every digit of `other`, in the same place.
    pub fn extends(&self, other: &Self) -> bool {
        other.digits().all(|(cell, digit)| self[cell] == Some(digit))
    }

    /// The filled cells, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> {
        Cell::all().filter_map(|cell| Some((cell, self[cell]?)))
    }

    pub fn filled(&self) -> Cells {
        self.digits().map(|(cell, _)| cell).collect()
    }

    /// The digits that no peer of `cell` holds.
    pub fn candidates(&self, cell: Cell) -> Candidates {
        !cell.peers().filter_map(|peer| self[peer]).collect::<Candidates>()
    }

    /// These digits, and those of `under` in the cells that are empty here.
    #[must_use]
    pub fn over(&self, under: &Self) -> Self {
        Self::from_fn(|cell| self[cell].or(under[cell]))
    }

    /// A copy with one cell changed.
    #[must_use]
    pub fn with(mut self, cell: Cell, digit: Option<Digit>) -> Self {
        self[cell] = digit;
        self
    }
}

impl ops::Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Self::Output {
        &self.0[cell.index()]
    }
}

impl ops::IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Self::Output {
        &mut self.0[cell.index()]
    }
}

/// Why some text isn't 81 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum GridError {
    #[error("a puzzle has 81 cells, and this has {0}")]
    Length(usize),
    #[error("character {position} is {found:?}, which is neither a digit nor a dot")]
    Character { position: usize, found: char },
}

impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let mut grid = Self::EMPTY;
        for (index, found) in text.chars().enumerate() {
            if !matches!(found, '0'..='9' | '.') {
                return Err(GridError::Character { position: index + 1, found });
            }
            if let Some(slot) = grid.0.get_mut(index) {
                *slot = Digit::from_char(found);
            }
        }
        if text.len() == 81 { Ok(grid) } else { Err(GridError::Length(text.len())) }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(str::from_utf8(&self.to_ascii()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
