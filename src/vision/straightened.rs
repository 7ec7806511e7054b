//! A grid in a photo, seen as if from straight above.

use std::array;

use super::{
    finder::Mesh,
    geometry::{Point, point},
    photo::{Colour, Photo},
};
use crate::sudoku::variant::Size;

/// The most samples that are taken across one pixel.
const MOST_SAMPLES: f32 = 4.0;

pub struct Straightened<'a> {
    photo: &'a Photo,
    mesh: Mesh,
    pub size: Size,
    /// About a cell's side, in the photo's pixels.
    cell: f32,
}

impl<'a> Straightened<'a> {
    pub fn new(photo: &'a Photo, mesh: Mesh, size: Size) -> Self {
        Self { photo, size, cell: mesh.outline().area().sqrt() / mesh.side as f32, mesh }
    }

    pub fn turned(&self, turns: usize) -> Self {
        Self { mesh: self.mesh.turned(turns), ..*self }
    }

    /// A cell's top left corner.
    pub fn corner(&self, cell: usize) -> Point {
        let cell = self.size.cell(cell);
        point(cell.column.into(), cell.row.into())
    }

    /// The mean colour of a small square with this top left corner. Both are measured in cells.
    pub fn colour(&self, corner: Point, side: f32) -> Colour {
        // There are enough samples to miss none of the photo's pixels.
        let samples = (self.cell * side).ceil().clamp(1.0, MOST_SAMPLES) as usize;
        let offset = |sample: usize| (sample as f32 + 0.5) / samples as f32 * side;
        let count = samples * samples;
        (0..count).fold([0.0; 3], |mean, at| {
            let place = corner + point(offset(at % samples), offset(at / samples));
            let colour = self.photo.colour_at(self.mesh.in_picture(place));
            array::from_fn(|channel| mean[channel] + colour[channel] / count as f32)
        })
    }
}
