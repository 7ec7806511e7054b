//! The reader and the variant solver as wasm, for the browser benchmark. The caller fills `room`
//! with a puzzle's text.

#![allow(unsafe_code, reason = "an export needs a fixed name")]

use std::cell::RefCell;

use ninefold::sudoku::{engine, formats, variant::Solver};

thread_local!(static TEXT: RefCell<Vec<u8>> = RefCell::default());

#[unsafe(no_mangle)]
pub extern "C" fn room(bytes: usize) -> *mut u8 {
    TEXT.set(vec![0; bytes]);
    TEXT.with_borrow_mut(|text| text.as_mut_ptr())
}

#[unsafe(no_mangle)]
pub extern "C" fn is_unique() -> bool {
    let record = TEXT.with_borrow(|text| formats::read(text)).remove(0);
    let verdict = match record.variant() {
        Some(puzzle) => Solver::new(puzzle).run_until(|| false).map(|answer| answer.verdict),
        None => record.clues.ok().map(|clues| engine::solve(&clues).verdict),
    };
    verdict == Some(engine::Verdict::Unique)
}
