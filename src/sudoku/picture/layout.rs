//! A grid's size, and how it is cut into regions.

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    size: usize,
    /// Each cell's region, in reading order.
    regions: Vec<usize>,
}

impl Layout {
    /// A square of `size` cells a side. `region_of` is given a row and a column, counted from 0.
    pub fn new(size: usize, region_of: impl Fn(usize, usize) -> usize) -> Self {
        let regions = (0..size * size).map(|cell| region_of(cell / size, cell % size)).collect();
        Self { size, regions }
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
        let (row, column) = self.place(cell);
        format!("r{}c{}", row + 1, column + 1)
    }
}
