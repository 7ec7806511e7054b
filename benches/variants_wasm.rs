//! The reader and the variant solver as wasm, for the browser benchmark. The caller fills `room`
//! with a puzzle's text.

#![allow(unsafe_code, reason = "an export needs a fixed name")]

use std::cell::RefCell;

use ninefold::sudoku::{analysis, engine::Verdict, formats};

thread_local!(static TEXT: RefCell<Vec<u8>> = RefCell::default());

#[unsafe(no_mangle)]
pub extern "C" fn room(bytes: usize) -> *mut u8 {
    TEXT.set(vec![0; bytes]);
    TEXT.with_borrow_mut(|text| text.as_mut_ptr())
}

#[unsafe(no_mangle)]
pub extern "C" fn is_unique() -> bool {
    let record = TEXT.with_borrow(|text| formats::read(text)).remove(0);
    record.puzzle.is_ok_and(|puzzle| analysis::solve(&puzzle).verdict == Verdict::Unique)
}
