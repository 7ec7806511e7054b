//! Pictures: one in colour, and its brightness at smaller and smaller sizes.

use std::{array, borrow::Cow};

use serde::{Deserialize, Serialize};

use super::geometry::Point;

pub(super) const WHITE: f32 = 255.0;
const CHANNELS: usize = 4;
/// No smaller copy is made of a picture with a side this short.
const SMALLEST: usize = 64;

/// Red, green and blue, from 0 to [`WHITE`].
pub(super) type Colour = [f32; 3];

pub(super) fn brightness([red, green, blue]: Colour) -> f32 {
    (red + green + blue) / 3.0
}

pub(super) fn distance(one: Colour, other: Colour) -> f32 {
    one.into_iter().zip(other).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
}

/// A photo or a screenshot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Photo {
    width: usize,
    #[serde(with = "serde_bytes")]
    rgba: Vec<u8>,
}

impl Photo {
    /// Takes rows of RGBA pixels. `None` unless there is a whole number of rows.
    pub fn new(width: usize, rgba: Vec<u8>) -> Option<Self> {
        (!rgba.is_empty() && rgba.len().is_multiple_of(width * CHANNELS))
            .then_some(Self { width, rgba })
    }

    pub(super) fn from_fn(side: usize, colour: impl Fn(usize, usize) -> Colour) -> Self {
        let pixels = (0..side * side).map(|at| colour(at % side, at / side));
        let bytes = pixels.flat_map(|[red, green, blue]| [red, green, blue, WHITE]);
        Self { width: side, rgba: bytes.map(|value| (value + 0.5) as u8).collect() }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.rgba.len() / CHANNELS / self.width
    }

    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    /// Pale ink on a transparent ground would vanish against white, so it is put on black.
    pub(super) fn on_a_contrasting_ground(&self) -> Cow<'_, Self> {
        let pixels = || self.rgba.as_chunks::<CHANNELS>().0.iter().map(|own| own.map(f32::from));
        let (mut opaque, mut light) = (0.0, 0.0);
        for [red, green, blue, alpha] in pixels() {
            opaque += f64::from(alpha / WHITE);
            light += f64::from(alpha / WHITE * brightness([red, green, blue]) / WHITE);
        }
        if 2.0 * opaque > pixels().len() as f64 || 2.0 * light <= opaque {
            return Cow::Borrowed(self);
        }
        let on_black = |[red, green, blue, alpha]: [f32; CHANNELS]| {
            [red, green, blue].map(|own| (own * alpha / WHITE) as u8).into_iter().chain([u8::MAX])
        };
        Cow::Owned(Self { width: self.width, rgba: pixels().flat_map(on_black).collect() })
    }

    /// A pixel's colour, blended onto white if it is transparent.
    pub(super) fn pixel(&self, x: usize, y: usize) -> Colour {
        let pixel = &self.rgba[(y * self.width + x) * CHANNELS..][..CHANNELS];
        let opacity = f32::from(pixel[3]) / WHITE;
        array::from_fn(|channel| WHITE + (f32::from(pixel[channel]) - WHITE) * opacity)
    }

    pub(super) fn colour_at(&self, at: Point) -> Colour {
        let near = nearest(at, self.width, self.height());
        near.into_iter().fold([0.0; 3], |sum, (x, y, share)| {
            let pixel = self.pixel(x, y);
            array::from_fn(|channel| sum[channel] + share * pixel[channel])
        })
    }
}

/// The four pixels round a point, with their bilinear weights. Beyond an edge, the edge repeats.
#[inline(always)]
fn nearest(at: Point, width: usize, height: usize) -> [(usize, usize, f32); 4] {
    let either_side = |at: f32, size: usize| {
        let (at, last) = (at - 0.5, size as i32 - 1);
        let before = (at as i32).max(0).min(last);
        (before as usize, (before + 1).min(last) as usize, (at - before as f32).clamp(0.0, 1.0))
    };
    let ((left, right, x), (top, bottom, y)) =
        (either_side(at.x, width), either_side(at.y, height));
    [
        (left, top, (1.0 - x) * (1.0 - y)),
        (right, top, x * (1.0 - y)),
        (left, bottom, (1.0 - x) * y),
        (right, bottom, x * y),
    ]
}

/// One value for each pixel.
#[derive(Clone)]
pub(super) struct Plane {
    pub width: usize,
    pub height: usize,
    pub values: Vec<f32>,
}

impl Plane {
    pub fn from_fn(width: usize, height: usize, value: impl Fn(usize, usize) -> f32) -> Self {
        let mut values = Vec::with_capacity(width * height);
        (0..height).for_each(|y| values.extend((0..width).map(|x| value(x, y))));
        Self { width, height, values }
    }

    pub fn get(&self, x: usize, y: usize) -> f32 {
        self.values[y * self.width + x]
    }

    #[inline(always)]
    pub fn at(&self, at: Point) -> f32 {
        let near = nearest(at, self.width, self.height);
        near.into_iter().map(|(x, y, share)| share * self.get(x, y)).sum()
    }

    pub fn halved(&self) -> Self {
        Self::from_fn(self.width / 2, self.height / 2, |x, y| {
            let pair = |y| self.get(2 * x, y) + self.get(2 * x + 1, y);
            (pair(2 * y) + pair(2 * y + 1)) / 4.0
        })
    }

    /// A box blur: the mean of the square that extends `reach` pixels from each pixel.
    pub fn blurred(&self, reach: usize) -> Self {
        self.filtered(reach, |near| near.iter().sum::<f32>() / near.len() as f32)
    }

    /// A morphological closing, which paints over dark strokes up to twice `reach` wide.
    pub fn without_dark_strokes(&self, reach: usize) -> Self {
        let lightest = self.filtered(reach, |near| near.iter().copied().fold(f32::MIN, f32::max));
        lightest.filtered(reach, |near| near.iter().copied().fold(f32::MAX, f32::min))
    }

    /// Combines the pixels near each one, along the rows and then along the columns.
    fn filtered(&self, reach: usize, combine: impl Fn(&[f32]) -> f32) -> Self {
        let along_rows_and_flipped = |plane: &Self| {
            Self::from_fn(plane.height, plane.width, |y, x| {
                let row = &plane.values[y * plane.width..][..plane.width];
                combine(&row[x.saturating_sub(reach)..plane.width.min(x + reach + 1)])
            })
        };
        along_rows_and_flipped(&along_rows_and_flipped(self))
    }

    /// Rotates a square plane a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(self.width, self.width, |x, y| self.get(y, self.width - 1 - x))
    }
}

/// A photo's brightness at its own size, at half of that, and so on.
pub(super) struct Pyramid(Vec<Plane>);

impl Pyramid {
    pub fn of(photo: &Photo) -> Self {
        let full =
            Plane::from_fn(photo.width(), photo.height(), |x, y| brightness(photo.pixel(x, y)));
        let half =
            |plane: &Plane| (plane.width.min(plane.height) > SMALLEST).then(|| plane.halved());
        Self(std::iter::successors(Some(full), half).collect())
    }

    /// Each level, and the side of its pixel in the photo's pixels.
    pub fn levels(&self) -> impl Iterator<Item = (&Plane, f32)> {
        self.0.iter().zip(std::iter::successors(Some(1.0), |side| Some(2.0 * side)))
    }

    /// The smallest level whose pixel is no larger than this, or else the full size.
    pub fn level(&self, pixel: f32) -> (&Plane, f32) {
        self.levels().take_while(|&(_, side)| side <= pixel).last().unwrap_or((&self.0[0], 1.0))
    }
}

/// Whether marks are darker than what they are on, or lighter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Polarity {
    DarkOnLight,
    LightOnDark,
}

impl Polarity {
    pub const BOTH: [Self; 2] = [Self::DarkOnLight, Self::LightOnDark];

    pub fn opposite(self) -> Self {
        if self == Self::DarkOnLight { Self::LightOnDark } else { Self::DarkOnLight }
    }

    /// Inverts a brightness if need be, so that marks are dark.
    pub fn as_on_paper(self, brightness: f32) -> f32 {
        if self == Self::DarkOnLight { brightness } else { WHITE - brightness }
    }
}

/// The value that this share of the values are below. There must be at least one.
pub(super) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let place = ((values.len() - 1) as f32 * share) as usize;
    *values.select_nth_unstable_by(place, f32::total_cmp).1
}
