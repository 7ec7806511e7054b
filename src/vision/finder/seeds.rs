//! Seeds: patches that lines enclose and that have the shape of a cell. A grid is grown from one.

use crate::vision::{
    geometry::{Outline, Point, point},
    photo::{Plane, Polarity, Pyramid},
};

/// The longer sides, in pixels, of the copies of the picture that are searched.
const SIZES: std::ops::Range<usize> = 200..1300;
/// A line is darker than the mean of the pixels this near it, by this share of that mean.
const NEAR: usize = 4;
const DARKER_BY: f32 = 0.012;
/// The smallest patch, in pixels of the copy that is searched.
const LEAST_AREA: usize = 60;
/// The share of its outline that a patch must fill. A digit in the cell takes some away.
const FILL_RATIO: std::ops::Range<f32> = 0.6..1.25;
/// The most that opposite sides differ, as a share of their length.
const MOST_SKEW: f32 = 0.25;
/// The most that one side is longer than the next.
const MOST_STRETCH: f32 = 2.2;

#[derive(Clone, Copy)]
pub struct Seed {
    pub outline: Outline,
    /// The polarity of the lines round it.
    pub polarity: Polarity,
}

/// Every seed in the picture, the largest first.
pub fn all(pyramid: &Pyramid) -> Vec<Seed> {
    let mut seeds = Vec::new();
    let is_searched = |&(plane, pixel): &(&Plane, f32)| {
        let size = plane.width.max(plane.height);
        SIZES.contains(&size) || pixel == 1.0 && size < SIZES.end
    };
    for (plane, pixel) in pyramid.levels().filter(is_searched) {
        let means = plane.blurred(NEAR);
        for polarity in Polarity::BOTH {
            let is_open = plane.values.iter().zip(&means.values).map(|(&own, &mean)| {
                polarity.as_on_paper(own) >= polarity.as_on_paper(mean) * (1.0 - DARKER_BY)
            });
            let outlines = cell_shapes(is_open.collect(), plane.width).into_iter();
            seeds.extend(outlines.map(|Outline(corners)| Seed {
                outline: Outline(corners.map(|corner| corner * pixel)),
                polarity,
            }));
        }
    }
    seeds.sort_by(|a, b| b.outline.area().total_cmp(&a.outline.area()));
    seeds
}

fn cell_shapes(mut is_open: Vec<bool>, width: usize) -> Vec<Outline> {
    // A box is a ninth of a grid.
    let most_area = is_open.len() / 9;
    let (mut outlines, mut patch) = (Vec::new(), Vec::new());
    for start in 0..is_open.len() {
        flood(&mut is_open, width, start, &mut patch);
        if (LEAST_AREA..most_area).contains(&patch.len()) {
            let middle = |&at: &usize| point((at % width) as f32 + 0.5, (at / width) as f32 + 0.5);
            outlines.extend(as_cell(&patch.iter().map(middle).collect::<Vec<_>>()));
        }
    }
    outlines
}

/// A flood fill: lists in `patch` the open pixels that are joined to `start`, and closes them.
fn flood(is_open: &mut [bool], width: usize, start: usize, patch: &mut Vec<usize>) {
    patch.clear();
    let mut take = |at: usize, patch: &mut Vec<usize>| {
        if is_open.get_mut(at).is_some_and(std::mem::take) {
            patch.push(at);
        }
    };
    take(start, patch);
    let mut done = 0;
    while let Some(&at) = patch.get(done) {
        let left = if at % width > 0 { at - 1 } else { at };
        let right = if (at + 1) % width > 0 { at + 1 } else { at };
        [left, right, at.wrapping_sub(width), at + width]
            .into_iter()
            .for_each(|next| take(next, patch));
        done += 1;
    }
}

/// The patch's outline, if that is nearly a parallelogram and the patch nearly fills it.
fn as_cell(patch: &[Point]) -> Option<Outline> {
    let furthest = |distance: &dyn Fn(Point) -> f32| {
        patch.iter().copied().max_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    };
    let middle =
        patch.iter().fold(Point::default(), |sum, &at| sum + at) * (patch.len() as f32).recip();
    let first = furthest(&|at| (at - middle).squared_length())?;
    let opposite = furthest(&|at| (at - first).squared_length())?;
    let off_diagonal = |at: Point| (opposite - first).cross(at - first);
    let (one_side, other_side) = (furthest(&off_diagonal)?, furthest(&|at| -off_diagonal(at))?);
    let outline = Outline::around([first, one_side, opposite, other_side]);

    let [top, right, bottom, left] = outline.sides();
    let is_parallel = |a: Point, b: Point| (a + b).length() < MOST_SKEW * a.length();
    let stretch = top.length() / right.length();
    let is_cell = is_parallel(top, bottom)
        && is_parallel(right, left)
        && stretch.max(stretch.recip()) < MOST_STRETCH
        && top.cross(right) > top.length() * right.length() / 2.0
        && FILL_RATIO.contains(&(patch.len() as f32 / outline.area()));
    is_cell.then_some(outline)
}
