//! The peer for the browser. The caller fills `room` with a byte for each cell, from 0 to 9.

use std::cell::RefCell;

use sudoku::Sudoku;

thread_local!(static CELLS: RefCell<Vec<u8>> = RefCell::default());

#[unsafe(no_mangle)]
pub extern "C" fn room(bytes: usize) -> *mut u8 {
    CELLS.set(vec![0; bytes]);
    CELLS.with_borrow_mut(|cells| cells.as_mut_ptr())
}

#[unsafe(no_mangle)]
pub extern "C" fn count_unique() -> usize {
    let is_unique = |cells: &&[u8]| Sudoku::from_bytes_slice(cells).is_ok_and(|puzzle| puzzle.solutions_count_up_to(2) == 1);
    CELLS.with_borrow(|cells| cells.chunks(81).filter(is_unique).count())
}
