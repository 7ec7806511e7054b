//! A grid cut into its cells, and what the networks make of each.

use std::{array, ops::Range};

use super::{
    geometry::{Point, point},
    network::{self, Network, Networks},
    odds::{DIGITS, Odds},
    photo::{Colour, Photo, Plane, Polarity, brightness, quantile},
    straightened::Straightened,
};
use crate::sudoku::variant::Size;

/// In pixels of the straightened picture: a cell, and what is kept beyond its lines.
pub const CELL: usize = 56;
pub const MARGIN: usize = 4;
/// A cell with its margin, which is halved for the network.
pub const WINDOW: usize = 2 * network::SIDE;
/// The part of the window that is clear of the grid's lines.
const INSIDE: Range<usize> = 10..WINDOW - 10;
const MIDDLE: Range<usize> = WINDOW / 3..2 * WINDOW / 3;

/// The paper's brightness is the level that this share of a cell's pixels exceed.
const PAPER_SHARE: f32 = 0.35;
/// The darkest ink is the level that this share of a cell's pixels are lighter than.
const PEAK_SHARE: f32 = 0.99;
/// Added to the paper's brightness, so that noise in the dark isn't taken for ink.
const NOISE_FLOOR: f32 = 20.0;
/// Clues fill more than this share of a grid, so the cells with the most ink hold digits.
const SURELY_DIGITS: f32 = 14.0 / 81.0;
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
/// Digits lower than this share of a cell would pass for pencil marks, so they are enlarged.
const LOW_DIGITS: Range<f32> = 0.12..0.36;
const USUAL_HEIGHT: f32 = 0.5;
/// Digits that are enlarged more than this are centred too. They leave no room for pencil marks.
const CENTRED_FROM: f32 = 2.0;

/// One cell with its margin.
pub struct Patch {
    /// How much darker than the paper each pixel is, as a share of the paper's brightness.
    pub ink: Plane,
    pub peak: f32,
    /// Whether its polarity is not that of the grid.
    pub is_reversed: bool,
    polarity: Polarity,
    /// How far its strongest marks are from the middle of its values, in brightness. Unlike `peak`,
    /// this can be compared between polarities.
    contrast: f32,
    /// The point of the picture's window that is now at its top left corner.
    origin: Point,
}

impl Patch {
    fn new(window: &Plane, polarity: Polarity) -> Self {
        let light = Plane::from_fn(WINDOW, WINDOW, |x, y| polarity.as_on_paper(window.get(x, y)));
        let paper = quantile(inside(&light), 1.0 - PAPER_SHARE);
        let ink = Plane::from_fn(WINDOW, WINDOW, |x, y| {
            (paper - light.get(x, y)) / (paper + NOISE_FLOOR)
        });
        let contrast = quantile(inside(&light), 0.5) - quantile(inside(&light), 1.0 - PEAK_SHARE);
        let peak = quantile(inside(&ink), PEAK_SHARE);
        Self { peak, ink, is_reversed: false, polarity, contrast, origin: Point::default() }
    }

    /// Takes away ink that isn't the cell's digit, given how much of it each pixel has.
    pub fn erase(&mut self, other: impl Fn(usize, usize, f32) -> f32) {
        self.ink = Plane::from_fn(WINDOW, WINDOW, |x, y| {
            self.ink.get(x, y) - other(x, y, self.ink.get(x, y))
        });
        self.peak = quantile(inside(&self.ink), PEAK_SHARE);
    }

    /// The network's input: half the size, and scaled so that ink as dark as `black` is 1.
    fn scaled(&self, black: f32) -> Plane {
        let mut small = self.ink.halved();
        small.values.iter_mut().for_each(|value| *value /= black);
        small
    }

    /// The share of the cell's rows that have ink near their middle.
    fn height(&self, black: f32) -> f32 {
        let is_inked = |&y: &usize| MIDDLE.into_iter().any(|x| self.ink.get(x, y) > black / 2.0);
        INSIDE.filter(is_inked).count() as f32 / CELL as f32
    }

    /// Enlarges it round the middle of its digit.
    fn enlarge(&mut self, factor: f32, black: f32) {
        let (half, near) = (WINDOW as f32 / 2.0, WINDOW / 4..3 * WINDOW / 4);
        let pixels = near.clone().flat_map(|y| near.clone().map(move |x| (x, y)));
        let strokes: Vec<_> = pixels.filter(|&(x, y)| self.ink.get(x, y) > black / 2.0).collect();
        let middle = |of: fn(&(usize, usize)) -> usize| {
            let ends = strokes.iter().map(of).min().zip(strokes.iter().map(of).max());
            let middle = ends.map(|(first, last)| (first + last + 1) as f32 / 2.0);
            middle.filter(|_| factor > CENTRED_FROM).unwrap_or(half)
        };
        self.origin =
            point(middle(|at| at.0), middle(|at| at.1)) - point(half, half) * factor.recip();
        let from = |x: usize, y: usize| {
            self.origin + point(x as f32 + 0.5, y as f32 + 0.5) * factor.recip()
        };
        self.ink = Plane::from_fn(WINDOW, WINDOW, |x, y| self.ink.at(from(x, y)));
        self.peak = quantile(inside(&self.ink), PEAK_SHARE);
    }
}

pub fn pixels_inside() -> impl Iterator<Item = (usize, usize)> {
    INSIDE.flat_map(|y| INSIDE.map(move |x| (x, y)))
}

pub fn inside(plane: &Plane) -> impl Iterator<Item = f32> {
    pixels_inside().map(|(x, y)| plane.get(x, y))
}

pub struct Patches {
    pub size: Size,
    /// The whole grid, with its margin.
    pub picture: Photo,
    pub cells: Vec<Patch>,
    /// The colour of each cell's background.
    pub papers: Vec<Colour>,
    /// How many times the patches have been enlarged.
    zoom: f32,
    /// No digit is expected to be paler. It keeps the grain of empty cells from being read.
    pub least_black: f32,
}

impl Patches {
    pub fn of(grid: &Straightened) -> Self {
        let (size, pixel) = (grid.size, (CELL as f32).recip());
        let place = |at: usize| (at as f32 - MARGIN as f32) * pixel;
        let picture = Photo::from_fn(size.side() * CELL + 2 * MARGIN, |x, y| {
            grid.colour(point(place(x), place(y)), pixel)
        });
        let (cells, papers) = (Vec::new(), Vec::new());
        let mut patches = Self { size, picture, cells, papers, zoom: 1.0, least_black: 0.0 };
        patches.cells = patches.in_their_polarities();
        patches.papers = (0..size.area()).map(|cell| patches.paper(cell)).collect();
        patches
    }

    /// The colour of a pixel of a cell's patch.
    pub fn colour(&self, cell: usize, x: usize, y: usize) -> Colour {
        let Point { x, y } =
            self.cells[cell].origin + point(x as f32, y as f32) * self.zoom.recip();
        self.in_window(cell, (x as usize).min(WINDOW - 1), (y as usize).min(WINDOW - 1))
    }

    fn in_window(&self, cell: usize, x: usize, y: usize) -> Colour {
        let side = self.size.side();
        self.picture.pixel(cell % side * CELL + x, cell / side * CELL + y)
    }

    /// The polarity of the grid as a whole.
    pub fn polarity(&self) -> Polarity {
        let usual = self.cells.iter().find(|patch| !patch.is_reversed);
        usual.map_or(Polarity::DarkOnLight, |patch| patch.polarity)
    }

    fn paper(&self, cell: usize) -> Colour {
        let bare = pixels_inside().filter(|&(x, y)| self.cells[cell].ink.get(x, y) <= 0.0);
        let colours: Vec<Colour> = bare.map(|(x, y)| self.colour(cell, x, y)).collect();
        array::from_fn(|channel| quantile(colours.iter().map(|colour| colour[channel]), 0.5))
    }

    /// Each cell's patch, in the grid's polarity unless plainly inverted, as a selected cell may be.
    fn in_their_polarities(&self) -> Vec<Patch> {
        let both = |cell| {
            let window =
                Plane::from_fn(WINDOW, WINDOW, |x, y| brightness(self.in_window(cell, x, y)));
            Polarity::BOTH.map(|polarity| Patch::new(&window, polarity))
        };
        let mut cells: Vec<[Patch; 2]> = (0..self.size.area()).map(both).collect();
        if cells.iter().map(|[dark, light]| dark.contrast - light.contrast).sum::<f32>() < 0.0 {
            cells.iter_mut().for_each(|cell| cell.reverse());
        }
        let usual = among_digits(cells.iter().map(|[usual, _]| usual.contrast));
        let choose = |[patch, reversed]: [Patch; 2]| {
            if reversed.contrast > (REVERSED_BY * patch.contrast).max(usual / 2.0) {
                Patch { is_reversed: true, ..reversed }
            } else {
                patch
            }
        };
        cells.into_iter().map(choose).collect()
    }

    /// Some apps draw their digits very small.
    pub fn enlarge_small_digits(&mut self) {
        let black = self.black();
        let height = among_digits(self.cells.iter().map(|patch| patch.height(black)));
        if LOW_DIGITS.contains(&height) {
            self.zoom = USUAL_HEIGHT / height;
            self.cells.iter_mut().for_each(|patch| patch.enlarge(self.zoom, black));
        }
    }

    fn network<'a>(&self, networks: &'a Networks) -> &'a Network {
        if self.size.side() > DIGITS { &networks.symbols } else { &networks.digits }
    }

    /// What each cell is likely to hold. In a small grid, that may be a digit which is too high.
    pub fn read(&self, networks: &Networks) -> Vec<Odds> {
        let read = |black| -> Vec<Odds> {
            let ink = |cell: usize| self.cells[cell].scaled(self.black_near(cell, black));
            let predict = |cell| self.network(networks).predict(&ink(cell)).classes;
            let cells: Vec<Vec<f32>> = (0..self.size.area()).map(predict).collect();
            match self.size.side() {
                ..=DIGITS => cells.iter().map(|classes| Odds::of_digits(classes)).collect(),
                side => Odds::of_symbols(&cells, side),
            }
        };
        let (black, odds) = (self.black(), read(self.black()));

        // A pen can be much darker than the print.
        let clues = self.cells.iter().zip(&odds).filter(|(_, odds)| odds.of_a_clue() > 0.5);
        let peaks: Vec<f32> = clues.map(|(patch, _)| patch.peak).collect();
        if peaks.len() as f32 >= (SURELY_DIGITS * odds.len() as f32 / 2.0).floor() {
            let clues_black = quantile(peaks, 0.5).max(FAINTEST_CLUE);
            if black > clues_black * MISJUDGED_BY {
                return read(clues_black);
            }
        }
        odds
    }

    /// How dark a digit's ink is.
    pub fn black(&self) -> f32 {
        among_digits(self.cells.iter().map(|patch| patch.peak))
            .max(FAINTEST_CLUE)
            .max(self.least_black)
    }

    /// The clues' darkness near a cell, given that of the whole grid.
    fn black_near(&self, cell: usize, black: f32) -> f32 {
        const REACH: u16 = 2;
        let own = self.size.cell(cell);
        let near = self.size.cells().zip(&self.cells).filter(|(other, _)| {
            own.row.abs_diff(other.row).max(own.column.abs_diff(other.column)) <= REACH
        });
        near.map(|(_, patch)| patch.peak)
            .fold(self.least_black, f32::max)
            .clamp(PALEST_PART * black, black)
    }

    /// The clockwise quarter turns that set the grid upright. The darkest cells vote, seen each way
    /// up. `None` if too few have a digit, as in most killers.
    pub fn turns_to_upright(&self, networks: &Networks) -> Option<usize> {
        /// Added to each probability, so that no one cell can veto a rotation.
        const SMOOTHING: f32 = 0.01;
        /// A head start for no rotation, since a picture is usually the right way up already.
        const UPRIGHT_PRIOR: f32 = 3.0;
        const FEWEST_VOTERS: usize = 4;
        let in_middle = |patch: &Patch| -> f32 {
            MIDDLE.flat_map(|y| MIDDLE.map(move |x| patch.ink.get(x, y))).sum()
        };
        let mut inkiest: Vec<(f32, &Patch)> =
            self.cells.iter().map(|patch| (in_middle(patch), patch)).collect();
        inkiest.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (black, mut votes, mut voters) = (self.black(), [UPRIGHT_PRIOR, 0.0, 0.0, 0.0], 0);
        for (_, patch) in inkiest.iter().take(TURNED_CELLS) {
            let mut ink = patch.scaled(black);
            let seen = votes.map(|_| {
                let prediction = self.network(networks).predict(&ink);
                ink = ink.turned();
                prediction
            });
            if seen.iter().any(|one| one.classes[0] < 0.5) {
                voters += 1;
                for (vote, one) in votes.iter_mut().zip(seen) {
                    *vote += (one.upright + SMOOTHING).ln();
                }
            }
        }
        let best = (0..votes.len()).rev().max_by(|&a, &b| votes[a].total_cmp(&votes[b]));
        best.filter(|_| voters >= FEWEST_VOTERS)
    }
}

/// A value that is typical of digits, given one for each cell that is high where there is a digit.
fn among_digits(values: impl Iterator<Item = f32>) -> f32 {
    quantile(values, 1.0 - SURELY_DIGITS)
}
