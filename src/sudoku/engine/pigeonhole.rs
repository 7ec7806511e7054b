//! The contradiction that the kernel's rules can't see: some digits with too few cells between them.
//!
//! A search past such a contradiction fails only when it reaches those cells, and may first try
//! every way to fill the rest of the grid.

use super::{
    kernel::Bands,
    rules::{EACH_ROW, ROW, ROW_STRIDE},
};

/// Whether some unit can't give each digit a cell of its own.
pub fn is_unsolvable(board: &Bands<u32>) -> bool {
    let row = |words: &[u32; 3], row: usize| words[row / 3] >> (row % 3 * ROW_STRIDE) & ROW;
    let column = |words: &[u32; 3], column: usize| {
        (0..3).map(|band| (words[band] >> column & EACH_ROW) << band).sum()
    };
    let block =
        |words: &[u32; 3], block: usize| words[block / 3] >> (block % 3 * 3) & (7 * EACH_ROW);
    let places: [fn(&[u32; 3], usize) -> u32; 3] = [block, row, column];
    places.iter().any(|places| {
        (0..9).any(|unit| !has_matching(&board.0.each_ref().map(|words| places(words, unit))))
    })
}

/// Whether each digit can have its own cell, by augmenting paths. `places` has each digit's cells.
fn has_matching(places: &[u32; 9]) -> bool {
    fn augment(digit: usize, places: &[u32; 9], matched: &mut [u32; 9], tried: &mut u32) -> bool {
        while let open @ 1.. = places[digit] & !*tried {
            let cell = 1 << open.trailing_zeros();
            *tried |= cell;
            let holder = matched.iter().position(|&own| own == cell);
            if holder.is_none_or(|holder| augment(holder, places, matched, tried)) {
                matched[digit] = cell;
                return true;
            }
        }
        false
    }
    let mut matched = [0; 9];
    (0..9).all(|digit| augment(digit, places, &mut matched, &mut 0))
}
