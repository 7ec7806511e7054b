//! The boxes of a grid, or the shapes that stand in for them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, PuzzleError, Size, size::SIDES};

/// For each cell, its region if it has one. Regions are numbered in the order of their first cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions(Vec<Option<u8>>);

/// A row, a column or a region, counted from 0. It holds every digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unit {
    Row(u8),
    Column(u8),
    Box(u8),
    Region(u8),
}

impl Regions {
    pub fn none(size: Size) -> Self {
        Self(vec![None; size.area()])
    }

    pub fn usual(size: Size) -> Self {
        size.usual_box().map_or_else(|| Self::none(size), |shape| Self::boxes(size, shape))
    }

    pub fn boxes(size: Size, (rows, columns): (usize, usize)) -> Self {
        let number = |cell: Cell| cell.row as usize / rows * rows + cell.column as usize / columns;
        Self(size.cells().map(|cell| Some(number(cell) as u8)).collect())
    }

    /// The usual boxes on their side, unless they are square.
    pub fn tall(size: Size) -> Option<Self> {
        let (rows, columns) = size.usual_box().filter(|(rows, columns)| rows != columns)?;
        Some(Self::boxes(size, (columns, rows)))
    }

    /// Cells with the same label share a region.
    pub fn labelled<T: PartialEq>(size: Size, labels: &[Option<T>]) -> Result<Self, PuzzleError> {
        let regions = Self::drawn(size, labels)?;
        regions.check(size).map(|()| regions)
    }

    /// The same, but a region may be of any size.
    pub fn drawn<T: PartialEq>(size: Size, labels: &[Option<T>]) -> Result<Self, PuzzleError> {
        if labels.len() != size.area() {
            return Err(PuzzleError::RegionMapLength { wanted: size.area(), found: labels.len() });
        }
        let (mut seen, mut numbers) = (Vec::new(), Vec::new());
        for label in labels {
            if label.is_some() && !seen.contains(&label) {
                seen.push(label);
            }
            numbers.push(seen.iter().position(|&other| other == label).map(|number| number as u8));
        }
        match seen.len() {
            count if count > *SIDES.end() => {
                Err(PuzzleError::TooManyRegions { side: size.side(), found: count })
            }
            _ => Ok(Self(numbers)),
        }
    }

    /// The error names every region of the wrong size.
    pub fn check(&self, size: Size) -> Result<(), PuzzleError> {
        let (regions, side) = (self.cells(size).into_iter(), size.side());
        let misfits: Vec<_> =
            regions.map(|cells| (cells[0], cells.len())).filter(|own| own.1 != side).collect();
        if misfits.is_empty() { Ok(()) } else { Err(PuzzleError::RegionSize { misfits, side }) }
    }

    pub fn numbers(&self) -> &[Option<u8>] {
        &self.0
    }

    /// Whether they are boxes, of the usual shape or on their side.
    pub fn are_boxes(&self, size: Size) -> bool {
        size.usual_box().is_some_and(|shape| *self == Self::boxes(size, shape))
            || Self::tall(size).as_ref() == Some(self)
    }

    /// The cells of each, in reading order.
    pub fn cells(&self, size: Size) -> Vec<Vec<Cell>> {
        let count = self.0.iter().flatten().max().map_or(0, |last| last + 1);
        let mut regions = vec![Vec::with_capacity(size.side()); count.into()];
        for (cell, number) in size.cells().zip(&self.0) {
            number.inspect(|&number| regions[usize::from(number)].push(cell));
        }
        regions
    }

    /// The rows, then the columns, then the regions.
    pub fn units(&self, size: Size) -> Vec<(Unit, Vec<Cell>)> {
        let lines = 0..size.side() as u8;
        let rows = lines.clone().map(|at| (Unit::Row(at), size.row(at.into()).collect()));
        let columns = lines.map(|at| (Unit::Column(at), size.column(at.into()).collect()));
        let region = if self.are_boxes(size) { Unit::Box } else { Unit::Region };
        rows.chain(columns).chain((0..).map(region).zip(self.cells(size))).collect()
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Row(at) => write!(f, "row {}", at + 1),
            Self::Column(at) => write!(f, "column {}", at + 1),
            Self::Box(at) => write!(f, "box {}", at + 1),
            Self::Region(at) => write!(f, "region {}", at + 1),
        }
    }
}
