//! Reading a puzzle from a photo or a screenshot: pixels in, a board out.
//!
//! `finder` finds the grids, `cells` straightens one and shows each cell to the `network`, `styles`
//! tells clues from entries by comparing the cells, and `resolve` picks the likeliest board.

mod cells;
#[cfg(not(target_family = "wasm"))]
mod decode;
mod error;
mod finder;
mod geometry;
mod network;
mod photo;
mod resolve;
mod styles;

use serde::{Deserialize, Serialize};

use cells::Straightened;
pub use error::ScanError;
use finder::Mesh;
pub use geometry::{Outline, Point, point};
use network::Network;
pub use network::Odds;
pub use photo::Photo;
use photo::Pyramid;
pub use resolve::Board;

/// A picture with a side of more pixels than this should be shrunk before it is read.
pub const LONGEST_SIDE: u32 = 2000;

/// A lattice with fewer digits is a crossword, a calendar or an empty grid.
const FEWEST_DIGITS: usize = 10;
const MOST_GRIDS_READ: usize = 4;
/// A grid with less than this share of the largest puzzle's area is likely yesterday's solution.
const RIVAL_AREA: f32 = 0.55;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scan {
    pub board: Board,
    /// The grid, square and upright, with a narrow margin.
    pub straightened: Photo,
    /// Where the grid is in the photo.
    pub outline: Outline,
    /// Whether the photo has another puzzle of about its size.
    pub has_second_puzzle: bool,
    /// What each cell is likely to hold.
    #[serde(skip)]
    pub odds: Vec<Odds>,
}

/// Reads the largest puzzle in a photo, if it has one.
pub fn scan(photo: &Photo) -> Option<Scan> {
    let (network, grids) = (Network::load(), finder::grids(&Pyramid::of(photo)));
    let mut grids = grids.iter().take(MOST_GRIDS_READ);
    let scan = grids.find_map(|mesh| read(photo, mesh, &network))?;
    let mut large = grids.filter(|mesh| mesh.outline().area() > RIVAL_AREA * scan.outline.area());
    Some(Scan {
        has_second_puzzle: large.any(|mesh| read(photo, mesh, &network).is_some()),
        ..scan
    })
}

/// Reads the puzzle that has about these corners.
pub fn scan_within(photo: &Photo, corners: [Point; 4]) -> Option<Scan> {
    let outline = Some(Outline::around(corners)).filter(|outline| outline.is_convex())?;
    read(photo, &finder::grid_within(&Pyramid::of(photo), outline)?, &Network::load())
}

fn read(photo: &Photo, mesh: &Mesh, network: &Network) -> Option<Scan> {
    let grid = Straightened::read(photo, mesh, network);
    let odds = styles::adjusted(&grid);
    let digits = odds.iter().filter(|odds| odds.has_digit()).count();
    (digits >= FEWEST_DIGITS).then(|| Scan {
        board: resolve::board(&odds),
        straightened: grid.picture,
        outline: mesh.outline(),
        has_second_puzzle: false,
        odds,
    })
}
