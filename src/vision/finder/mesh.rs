//! A grid that has been found in a picture.

use crate::vision::geometry::{Outline, Point};

#[derive(Clone)]
pub struct Mesh {
    /// How many cells it has in a row.
    pub side: usize,
    /// Where each line crosses each other, in reading order.
    crossings: Vec<Point>,
}

impl Mesh {
    pub fn from_fn(side: usize, crossing: impl Fn(usize, usize) -> Point) -> Self {
        let places = (0..=side).flat_map(|row| (0..=side).map(move |column| (row, column)));
        Self { side, crossings: places.map(|(row, column)| crossing(row, column)).collect() }
    }

    fn crossing(&self, row: usize, column: usize) -> Point {
        self.crossings[row * (self.side + 1) + column]
    }

    pub fn outline(&self) -> Outline {
        let far = self.side;
        Outline([(0, 0), (0, far), (far, far), (far, 0)].map(|(y, x)| self.crossing(y, x)))
    }

    /// The same grid, as it is read after so many clockwise quarter turns.
    pub fn turned(&self, turns: usize) -> Self {
        (0..turns).fold(self.clone(), |mesh, _| {
            Self::from_fn(mesh.side, |row, column| mesh.crossing(mesh.side - column, row))
        })
    }

    pub fn covers_some_of(&self, other: &Self) -> bool {
        let (outline, inner) = (self.outline(), 1..other.side);
        inner.clone().any(|row| inner.clone().any(|at| outline.contains(other.crossing(row, at))))
    }

    /// Maps a point of the grid to the picture. It may be a little outside the grid.
    pub fn in_picture(&self, place: Point) -> Point {
        let [column, row] = [place.x, place.y].map(|at| (at as usize).min(self.side - 1));
        let [above, below] = [row, row + 1].map(|row| {
            let (left, right) = (self.crossing(row, column), self.crossing(row, column + 1));
            left.towards(right, place.x - column as f32)
        });
        above.towards(below, place.y - row as f32)
    }
}
