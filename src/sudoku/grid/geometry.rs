//! Cells, units, and which of them see each other.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the 81 places on the board, numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Cell(u8);

impl Cell {
    pub const FIRST: Self = Self(0);

    #[inline]
    pub fn new(index: usize) -> Option<Self> {
        (index < 81).then_some(Self(index as u8))
    }

    /// The cell at a row and column, both counted from 0.
    pub fn at(row: usize, column: usize) -> Option<Self> {
        (row < 9 && column < 9).then(|| Self((row * 9 + column) as u8))
    }

    #[inline]
    pub fn all() -> impl Iterator<Item = Self> {
        (0..81).map(Self)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The row, from 0 to 8.
    pub fn row(self) -> usize {
        self.index() / 9
    }

    /// The column, from 0 to 8.
    pub fn column(self) -> usize {
        self.index() % 9
    }

    /// The cell that is `rows` down and `columns` to the right, if that is on the board.
    pub fn offset(self, rows: isize, columns: isize) -> Option<Self> {
        Self::at(self.row().checked_add_signed(rows)?, self.column().checked_add_signed(columns)?)
    }

    /// The cell's row, column and box, in that order.
    #[inline]
    pub fn units(self) -> [Unit; 3] {
        UNITS_OF_CELL[self.index()]
    }

    #[inline]
    pub fn peers(self) -> Cells {
        PEERS[self.index()]
    }
}

impl TryFrom<u8> for Cell {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::new(index.into()).ok_or("a cell is 0 to 80")
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

/// A row (0 to 8), a column (9 to 17) or a box (18 to 26).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Unit(u8);

impl Unit {
    /// Rows, then columns, then boxes.
    #[inline]
    pub fn all() -> impl Iterator<Item = Self> {
        (0..27).map(Self)
    }

    /// 0 for a row, 1 for a column and 2 for a box, as in [`Cell::units`].
    pub(crate) fn kind_index(self) -> usize {
        self.index() / 9
    }

    pub fn rows() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    #[inline]
    pub fn cells(self) -> Cells {
        CELLS_OF_UNIT[self.index()]
    }
}

impl TryFrom<u8> for Unit {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        (index < 27).then_some(Self(index)).ok_or("a unit is 0 to 26")
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", ["row", "column", "box"][self.kind_index()], self.0 % 9 + 1)
    }
}

/// A set of cells, which iterates in reading order. Bit 0 is `r1c1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "u128")]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << 81) - 1);

    /// The cell, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Cell> {
        if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
    }
}

impl From<Cell> for Cells {
    #[inline]
    fn from(cell: Cell) -> Self {
        SINGLETONS[cell.index()]
    }
}

impl From<u128> for Cells {
    #[inline]
    fn from(bits: u128) -> Self {
        Self(bits) & Self::ALL
    }
}

super::set::bit_set!(Cells of Cell, |bit| Cell::new(bit as usize));

/// Builds a `const` array from an expression of its index.
macro_rules! table {
    (|$index:ident| $entry:expr; $len:literal) => {{
        let $index = 0_usize;
        let mut table = [$entry; $len];
        let mut $index = 1;
        while $index < $len {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}

const fn units_of(cell: usize) -> [Unit; 3] {
    let (row, column) = ((cell / 9) as u8, (cell % 9) as u8);
    [Unit(row), Unit(9 + column), Unit(18 + row / 3 * 3 + column / 3)]
}

const fn cells_of(unit: usize) -> u128 {
    let (mut cells, mut cell) = (0, 0);
    while cell < 81 {
        if units_of(cell)[unit / 9].0 as usize == unit {
            cells |= 1 << cell;
        }
        cell += 1;
    }
    cells
}

const fn peers_of(cell: usize) -> u128 {
    let [Unit(row), Unit(column), Unit(block)] = units_of(cell);
    (cells_of(row as usize) | cells_of(column as usize) | cells_of(block as usize)) ^ 1 << cell
}

static UNITS_OF_CELL: [[Unit; 3]; 81] = table!(|cell| units_of(cell); 81);
static CELLS_OF_UNIT: [Cells; 27] = table!(|unit| Cells(cells_of(unit)); 27);
static PEERS: [Cells; 81] = table!(|cell| Cells(peers_of(cell)); 81);
/// A table, because wasm shifts 128 bits with a function call.
static SINGLETONS: [Cells; 81] = table!(|cell| Cells(1 << cell); 81);
