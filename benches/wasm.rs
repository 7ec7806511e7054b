//! The two engines as wasm, for the browser benchmarks. The caller fills `room`, and then calls one
//! of the other functions.

#![allow(unsafe_code, reason = "an export needs a fixed name")]

mod jobs;

use std::cell::RefCell;

use ninefold::sudoku::{
    Grid,
    engine::{self, Verdict},
};

/// The Batch page gives the engine this many puzzles at a time.
const BATCH: usize = 512;

thread_local!(static INPUT: RefCell<Vec<u8>> = RefCell::default());

#[unsafe(no_mangle)]
pub extern "C" fn room(bytes: usize) -> *mut u8 {
    INPUT.set(vec![0; bytes]);
    INPUT.with_borrow_mut(|input| input.as_mut_ptr())
}

/// The input is the text of a puzzle of any kind.
#[unsafe(no_mangle)]
pub extern "C" fn is_unique() -> usize {
    INPUT.with_borrow(|text| jobs::is_unique(text))
}

/// The input is the text of a puzzle of any kind.
#[unsafe(no_mangle)]
pub extern "C" fn count_and_candidates() -> usize {
    INPUT.with_borrow(|text| jobs::count_and_candidates(text))
}

/// The input is classics, with a byte from 0 to 9 for each cell.
#[unsafe(no_mangle)]
pub extern "C" fn count_unique() -> usize {
    let count = |grids: &[[u8; 81]]| {
        let grids: Vec<Grid> = grids.iter().map(Grid::from_numbers).collect();
        engine::solve_all(&grids).iter().filter(|answer| answer.verdict == Verdict::Unique).count()
    };
    INPUT.with_borrow(|cells| cells.as_chunks().0.chunks(BATCH).map(count).sum())
}

/// Solves one classic of that input, as typing does.
#[unsafe(no_mangle)]
pub extern "C" fn is_unique_at(place: usize) -> bool {
    let grid = INPUT.with_borrow(|cells| Grid::from_numbers(&cells.as_chunks().0[place]));
    engine::solve(&grid).verdict == Verdict::Unique
}
