//! What follows `?sudoku/` in a link to puzz.link: `COLUMNS/ROWS/CLUES`.

use std::iter::repeat_n;

use super::unsupported;
use crate::sudoku::variant::{Puzzle, PuzzleError, Size};

const HEXADECIMAL: u32 = 16;

pub fn read(text: &str) -> Result<Puzzle, PuzzleError> {
    // The site's options, such as `v:`, may stand before the size.
    let mut parts = text.split('/').skip_while(|part| part.parse::<usize>().is_err());
    let mut number = || parts.next().and_then(|part| part.parse::<usize>().ok());
    let (columns, rows) = number().zip(number()).ok_or(PuzzleError::DamagedLink)?;
    if columns != rows {
        return Err(unsupported::error(["non-square"]));
    }
    let size = Size::new(rows)?;
    let clues = clues(parts.next().unwrap_or_default()).ok_or(PuzzleError::DamagedLink)?;
    if clues.len() != size.area() {
        return Err(PuzzleError::ClueCount { side: rows, found: clues.len() });
    }
    let mut puzzle = Puzzle::new(size);
    let mut given = size.cells().zip(clues).filter(|&(_, digit)| digit != 0);
    given.try_for_each(|(cell, digit)| puzzle.give(cell, digit))?;
    Ok(puzzle)
}

/// A clue is a hexadecimal digit, or a dash and two of them. `g` to `z` are 1 to 20 blanks.
fn clues(text: &str) -> Option<Vec<u16>> {
    let (mut clues, mut characters) = (Vec::new(), text.chars());
    let digit = |character: char| character.to_digit(HEXADECIMAL).map(|digit| digit as u16);
    while let Some(character) = characters.next() {
        match character {
            'g'..='z' => clues.extend(repeat_n(0, usize::from(character as u8 - b'f'))),
            '-' => {
                let high = digit(characters.next()?)?;
                clues.push(high * HEXADECIMAL as u16 + digit(characters.next()?)?);
            }
            _ => clues.push(digit(character)?),
        }
    }
    Some(clues)
}
