//! A grid made square and upright, and what the network makes of each of its cells.

use std::{array, ops::Range};

use super::{
    finder::{Mesh, SIZE},
    geometry::point,
    network::{self, Network, Odds},
    photo::{Photo, Plane, Polarity, brightness, quantile},
};
use crate::sudoku::Cell;

/// In pixels of the straightened picture: a cell, what is kept beyond its lines, and the whole.
pub const CELL: usize = 56;
pub const MARGIN: usize = 4;
pub const SIDE: usize = SIZE * CELL + 2 * MARGIN;
/// A cell with its margin, which is halved for the network.
const WINDOW: usize = 2 * network::SIDE;
/// The part of the window that is clear of the grid's lines.
const INSIDE: Range<usize> = 10..WINDOW - 10;

/// The paper's brightness is the level that this share of a cell's pixels exceed.
const PAPER_SHARE: f32 = 0.35;
/// The darkest ink is the level that this share of a cell's pixels are lighter than.
const PEAK_SHARE: f32 = 0.99;
/// Added to the paper's brightness, so that noise in the dark isn't taken for ink.
const NOISE_FLOOR: f32 = 20.0;
/// Every puzzle has more clues than this, so the cells with the most ink hold digits.
const SURELY_DIGITS: usize = 14;
/// How many cells vote on which way is up. The darkest digits, 8, 6 and 9, look right upside down.
const TURNED_CELLS: usize = 20;
/// Glare or blur can leave one part of a grid with this share of the others' contrast.
const PALEST_PART: f32 = 0.4;
/// No clue has less contrast, which keeps the grain of an empty grid from being read.
const FAINTEST_CLUE: f32 = 0.06;
/// A cell is taken to have the opposite polarity if that gives it this many times the contrast.
const REVERSED_BY: f32 = 3.0;
/// The cells are read again if the clues' darkness was overestimated by more than this factor.
const MISJUDGED_BY: f32 = 1.25;

/// One cell with its margin.
pub struct Patch {
    /// How much darker than the paper each pixel is, as a share of the paper's brightness.
    pub ink: Plane,
    pub peak: f32,
    /// Whether its polarity is not that of the grid.
    pub is_reversed: bool,
    polarity: Polarity,
}

impl Patch {
    fn new(picture: &Photo, cell: Cell, polarity: Polarity) -> Self {
        let (left, top) = (cell.column() * CELL, cell.row() * CELL);
        let light = Plane::from_fn(WINDOW, WINDOW, |x, y| {
            polarity.as_on_paper(brightness(picture.pixel(left + x, top + y)))
        });
        let paper = quantile(inside(&light), 1.0 - PAPER_SHARE);
        let ink = Plane::from_fn(WINDOW, WINDOW, |x, y| {
            (paper - light.get(x, y)) / (paper + NOISE_FLOOR)
        });
        Self { peak: quantile(inside(&ink), PEAK_SHARE), ink, is_reversed: false, polarity }
    }

    /// How far its strongest marks are from the middle of its values, in brightness. Unlike `peak`,
    /// this can be compared between polarities.
    fn contrast(&self, picture: &Photo, cell: Cell) -> f32 {
        let (left, top) = (cell.column() * CELL, cell.row() * CELL);
        let light: Vec<f32> = pixels_inside()
            .map(|(x, y)| self.polarity.as_on_paper(brightness(picture.pixel(left + x, top + y))))
            .collect();
        quantile(light.iter().copied(), 0.5) - quantile(light, 1.0 - PEAK_SHARE)
    }

    /// The network's input: half the size, and scaled so that ink as dark as `black` is 1.
    fn scaled(&self, black: f32) -> Plane {
        let mut small = self.ink.halved();
        small.values.iter_mut().for_each(|value| *value /= black);
        small
    }
}

pub fn pixels_inside() -> impl Iterator<Item = (usize, usize)> {
    INSIDE.flat_map(|y| INSIDE.map(move |x| (x, y)))
}

pub fn inside(plane: &Plane) -> impl Iterator<Item = f32> {
    pixels_inside().map(|(x, y)| plane.get(x, y))
}

pub struct Straightened {
    pub picture: Photo,
    /// A patch and its probabilities for each cell.
    pub patches: Vec<Patch>,
    pub odds: Vec<Odds>,
}

impl Straightened {
    pub fn read(photo: &Photo, mesh: &Mesh, network: &Network) -> Self {
        let mut picture = straightened(photo, mesh);
        for _ in 0..turns_to_upright(&patches(&picture), network) {
            picture = Photo::from_fn(SIDE, |x, y| picture.pixel(y, SIDE - 1 - x));
        }
        let patches = patches(&picture);
        let read = |black| -> Vec<Odds> {
            let ink = |cell: Cell| patches[cell.index()].scaled(black_near(&patches, cell, black));
            Cell::all().map(|cell| network.predict(&ink(cell)).odds).collect()
        };
        let black = black_of(&patches);
        let mut odds = read(black);

        // A pen can be much darker than the print.
        let clues = patches.iter().zip(&odds).filter(|(_, odds)| odds.of_a_clue() > 0.5);
        let peaks: Vec<f32> = clues.map(|(patch, _)| patch.peak).collect();
        if peaks.len() >= SURELY_DIGITS / 2 {
            let clues_black = quantile(peaks, 0.5).max(FAINTEST_CLUE);
            if black > clues_black * MISJUDGED_BY {
                odds = read(clues_black);
            }
        }
        Self { picture, patches, odds }
    }
}

fn straightened(photo: &Photo, mesh: &Mesh) -> Photo {
    // Each pixel is the mean of enough samples to miss none of the photo's.
    let samples = (mesh.outline().area().sqrt() / SIDE as f32).ceil().clamp(1.0, 4.0) as usize;
    let place = |pixel: usize, sample: usize| {
        (pixel as f32 - MARGIN as f32 + (sample as f32 + 0.5) / samples as f32) / CELL as f32
    };
    Photo::from_fn(SIDE, |x, y| {
        let count = samples * samples;
        (0..count).fold([0.0; 3], |mean, at| {
            let place = point(place(x, at % samples), place(y, at / samples));
            let colour = photo.colour_at(mesh.in_picture(place));
            array::from_fn(|channel| mean[channel] + colour[channel] / count as f32)
        })
    })
}

/// Each cell's patch, in the grid's polarity unless plainly inverted, as a selected cell may be.
fn patches(picture: &Photo) -> Vec<Patch> {
    let both = |cell| {
        Polarity::BOTH.map(|polarity| {
            let patch = Patch::new(picture, cell, polarity);
            (patch.contrast(picture, cell), patch)
        })
    };
    let mut cells: Vec<[(f32, Patch); 2]> = Cell::all().map(both).collect();
    if cells.iter().map(|[dark, light]| dark.0 - light.0).sum::<f32>() < 0.0 {
        cells.iter_mut().for_each(|cell| cell.reverse());
    }
    let usual = among_digits(cells.iter().map(|[usual, _]| usual.0));
    let choose = |[(contrast, patch), (other, reversed)]: [(f32, Patch); 2]| {
        if other > REVERSED_BY * contrast && other > usual / 2.0 {
            Patch { is_reversed: true, ..reversed }
        } else {
            patch
        }
    };
    cells.into_iter().map(choose).collect()
}

/// A value that is typical of digits, given one for each cell that is high where there is a digit.
fn among_digits(values: impl Iterator<Item = f32>) -> f32 {
    quantile(values, 1.0 - SURELY_DIGITS as f32 / (SIZE * SIZE) as f32)
}

fn black_of(patches: &[Patch]) -> f32 {
    among_digits(patches.iter().map(|patch| patch.peak)).max(FAINTEST_CLUE)
}

/// The clues' darkness near a cell, given that of the whole grid.
fn black_near(patches: &[Patch], cell: Cell, black: f32) -> f32 {
    const REACH: usize = 2;
    let is_near = |other: &Cell| {
        cell.row().abs_diff(other.row()).max(cell.column().abs_diff(other.column())) <= REACH
    };
    let darkest =
        Cell::all().filter(is_near).map(|other| patches[other.index()].peak).fold(0.0, f32::max);
    darkest.clamp(PALEST_PART * black, black)
}

/// The clockwise quarter turns that set the grid upright. The darkest cells vote, seen each way up.
fn turns_to_upright(patches: &[Patch], network: &Network) -> usize {
    /// Added to each probability, so that no one cell can veto a rotation.
    const SMOOTHING: f32 = 0.01;
    /// A head start for no rotation, since a picture is usually the right way up already.
    const UPRIGHT_PRIOR: f32 = 3.0;
    const MIDDLE: Range<usize> = WINDOW / 3..2 * WINDOW / 3;
    let in_middle =
        |patch: &Patch| MIDDLE.flat_map(|y| MIDDLE.map(move |x| patch.ink.get(x, y))).sum::<f32>();
    let mut inkiest: Vec<(f32, &Patch)> =
        patches.iter().map(|patch| (in_middle(patch), patch)).collect();
    inkiest.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (black, mut votes) = (black_of(patches), [UPRIGHT_PRIOR, 0.0, 0.0, 0.0]);
    for (_, patch) in &inkiest[..TURNED_CELLS] {
        let mut ink = patch.scaled(black);
        for vote in &mut votes {
            *vote += (network.predict(&ink).upright + SMOOTHING).ln();
            ink = ink.turned();
        }
    }
    (0..votes.len()).rev().max_by(|&a, &b| votes[a].total_cmp(&votes[b])).unwrap_or(0)
}
