//! The small numbers in the top left corners of a killer's cells.

use std::{iter, ops::Range};

use crate::vision::{
    cells::Patches,
    geometry::point,
    network::{Network, SIDE},
    photo::{Colour, Plane, brightness, quantile},
    straightened::Straightened,
};

/// The network sees a square with one of these sides, in cells: for large sums, and for small ones.
const SPANS: [f32; 2] = [0.64, 0.4];
/// The cell's corner is this far into that square, as a share of its side.
const CORNER: f32 = 1.0 / 8.0;
/// The pixels in which the paper is measured, and those in which a sum has ink.
const PAPER: Range<usize> = SIDE / 4..SIDE;
const SUM: Range<usize> = SIDE / 4..SIDE * 5 / 8;
/// A killer has a sum in more than this share of its cells.
const SURELY_SUMS: f32 = 0.15;
/// Added to the paper's brightness, so that noise in the dark isn't taken for ink.
const NOISE_FLOOR: f32 = 20.0;
const FAINTEST_SUM: f32 = 0.1;
/// No stroke of a sum is wider than twice this many pixels.
const STROKE_REACH: usize = 2;

/// The probability of each sum at one cell. The first is that of having none.
pub struct SumOdds(pub Vec<f32>);

impl SumOdds {
    pub fn of_any(&self) -> f32 {
        1.0 - self.0[0]
    }

    /// A dash looks like a 1, and hardly any cage has a sum that low.
    pub fn of_a_usual_sum(&self) -> f32 {
        self.of_any() - self.0[1]
    }

    /// What two looks at the same corner say together.
    pub fn with(&self, other: &Self) -> Self {
        let both: Vec<f32> =
            iter::zip(&self.0, &other.0).map(|(a, b)| (a * b).sqrt() + f32::MIN_POSITIVE).collect();
        let total: f32 = both.iter().sum();
        Self(both.iter().map(|one| one / total).collect())
    }

    /// The likeliest sum, and its probability.
    pub fn likeliest(&self) -> (u16, f32) {
        (1..)
            .zip(self.0[1..].iter().copied())
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap_or_default()
    }
}

/// How a corner's colours are turned into ink.
#[derive(Clone, Copy, PartialEq)]
pub enum Filter {
    Plain,
    /// Only thin strokes count, for sums that stand on a label of another colour than their cell.
    Strokes,
    /// Blue ink is left out, for sums that are crowded by pencil marks.
    NoBlue,
}

/// Reads every cell's corner: at the scale for large sums, for small ones, and at both together.
pub fn read(
    grid: &Straightened,
    patches: &Patches,
    filter: Filter,
    network: &Network,
) -> [Vec<SumOdds>; 3] {
    let [large, small] = SPANS.map(|span| {
        let corners: Vec<Plane> =
            (0..grid.size.area()).map(|cell| corner(grid, patches, cell, span, filter)).collect();
        let peak = |ink: &Plane| quantile(pixels(ink, SUM), 0.97);
        let black = quantile(corners.iter().map(peak), 1.0 - SURELY_SUMS).max(FAINTEST_SUM);
        let predict = |mut ink: Plane| {
            ink.values.iter_mut().for_each(|value| *value /= black);
            SumOdds(network.predict(&ink).classes)
        };
        corners.into_iter().map(predict).collect::<Vec<_>>()
    });
    let both = iter::zip(&large, &small).map(|(large, small)| large.with(small)).collect();
    [large, small, both]
}

fn corner(grid: &Straightened, patches: &Patches, cell: usize, span: f32, filter: Filter) -> Plane {
    let (pixel, polarity) = (span / SIDE as f32, patches.polarity());
    let place = |at: usize| at as f32 * pixel - CORNER * span;
    let light = Plane::from_fn(SIDE, SIDE, |x, y| {
        let colour @ [_, _, blue]: Colour =
            grid.colour(grid.corner(cell) + point(place(x), place(y)), pixel);
        polarity.as_on_paper(if filter == Filter::NoBlue { blue } else { brightness(colour) })
    });
    let usual = quantile(pixels(&light, PAPER), 0.5);
    let behind = (filter == Filter::Strokes).then(|| light.without_dark_strokes(STROKE_REACH));
    Plane::from_fn(SIDE, SIDE, |x, y| {
        let paper = behind.as_ref().map_or(usual, |behind| behind.get(x, y));
        (paper - light.get(x, y)) / (paper + NOISE_FLOOR)
    })
}

fn pixels(plane: &Plane, square: Range<usize>) -> impl Iterator<Item = f32> {
    square.clone().flat_map(move |y| square.clone().map(move |x| plane.get(x, y)))
}
