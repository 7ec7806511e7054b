//! The side of a grid, and its cells.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{
    Digits,
    error::{PuzzleError, excerpt},
};

pub const SIDES: RangeInclusive<usize> = 4..=25;
/// One step up, down, left and right.
pub const ORTHOGONAL: [Step; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// So many rows down, and so many columns to the right.
pub type Step = (i16, i16);

/// How many rows, columns and digits a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(u8);

/// Counted from 0. It may lie off the grid, as a clue in the margin does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    pub row: i16,
    pub column: i16,
}

impl Size {
    pub const CLASSIC: Self = Self(9);
    pub const LARGEST: Self = Self(*SIDES.end() as u8);

    pub fn new(side: usize) -> Result<Self, PuzzleError> {
        SIDES.contains(&side).then_some(Self(side as u8)).ok_or(PuzzleError::Size { side })
    }

    /// The size that has so many cells.
    pub fn with_area(area: usize) -> Option<Self> {
        Self::new(area.isqrt()).ok().filter(|size| size.area() == area)
    }

    #[inline]
    pub fn side(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn area(self) -> usize {
        self.side() * self.side()
    }

    #[inline]
    pub fn digits(self) -> Digits {
        Digits::range(1, self.0.into())
    }

    /// What the digits of a row add up to.
    pub fn total(self) -> i32 {
        self.digits().map(i32::from).sum()
    }

    /// The least and the most that so many different digits add up to.
    pub fn sums_of(self, count: usize) -> (u16, u16) {
        let (side, count) = (u16::from(self.0), count.min(self.side()) as u16);
        let up_to = |last: u16| last * (last + 1) / 2;
        (up_to(count), up_to(side) - up_to(side - count))
    }

    /// The rows and columns of the usual box. A prime size has none.
    pub fn usual_box(self) -> Option<(usize, usize)> {
        let side = self.side();
        (2..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows)).map(|rows| (rows, side / rows))
    }

    pub fn contains(self, cell: Cell) -> bool {
        [cell.row, cell.column].iter().all(|at| (0..self.0.into()).contains(at))
    }

    /// The place in reading order of a cell that is on the grid.
    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.side() + cell.column as usize
    }

    #[inline]
    pub fn cell(self, index: usize) -> Cell {
        Cell { row: (index / self.side()) as i16, column: (index % self.side()) as i16 }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.0.into()).flat_map(move |row| self.row(row))
    }

    pub fn row(self, row: i16) -> impl Iterator<Item = Cell> + Clone {
        (0..self.0.into()).map(move |column| Cell { row, column })
    }

    pub fn column(self, column: i16) -> impl Iterator<Item = Cell> + Clone {
        (0..self.0.into()).map(move |row| Cell { row, column })
    }

    /// The cells from `first` to the edge.
    pub fn ray(self, first: Cell, step: Step) -> Vec<Cell> {
        let cells = std::iter::successors(Some(first), |cell| Some(cell.moved(step)));
        cells.take_while(|&cell| self.contains(cell)).take(self.side()).collect()
    }

    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        ORTHOGONAL
            .into_iter()
            .map(move |step| cell.moved(step))
            .filter(move |&to| self.contains(to))
    }

    /// Each two cells that are one of these steps apart.
    pub fn pairs(self, steps: &[Step]) -> impl Iterator<Item = [Cell; 2]> {
        let from = move |cell: Cell| steps.iter().map(move |&step| [cell, cell.moved(step)]);
        self.cells().flat_map(from).filter(move |&[_, to]| self.contains(to))
    }

    /// Each two cells that share a side.
    pub fn dominoes(self) -> impl Iterator<Item = [Cell; 2]> {
        self.pairs(&[(0, 1), (1, 0)])
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}

impl Cell {
    /// From a name such as `r1c12`, in either case. `radix` is that of its two numbers.
    pub fn named(name: &str, radix: u32) -> Result<Self, PuzzleError> {
        let number = |text: &str| Some(i16::from(u8::from_str_radix(text, radix).ok()?) - 1);
        let read = || {
            let numbers = name.trim().strip_prefix(['r', 'R'])?;
            // In a high radix, the row's own number may be a `c`.
            let split = 1 + numbers.get(1..)?.find(['c', 'C'])?;
            Some(Self { row: number(&numbers[..split])?, column: number(&numbers[split + 1..])? })
        };
        read().ok_or_else(|| PuzzleError::BadCellName { text: excerpt(name) })
    }

    pub fn moved(self, (down, right): Step) -> Self {
        Self { row: self.row + down, column: self.column + right }
    }

    pub fn is_beside(self, other: Self) -> bool {
        ORTHOGONAL.iter().any(|&step| self.moved(step) == other)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}
