//! Reading a puzzle from a photo or a screenshot: pixels in, a board out.
//!
//! `finder` finds the grids and counts their cells, and `reader` reads one. For that, `layout` sees
//! its regions, cages and diagonals, `cells` shows each cell to a `network`, `styles` tells clues
//! from entries by comparing the cells, and `resolve` picks the likeliest board.

mod cells;
#[cfg(not(target_family = "wasm"))]
mod decode;
mod error;
mod finder;
mod geometry;
mod judge;
mod layout;
mod network;
mod odds;
mod photo;
mod reader;
mod resolve;
mod straightened;
mod styles;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::sudoku::{PuzzleKind, variant::Size};
pub use error::{ScanError, Unread};
use finder::Mesh;
pub use geometry::{Outline, Point, point};
use network::Networks;
pub use odds::Odds;
pub use photo::Photo;
use photo::Pyramid;
use reader::Reading;
pub use resolve::Board;
use straightened::Straightened;

/// A picture with a side of more pixels than this should be shrunk before it is read.
pub const LONGEST_SIDE: u32 = 2000;
/// The fewest and the most cells in a row of a grid that is read.
pub const SMALLEST_SIDE: usize = 4;
pub const LARGEST_SIDE: usize = 16;
/// The straightened picture's margin, as a share of a cell.
pub const MARGIN: f32 = cells::MARGIN as f32 / cells::CELL as f32;

const MOST_GRIDS_READ: usize = 4;
/// A grid with less than this share of the largest puzzle's area is likely yesterday's solution.
const RIVAL_AREA: f32 = 0.55;

/// Cells by their places in reading order.
pub type Cells = BTreeSet<usize>;

/// What a person has said about the picture. The rest is worked out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Known {
    /// About where the grid's corners are, in any order.
    pub corners: Option<[Point; 4]>,
    pub side: Option<usize>,
    /// A killer, a jigsaw or a diagonal puzzle, or else a classic for none of those. Any may be of
    /// any size.
    pub kind: Option<PuzzleKind>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scan {
    pub board: Board,
    /// The grid, square and upright, with a narrow margin.
    pub straightened: Photo,
    /// Where the grid is in the photo.
    pub outline: Outline,
    /// Whether the photo has another puzzle of about its size.
    pub has_second_puzzle: bool,
    pub unread: Option<Unread>,
    /// What each cell is likely to hold.
    #[serde(skip)]
    pub odds: Vec<Odds>,
}

/// Reads the largest puzzle in a photo.
pub fn scan(photo: &Photo) -> Result<Scan, ScanError> {
    scan_with(photo, Known::default())
}

pub fn scan_with(photo: &Photo, known: Known) -> Result<Scan, ScanError> {
    let (networks, photo) = (Networks::load(), photo.on_a_contrasting_ground());
    let pyramid = Pyramid::of(&photo);
    let grids = match known.corners.map(Outline::around) {
        Some(outline) => finder::grid_within(&pyramid, outline, known.side).into_iter().collect(),
        None => finder::grids(&pyramid, known.side),
    };
    let read = |mesh: &Mesh| {
        let size = Size::new(mesh.side).ok().filter(|size| size.side() <= LARGEST_SIDE)?;
        let grid = Straightened::new(&photo, mesh.clone(), size);
        let Reading { board, patches, odds, unread } = reader::read(&grid, known.kind, &networks)?;
        let (straightened, outline) = (patches.picture, mesh.outline());
        Some(Scan { board, straightened, outline, has_second_puzzle: false, unread, odds })
    };
    let is_too_large = grids.iter().any(|mesh| mesh.side > LARGEST_SIDE);
    let failure = if is_too_large { ScanError::TooManyCells } else { ScanError::NoGrid };
    let mut grids = grids.iter().take(MOST_GRIDS_READ);
    let scan = grids.find_map(read).ok_or(failure)?;
    let mut large = grids.filter(|mesh| mesh.outline().area() > RIVAL_AREA * scan.outline.area());
    Ok(Scan { has_second_puzzle: large.any(|mesh| read(mesh).is_some()), ..scan })
}
