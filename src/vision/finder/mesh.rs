//! A grid that has been found in a picture.

use crate::vision::geometry::{Outline, Point};

pub const SIZE: usize = 9;
pub const BOX: usize = 3;

/// Where each line crosses each other, by row and column.
#[derive(Clone, Copy)]
pub struct Mesh(pub [[Point; SIZE + 1]; SIZE + 1]);

impl Mesh {
    pub fn outline(&self) -> Outline {
        let Self(rows) = self;
        Outline([rows[0][0], rows[0][SIZE], rows[SIZE][SIZE], rows[SIZE][0]])
    }

    pub fn covers_some_of(&self, other: &Self) -> bool {
        let mut inner = other.0[1..SIZE].iter().flat_map(|row| &row[1..SIZE]);
        inner.any(|&crossing| self.outline().contains(crossing))
    }

    /// Maps a point of the grid to the picture. It may be a little outside the grid.
    pub fn in_picture(&self, place: Point) -> Point {
        let [column, row] = [place.x, place.y].map(|at| (at as usize).min(SIZE - 1));
        let [above, below] = [row, row + 1].map(|row| {
            self.0[row][column].towards(self.0[row][column + 1], place.x - column as f32)
        });
        above.towards(below, place.y - row as f32)
    }
}
