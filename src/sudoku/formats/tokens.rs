//! Makes a record of all the cells of a grid. Their number gives its size.

use super::{
    error::ReadError,
    record::{Note, Record},
    token::{CellToken, LAST_NUMERAL, Notation},
};
use crate::sudoku::{
    Digit, Digits, Grid,
    variant::{Puzzle, PuzzleError, Size, formats::Symbols, size::SIDES},
};

/// The size of a list of so many cells. One with no boxes is more likely a line that was cut.
pub fn size_of_list(cells: usize) -> Option<Size> {
    Size::with_area(cells).filter(|size| size.usual_box().is_some())
}

/// Reads cells that aren't laid out in rows. If they are no grid of another size, the likelier
/// fault is their number.
pub fn list(line: u64, tokens: &[CellToken]) -> Record {
    let record = size_of_list(tokens.len()).map(|size| grid(line, tokens, size));
    record
        .filter(|record| record.is_read() || tokens.len() == Size::CLASSIC.area())
        .unwrap_or_else(|| Record::refused(line, ReadError::cell_count(tokens.len())))
}

/// Reads each word as a cell, if there are as many as a grid has.
pub fn of_words(words: &[&str]) -> Option<Vec<CellToken>> {
    let size = size_of_list(words.len())?;
    let read = |notation: Notation| -> Option<Vec<CellToken>> {
        words.iter().map(|word| notation.of_word(word)).collect()
    };
    let lettered =
        || read(Notation::letters(size)).filter(|_| may_have_letters(size, &words.concat()));
    read(Notation::numbers(size)).or_else(lettered)
}

/// Reads each character as a cell.
pub fn of_characters(text: &str) -> Option<Vec<CellToken>> {
    let size = size_of_list(text.chars().filter(|&c| c != '+').count()).unwrap_or(Size::CLASSIC);
    Notation { size, has_letters: may_have_letters(size, text) }.of_each(text)
}

/// Up to 9×9, a letter among numerals is a slip.
fn may_have_letters(size: Size, text: &str) -> bool {
    size.side() > LAST_NUMERAL || !text.contains(|c| matches!(c, '1'..='9'))
}

/// `tokens` has one for each cell of that size.
pub fn grid(line: u64, tokens: &[CellToken], size: Size) -> Record {
    let mut record = clues(line, tokens, size).unwrap_or_else(|error| Record::refused(line, error));
    if tokens.iter().any(CellToken::is_marks) {
        record.note(Note::MarksSetAside);
        let marks = |token: &CellToken| match *token {
            CellToken::Marks(marks) => marks,
            _ => Some(Digits::NONE),
        };
        if let Some(marks) = tokens.iter().map(marks).collect() {
            record.take_marks(marks);
        }
    }
    let entry = |token: &CellToken| if let CellToken::Entered(digit) = *token { digit } else { 0 };
    if tokens.iter().any(|token| entry(token) != 0) {
        record.note(Note::EntriesSetAside);
        record.take_entries(&tokens.iter().map(entry).collect::<Vec<u8>>());
    }
    record
}

fn clues(line: u64, tokens: &[CellToken], size: Size) -> Result<Record, ReadError> {
    let has_letters = tokens.iter().any(|token| matches!(token, CellToken::Letter(_)));
    let number = |token: CellToken| if let CellToken::Number(number) = token { number } else { 0 };
    if size == Size::CLASSIC && !has_letters {
        return Ok(Record::new(
            line,
            Grid::from_fn(|cell| Digit::new(number(tokens[cell.index()]))),
        ));
    }
    let side = size.side();
    let mut cells = size.cells().zip(tokens.iter().map(|&token| number(token)));
    if let Some((cell, digit)) = cells.find(|&(_, digit)| usize::from(digit) > side) {
        return Err(PuzzleError::NoSuchDigit { cell, digit: digit.into(), side }.into());
    }
    let symbol = |token: &CellToken| match *token {
        CellToken::Number(0) => '0',
        CellToken::Letter(letter) => letter,
        other => Symbols::USUAL.symbol(number(other)),
    };
    let text: String = tokens.iter().map(symbol).collect();
    let symbols = Symbols::of(&text, side, has_letters);
    let mut puzzle = Puzzle::new(size);
    puzzle.give_all(&text, symbols)?;
    if !is_plausible(&puzzle) {
        return Err(ReadError::BadGridOfOtherSize { side });
    }
    Ok(Record::of(line, Ok((puzzle.into(), symbols))))
}

/// A large table with no digit above 9 and with repeats in its rows is some other data.
fn is_plausible(puzzle: &Puzzle) -> bool {
    let highest = puzzle.clues().iter().max().map_or(0, |&digit| usize::from(digit));
    let has_no_repeat = |row: &[u8]| {
        row.iter().copied().collect::<Digits>().len() == row.iter().filter(|&&it| it != 0).count()
    };
    let is_large = puzzle.side() > LAST_NUMERAL;
    highest > LAST_NUMERAL
        || highest > 0 && (!is_large || puzzle.clues().chunks(puzzle.side()).all(has_no_repeat))
}

/// Whether the later digits keep all of the earlier ones. Each list has 0 for an empty cell.
pub fn extends(later: &[u8], earlier: &[u8]) -> bool {
    // A fold has no branches, so it compiles to vector code.
    let is_kept = |all, (new, old): (&u8, &u8)| all & ((*old == 0) | (new == old));
    later.len() == earlier.len() && later.iter().zip(earlier).fold(true, is_kept)
}

/// Whether a row or a column of a square grid has a digit twice, which no kind of puzzle allows.
pub fn has_repeats(digits: &[u8]) -> bool {
    let side = digits.len().isqrt();
    let (mut columns, mut repeated) = ([0_u32; *SIDES.end()], 0);
    for digits in digits.chunks(side.max(1)) {
        let mut row = 0;
        for (column, &digit) in columns.iter_mut().zip(digits) {
            let bit = 1_u32.wrapping_shl(digit.into());
            repeated |= (row | *column) & bit;
            (row, *column) = (row | bit, *column | bit);
        }
    }
    // The lowest bit is that of the empty cells.
    repeated > 1
}

/// Whether the first grid is a solution of the second. Any full grid would solve an empty one.
pub fn solves(full: &[u8], clues: &[u8]) -> bool {
    !full.contains(&0)
        && extends(full, clues)
        && clues.contains(&0)
        && clues.iter().any(|&it| it != 0)
}
