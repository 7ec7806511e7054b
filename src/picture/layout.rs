//! A grid's size, how it is cut into regions, and the rules that are drawn on it.

use std::sync::Arc;

use super::{Figure, rules};
use crate::sudoku::CompiledRules;

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    size: usize,
    /// Each cell's region, in reading order.
    regions: Vec<usize>,
    /// The regions aren't the usual boxes, so a screen reader must be told of them.
    pub has_own_regions: bool,
    /// One for each of the puzzle's rules.
    pub figures: Arc<[Figure]>,
}

impl Layout {
    pub const NO_REGION: usize = usize::MAX;

    /// A square of `size` cells a side. `region_of` is given a row and a column, counted from 0.
    pub fn new(size: usize, region_of: impl Fn(usize, usize) -> usize) -> Self {
        let regions = (0..size * size).map(|cell| region_of(cell / size, cell % size)).collect();
        Self { size, regions, has_own_regions: false, figures: Arc::default() }
    }

    pub(crate) fn of(CompiledRules { puzzle, .. }: &CompiledRules) -> Self {
        let regions = puzzle
            .regions
            .numbers()
            .iter()
            .map(|number| number.map_or(Self::NO_REGION, usize::from));
        Self {
            size: puzzle.side(),
            regions: regions.collect(),
            has_own_regions: !puzzle.regions.are_boxes(puzzle.size),
            figures: (0..puzzle.rules.len()).map(|place| rules::figure(puzzle, place)).collect(),
        }
    }

    /// A grid of boxes that are `height` cells by `width`.
    pub fn boxed(height: usize, width: usize) -> Self {
        Self::new(height * width, |row, column| row / height * height + column / width)
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn cells(&self) -> usize {
        self.regions.len()
    }

    /// A cell's row and column, counted from 0.
    pub fn place(&self, cell: usize) -> (usize, usize) {
        (cell / self.size, cell % self.size)
    }

    pub fn region(&self, row: usize, column: usize) -> usize {
        self.regions[row * self.size + column]
    }

    /// "r1c2".
    pub fn name(&self, cell: usize) -> String {
        cell_name(cell, self.size)
    }

    /// The cells that are in no region, if others are in one.
    pub fn strays(&self) -> impl Iterator<Item = usize> {
        let has_regions = self.regions.iter().any(|&region| region != Self::NO_REGION);
        (0..self.cells()).filter(move |&cell| has_regions && self.regions[cell] == Self::NO_REGION)
    }

    pub fn has_clues_outside(&self) -> bool {
        self.figures.iter().any(|figure| figure.is_outside)
    }

    /// For each cell, what a screen reader says of its rules: ", region 2, the cage of 7 at r1c1".
    pub fn spoken(&self) -> Vec<String> {
        let region = |&region: &usize| match self.has_own_regions && region != Self::NO_REGION {
            true => format!(", region {}", region + 1),
            false => String::new(),
        };
        let mut spoken: Vec<String> = self.regions.iter().map(region).collect();
        for Figure { name, cells, .. } in self.figures.iter() {
            for &cell in cells {
                if !spoken[cell].ends_with(name) {
                    spoken[cell].extend([", ", name]);
                }
            }
        }
        spoken
    }
}

pub fn cell_name(cell: usize, size: usize) -> String {
    format!("r{}c{}", cell / size + 1, cell % size + 1)
}
