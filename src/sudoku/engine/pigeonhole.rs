//! The contradiction that the kernel's rules can't see: some digits with too few cells between them.
//!
//! A search that has one of these behind it fails only when it reaches those cells, and may first
//! try every way to fill the rest of the grid.

use super::{
    kernel::Bands,
    rules::{EACH_ROW, ROW, ROW_STRIDE},
};

/// Whether some unit can't give each digit a cell of its own.
pub fn is_overfull(board: &Bands<u32>) -> bool {
    let row = |words: &[u32; 3], row: usize| words[row / 3] >> (row % 3 * ROW_STRIDE) & ROW;
    let column = |words: &[u32; 3], column: usize| {
        (0..3).map(|band| (words[band] >> column & EACH_ROW) << band).sum()
    };
    let block =
        |words: &[u32; 3], block: usize| words[block / 3] >> (block % 3 * 3) & (7 * EACH_ROW);
    let places: [fn(&[u32; 3], usize) -> u32; 3] = [block, row, column];
    places.iter().any(|places| {
        (0..9).any(|unit| !can_seat(&board.0.each_ref().map(|words| places(words, unit))))
    })
}

/// Bipartite matching. `places` has a bit for each cell that is open to a digit.
fn can_seat(places: &[u32; 9]) -> bool {
    fn seat(digit: usize, places: &[u32; 9], seats: &mut [u32; 9], tried: &mut u32) -> bool {
        while let open @ 1.. = places[digit] & !*tried {
            let cell = 1 << open.trailing_zeros();
            *tried |= cell;
            let holder = seats.iter().position(|&seat| seat == cell);
            if holder.is_none_or(|holder| seat(holder, places, seats, tried)) {
                seats[digit] = cell;
                return true;
            }
        }
        false
    }
    let mut seats = [0; 9];
    (0..9).all(|digit| seat(digit, places, &mut seats, &mut 0))
}
