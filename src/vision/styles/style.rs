//! Measures a digit's colour, weight and size.

use std::array;

use crate::vision::{
    cells::{CELL, Patch, Patches, pixels_inside},
    photo::{Colour, brightness, quantile},
};

/// A pixel is part of a stroke, or of its core, if it has this share of the cell's darkest ink.
const STROKE: f32 = 0.45;
const STROKE_CORE: f32 = 0.9;
/// A single digit's width is less than this share of its height.
const WIDE: f32 = 1.1;

/// How a cell's digit is drawn.
#[derive(Clone, Copy)]
pub struct Style {
    pub paper: Colour,
    /// The colour at the core of its strokes.
    pub pen: Colour,
    pub is_reversed: bool,
    /// How much more of each colour the ink absorbs than of the three on average. Black has 0.
    pub hue: Colour,
    pub contrast: f32,
    /// This and the next two are fractions of a cell's side.
    pub stroke_width: f32,
    pub height: f32,
    /// Whether its strokes spread further across than down, as a single digit's seldom do.
    pub is_wide: bool,
    /// From the top of the cell to the middle of the digit.
    pub level: f32,
}

impl Style {
    pub fn of(patches: &Patches, cell: usize) -> Self {
        let Patch { ink, peak, is_reversed, .. } = &patches.cells[cell];
        let peak = peak.max(f32::EPSILON);
        let share = |x, y| (ink.get(x, y) / peak).clamp(0.0, 1.0);
        let colour = |(x, y)| patches.colour(cell, x, y);
        let strokes = || pixels_inside().filter(|&(x, y)| share(x, y) > STROKE);

        let paper = mean(pixels_inside().filter(|&(x, y)| share(x, y) == 0.0).map(colour));
        let inked = mean(strokes().map(colour));
        let taken: Colour = array::from_fn(|channel| paper[channel] - inked[channel]);
        let hue = taken.map(|one| (one - brightness(taken)) / brightness(taken).abs().max(1.0));

        let edge = |(x, y)| (share(x + 1, y) - share(x, y)).hypot(share(x, y + 1) - share(x, y));
        let area: f32 = pixels_inside().map(|(x, y)| share(x, y)).sum();
        let perimeter: f32 = pixels_inside().map(edge).sum();
        let rows = || strokes().map(|(_, y)| y as f32 / CELL as f32);
        let (top, bottom) = (rows().next().unwrap_or(0.0), rows().last().unwrap_or(0.0));
        let spread = |of: fn((usize, usize)) -> usize| {
            let places = || strokes().map(of).map(|at| at as f32).chain([CELL as f32 / 2.0]);
            quantile(places(), 0.9) - quantile(places(), 0.1)
        };
        Self {
            is_wide: spread(|(x, _)| x) > WIDE * spread(|(_, y)| y),
            paper,
            pen: mean(strokes().filter(|&(x, y)| share(x, y) > STROKE_CORE).map(colour)),
            is_reversed: *is_reversed,
            hue,
            contrast: peak,
            stroke_width: 2.0 * area / perimeter.max(1.0) / CELL as f32,
            height: bottom - top,
            level: (top + bottom) / 2.0,
        }
    }
}

fn mean(colours: impl Iterator<Item = Colour>) -> Colour {
    let add = |(sum, count): (Colour, f32), one: Colour| {
        (array::from_fn(|at| sum[at] + one[at]), count + 1.0)
    };
    let (sum, count) = colours.fold(([0.0; 3], 0.0), add);
    sum.map(|total| total / count.max(1.0))
}
