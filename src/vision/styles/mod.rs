//! Telling clues from entries by comparing the cells, since a puzzle's clues all look alike.

mod pens;
mod screens;

use std::array;

use super::{
    cells::{CELL, Patch, Straightened, pixels_inside},
    network::Odds,
    photo::{Colour, brightness},
};
use crate::sudoku::Cell;

/// No puzzle has fewer.
const FEWEST_CLUES: usize = 17;
/// A pixel is part of a stroke if it has this share of the cell's darkest ink.
const STROKE: f32 = 0.45;
const HEART: f32 = 0.9;

/// How a cell's digit is drawn.
#[derive(Clone, Copy)]
struct Style {
    paper: Colour,
    /// The colour at the heart of its strokes.
    pen: Colour,
    is_reversed: bool,
    /// What the ink takes of each colour, beyond what it takes of all. Black takes 0 of each.
    hue: Colour,
    contrast: f32,
    /// These are in cells.
    stroke_width: f32,
    height: f32,
    /// From the top of the cell to the middle of the digit.
    level: f32,
}

impl Style {
    fn of(grid: &Straightened, cell: Cell) -> Self {
        let Patch { ink, peak, is_reversed, .. } = &grid.patches[cell.index()];
        let peak = peak.max(f32::EPSILON);
        let share = |x, y| (ink.get(x, y) / peak).clamp(0.0, 1.0);
        let colour = |(x, y)| grid.picture.pixel(cell.column() * CELL + x, cell.row() * CELL + y);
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
        Self {
            paper,
            pen: mean(strokes().filter(|&(x, y)| share(x, y) > HEART).map(colour)),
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

fn distance(one: Colour, other: Colour) -> f32 {
    one.into_iter().zip(other).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
}

/// The network's odds for each cell, in the light of all the others.
pub fn weighed(grid: &Straightened) -> Vec<Odds> {
    let styles: Vec<Style> = Cell::all().map(|cell| Style::of(grid, cell)).collect();
    let mut odds = grid.odds.clone();
    if !screens::is_screenshot(&grid.patches) {
        pens::weigh(&mut odds, &styles);
        screens::weigh_photographed(&mut odds, &styles);
    } else if !screens::weigh(&mut odds, &styles) && pens::are_used(&odds) {
        pens::weigh(&mut odds, &styles);
    }
    odds
}
