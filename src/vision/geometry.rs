//! Points, and the perspective between a picture and a flat grid in it.

use std::{
    array,
    ops::{Add, Mul, Sub},
};

use serde::{Deserialize, Serialize};

/// A point in a picture, in pixels from its top left corner, or on a grid, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub(super) fn length(self) -> f32 {
        self.squared_length().sqrt()
    }

    pub(super) fn squared_length(self) -> f32 {
        self.x * self.x + self.y * self.y
    }

    /// Positive if `other` is clockwise from this.
    pub(super) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub(super) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// Four corners, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outline(pub [Point; 4]);

impl Outline {
    /// Sorts four corners into clockwise order.
    pub fn around(mut corners: [Point; 4]) -> Self {
        let middle = Self(corners).middle();
        let angle = |&corner: &Point| (corner - middle).y.atan2((corner - middle).x);
        corners.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
        Self(corners)
    }

    pub(super) fn middle(self) -> Point {
        self.0.into_iter().fold(Point::default(), Add::add) * 0.25
    }

    pub(super) fn area(self) -> f32 {
        let [a, b, c, d] = self.0;
        (c - a).cross(d - b) / 2.0
    }

    pub(super) fn sides(self) -> [Point; 4] {
        array::from_fn(|at| self.0[(at + 1) % 4] - self.0[at])
    }

    pub(super) fn is_convex(self) -> bool {
        let sides = self.sides();
        (0..4).all(|at| sides[at].cross(sides[(at + 1) % 4]) > 0.0)
    }

    pub(super) fn contains(self, inner: Point) -> bool {
        self.0.into_iter().zip(self.sides()).all(|(start, side)| side.cross(inner - start) > 0.0)
    }
}

/// A direction on a grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Axis {
    X,
    Y,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::X, Self::Y];

    pub fn of(self, place: Point) -> f32 {
        [place.x, place.y][self as usize]
    }

    pub fn step(self) -> Point {
        [point(1.0, 0.0), point(0.0, 1.0)][self as usize]
    }

    pub fn other(self) -> Self {
        [Self::Y, Self::X][self as usize]
    }
}

/// A point of the picture that is on one of the grid's lines.
#[derive(Clone, Copy)]
pub(super) struct Observation {
    pub seen: Point,
    /// Where that is on the grid. It is exact only along `across`.
    pub place: Point,
    pub across: Axis,
    pub contrast: f32,
    pub weight: f32,
}

type Matrix = [[f64; 3]; 3];

/// The perspective between a picture and a flat grid, in both directions.
#[derive(Clone, Copy)]
pub(super) struct Homography {
    /// Pixels are measured from here, in units of `scale`, which keeps the fit well conditioned.
    origin: Point,
    scale: f32,
    to_grid: Matrix,
    to_picture: Matrix,
}

const UNKNOWNS: usize = 8;
/// How strongly a view from straight above is preferred. One observation weighs at most 1.
const FLATNESS: f32 = 0.3;

impl Homography {
    /// Fits by least squares. `cell` is about a cell's side in pixels.
    pub fn fit(observations: &[Observation], cell: f32) -> Option<Self> {
        let origin = observations.first()?.seen;
        let mut fit = LeastSquares::<UNKNOWNS>::default();
        for &Observation { seen, place, across, weight, .. } in observations {
            let (Point { x, y }, line) = ((seen - origin) * cell.recip(), across.of(place));
            let mut terms = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, -line * x, -line * y];
            terms[3 * across as usize..][..3].copy_from_slice(&[x, y, 1.0]);
            fit.add(terms, line, weight);
        }
        let [a, b, c, d, e, f, g, h] =
            fit.solve([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, FLATNESS, FLATNESS])?;
        let to_grid = [[a, b, c], [d, e, f], [g, h, 1.0]];
        Some(Self { origin, scale: cell, to_grid, to_picture: adjugate(to_grid) })
    }

    pub fn on_grid(&self, seen: Point) -> Point {
        apply(self.to_grid, (seen - self.origin) * self.scale.recip())
    }

    pub fn in_picture(&self, place: Point) -> Point {
        self.origin + apply(self.to_picture, place) * self.scale
    }
}

fn apply(matrix: Matrix, Point { x, y }: Point) -> Point {
    let [x, y, depth] = matrix.map(|[a, b, c]| a * f64::from(x) + b * f64::from(y) + c);
    point((x / depth) as f32, (y / depth) as f32)
}

/// The inverse times a number, which makes no difference to a homography.
fn adjugate(matrix: Matrix) -> Matrix {
    let at = |row: usize, column: usize| matrix[row % 3][column % 3];
    array::from_fn(|i| {
        array::from_fn(|j| {
            at(j + 1, i + 1) * at(j + 2, i + 2) - at(j + 1, i + 2) * at(j + 2, i + 1)
        })
    })
}

/// The normal equations of a weighted linear least-squares fit with `N` unknowns.
#[derive(Clone, Copy)]
pub(super) struct LeastSquares<const N: usize> {
    products: [[f64; N]; N],
    totals: [f64; N],
}

impl<const N: usize> Default for LeastSquares<N> {
    fn default() -> Self {
        Self { products: [[0.0; N]; N], totals: [0.0; N] }
    }
}

impl<const N: usize> LeastSquares<N> {
    pub fn add(&mut self, terms: [f32; N], value: f32, weight: f32) {
        for row in 0..N {
            let factor = f64::from(terms[row] * weight);
            self.totals[row] += factor * f64::from(value);
            (0..N).for_each(|at| self.products[row][at] += factor * f64::from(terms[at]));
        }
    }

    /// Solves by Gauss-Jordan elimination. `ridge` says how strongly each unknown is drawn to 0.
    pub fn solve(self, ridge: [f32; N]) -> Option<[f64; N]> {
        const EPSILON: f64 = 1e-9;
        let Self { mut products, mut totals } = self;
        (0..N).for_each(|at| products[at][at] += f64::from(ridge[at]));
        for at in 0..N {
            let pivot = Some(products[at][at]).filter(|&pivot| pivot > EPSILON)?;
            let (unit, total) = (products[at].map(|term| term / pivot), totals[at] / pivot);
            totals = array::from_fn(|row| totals[row] - products[row][at] * total);
            products = products.map(|row| array::from_fn(|term| row[term] - row[at] * unit[term]));
            (products[at], totals[at]) = (unit, total);
        }
        Some(totals)
    }
}
