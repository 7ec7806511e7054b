//! Looking for a line along one side of a cell.

use std::array;

use crate::vision::{
    geometry::Point,
    photo::{Polarity, Pyramid},
};

/// The number of samples across a cell, and the fewest pixels that the cell may be shrunk to.
const STEPS: f32 = 32.0;
const LEAST_PIXELS: f32 = 20.0;
/// How far from its expected place a line is looked for, in steps.
pub const WIDE_REACH: usize = 9;
pub const NARROW_REACH: usize = 3;
/// A line is compared with the paper this many steps to either side.
const FLANK: usize = 4;
/// Where the side is sampled, as shares of its length. A line must show at all of these but one,
/// which the stroke of a digit seldom does.
const CROSSINGS: [f32; 6] = [0.13, 0.28, 0.43, 0.57, 0.72, 0.87];
/// The ways in which a line may lean: its offset at each crossing in steps, with `LEAN` for none.
const LEANS: [[usize; CROSSINGS.len()]; 3] = [[1; 6], [0, 0, 1, 1, 2, 2], [2, 2, 1, 1, 0, 0]];
const LEAN: usize = 1;
const MOST_SAMPLES: usize = 2 * (WIDE_REACH + FLANK + LEAN) + 1;
/// Added to the paper's brightness, so that noise in the dark isn't taken for contrast.
const NOISE_FLOOR: f32 = 25.0;
/// The weight of a line of the opposite polarity. Some apps draw both dark and light lines.
const REVERSED: f32 = 0.4;
/// How far the middle of a cell's side may be outside the picture, as a share of a cell.
const OVERHANG: f32 = 0.3;

pub struct Line {
    pub middle: Point,
    /// How much darker the line is, as a share of the paper's brightness.
    pub contrast: f32,
}

#[derive(Clone, Copy)]
pub struct LineFinder<'a> {
    pub pyramid: &'a Pyramid,
    pub polarity: Polarity,
}

impl LineFinder<'_> {
    /// The clearest line near the expected one between two ends. `across` is one cell sideways.
    pub fn line_near(self, [start, end]: [Point; 2], across: Point, reach: usize) -> Line {
        let (plane, pixel) = self.pyramid.level(across.length() / LEAST_PIXELS);
        let (step, centre) = (across * STEPS.recip(), reach + FLANK + LEAN);
        let sample_at =
            |share: f32, at: usize| start.towards(end, share) + step * (at as f32 - centre as f32);
        let darkness = CROSSINGS.map(|share| {
            let (mut light, mut darker) = ([0.0; MOST_SAMPLES], [0.0; MOST_SAMPLES]);
            for (at, light) in light[..=2 * centre].iter_mut().enumerate() {
                *light = self.polarity.as_on_paper(plane.at(sample_at(share, at) * pixel.recip()));
            }
            for at in FLANK..MOST_SAMPLES - FLANK {
                let beside = (light[at - FLANK] + light[at + FLANK]) / 2.0;
                darker[at] = (beside - light[at]) / (greater(beside, light[at]) + NOISE_FLOOR);
            }
            darker
        });

        let (mut best, mut best_at, mut contrast) = (0.0, centre, 0.0);
        for at in centre - reach..=centre + reach {
            let nearness = 1.0 - (at.abs_diff(centre) as f32 / (WIDE_REACH + FLANK) as f32).powi(2);
            for lean in LEANS {
                let along: [f32; _] =
                    array::from_fn(|crossing| darkness[crossing][at + lean[crossing] - LEAN]);
                let here = greater(
                    second_least(along),
                    REVERSED * second_least(along.map(|darker| -darker)),
                );
                if here * nearness > best {
                    (best, best_at, contrast) = (here * nearness, at, here);
                }
            }
        }
        // Beyond the picture's edge its last pixels are repeated, which would lengthen every line.
        let (middle, slack) = (sample_at(0.5, best_at), across.length() * OVERHANG);
        let is_within =
            |at: f32, length: usize| (-slack..length as f32 * pixel + slack).contains(&at);
        let is_seen = is_within(middle.x, plane.width) && is_within(middle.y, plane.height);
        Line { middle, contrast: if is_seen { contrast } else { 0.0 } }
    }

    /// How much darker a point is than the paper on both sides of it. `across` is one cell sideways.
    pub fn depth(self, middle: Point, across: Point) -> f32 {
        let (plane, pixel) = self.pyramid.level(across.length() / LEAST_PIXELS);
        let [before, on_it, after] = [-1.0, 0.0, 1.0].map(|side| {
            let place = middle + across * (side * FLANK as f32 / STEPS);
            self.polarity.as_on_paper(plane.at(place * pixel.recip()))
        });
        (before.min(after) - on_it).max(0.0)
    }
}

/// Several times faster than `f32::max`, which looks out for NaN.
fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

fn second_least(values: [f32; CROSSINGS.len()]) -> f32 {
    let lesser = |a: f32, b: f32| if a < b { a } else { b };
    let take =
        |(least, second), value| (lesser(least, value), lesser(second, greater(least, value)));
    values.into_iter().fold((f32::MAX, f32::MAX), take).1
}
