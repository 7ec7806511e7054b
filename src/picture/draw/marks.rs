//! Where a player's pencil marks go within a cell.

use super::{CELL, Point};
use crate::sudoku::Digits;

/// The size of a mark's type.
pub const SIZE: i32 = 29;
const PITCH: i32 = 18;
const MOST_TO_A_LINE: usize = 4;

/// The places of corner marks, in the order in which they are taken as more are needed.
const CORNERS: [Point; 8] =
    [(17, 20), (83, 20), (17, 81), (83, 81), (50, 20), (50, 81), (17, 50), (83, 50)];
/// This many of them are clear of a line of centre marks.
const ABOVE_AND_BELOW: usize = 6;

/// Whether a cell has room for these marks, with none over another.
pub fn fit(centre: Digits, corner: Digits) -> bool {
    match centre.len() {
        0 => corner.len() <= CORNERS.len(),
        1..=MOST_TO_A_LINE => corner.len() <= ABOVE_AND_BELOW,
        _ => corner.is_empty(),
    }
}

/// In a line across the middle, or more if there are many.
pub fn in_centre(marks: Digits) -> Vec<(Point, u8)> {
    let marks: Vec<u8> = marks.collect();
    let lines = marks.len().div_ceil(MOST_TO_A_LINE).max(1);
    let centred = |place: usize, count: usize, pitch: i32| {
        CELL / 2 + pitch * (2 * place as i32 + 1 - count as i32) / 2
    };
    let mut placed = Vec::new();
    for (line, values) in marks.chunks(marks.len().div_ceil(lines).max(1)).enumerate() {
        let y = centred(line, lines, SIZE - 2);
        let xs = (0..).map(|place| centred(place, values.len(), PITCH));
        placed.extend(xs.zip(values).map(|(x, &value)| ((x, y), value)));
    }
    placed
}

/// Along the top and the bottom, in reading order.
pub fn in_corners(marks: Digits) -> Vec<(Point, u8)> {
    let mut places: Vec<Point> = CORNERS.into_iter().take(marks.len()).collect();
    places.sort_unstable_by_key(|&(x, y)| (y, x));
    places.into_iter().zip(marks).collect()
}
