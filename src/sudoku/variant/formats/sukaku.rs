//! A 9×9 as 729 pencil marks.

use crate::sudoku::variant::{Puzzle, PuzzleError, Size, rules};

/// Reads nine characters for each cell, each a blank or the digit of its place.
pub fn read(line: &str) -> Option<Result<Puzzle, PuzzleError>> {
    let size = Size::CLASSIC;
    let length = size.area() * size.side();
    if line.len() < length {
        return None;
    }
    let marks: Vec<u8> = line.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let is_in_place = |(&mark, own): (&u8, u8)| mark == own || b".0".contains(&mark);
    if marks.len() != length || !marks.iter().zip((b'1'..=b'9').cycle()).all(is_in_place) {
        return None;
    }
    let mut puzzle = Puzzle::new(size);
    let allowed = size.cells().zip(marks.chunks(size.side())).try_for_each(|(cell, marks)| {
        let digits: Vec<u16> =
            (1..).zip(marks).filter(|(_, mark)| **mark > b'0').map(|(digit, _)| digit).collect();
        rules::allow(&mut puzzle, cell, &digits)
    });
    Some(allowed.map(|()| puzzle))
}
