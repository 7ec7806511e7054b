//! Pictures of the classic 9×9 grid, in its own types.

use std::ops;

use super::{Layout, Look, Mark, Origin, Picture};
use crate::sudoku::{Cell, Cells, Grid};

const BOX_SIDE: usize = 3;

impl Picture {
    pub fn of_clues(clues: &Grid) -> Self {
        let mut picture = Self::blank(Layout::boxed(BOX_SIDE, BOX_SIDE));
        picture.fill(clues, Origin::Fixed);
        picture
    }

    #[cfg(test)]
    pub fn digits(&self) -> Grid {
        Grid::from_fn(|cell| crate::sudoku::Digit::new(self[cell].value?))
    }

    /// Draws the digits of `grid` in the cells that are still empty.
    pub fn fill(&mut self, grid: &Grid, origin: Origin) {
        for (cell, digit) in grid.digits() {
            if self[cell].value.is_none() {
                self[cell] = Look::of(digit.get(), origin);
            }
        }
    }

    pub fn mark(&mut self, cells: Cells, mark: Mark) {
        for cell in cells {
            self[cell].mark = Some(mark);
        }
    }
}

impl ops::Index<Cell> for Picture {
    type Output = Look;

    fn index(&self, cell: Cell) -> &Look {
        &self.looks[cell.index()]
    }
}

impl ops::IndexMut<Cell> for Picture {
    fn index_mut(&mut self, cell: Cell) -> &mut Look {
        &mut self.looks[cell.index()]
    }
}
