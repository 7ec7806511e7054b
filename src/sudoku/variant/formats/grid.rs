//! Grids of other sizes as rows or as one line, and a 9×9 as 729 pencil marks.

use super::{
    parsed::ParseResult,
    symbols::{Symbols, is_blank},
};
use crate::sudoku::variant::{Puzzle, PuzzleError, Size, rules, size::SIDES};

/// The characters that stand between cells or around them.
const FRAME: [char; 9] = ['|', '+', '[', ']', '{', '}', '"', '\'', '│'];
/// The most characters in a number that is a digit.
const LONGEST_NUMBER: usize = 2;

/// The text of each cell of a line, if that is all it has. A line that could be a row of a classic
/// grid gives none.
fn cells(line: &str) -> Option<Vec<&str>> {
    let is_gap = |symbol: char| symbol.is_whitespace() || FRAME.contains(&symbol);
    let is_symbol = |symbol: char| symbol.is_ascii_alphanumeric() || is_blank(symbol);
    if !line.chars().all(|symbol| is_symbol(symbol) || is_gap(symbol) || ",;".contains(symbol)) {
        return None;
    }
    let words: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    // A spreadsheet leaves a blank empty.
    let is_sheet = line.contains([',', ';'])
        || line.contains('\t') && !words.iter().any(|word| ["0", "."].contains(word));
    let fields: Vec<&str> = match is_sheet {
        true => line
            .trim_end_matches("],")
            .split([',', ';', '\t'])
            .map(|field| field.trim_matches(is_gap))
            .collect(),
        false => words,
    };
    let is_number = |field: &str| field.len() <= LONGEST_NUMBER && field.parse::<u8>().is_ok();
    let are_cells = fields.len() >= *SIDES.start()
        && fields.iter().all(|field| field.len() <= 1 || is_number(field));
    let symbols = || line.matches(is_symbol).collect();
    let cells = if are_cells { fields.clone() } else { Some(symbols()).filter(|_| !is_sheet)? };
    let classic = Size::CLASSIC.side();
    (cells.len() != classic && fields.len() != classic).then_some(cells)
}

/// How many cells a line has, if it could be a row of a grid of another size.
pub fn row(line: &str) -> Option<usize> {
    let cells = cells(line).filter(|cells| SIDES.contains(&cells.len()))?;
    // A word, which may be the grid's title, has letters from further down the alphabet.
    let last_letter = char::from(b'A' + cells.len() as u8 - 1);
    line.chars()
        .all(|symbol| !symbol.is_ascii_alphabetic() || symbol.to_ascii_uppercase() <= last_letter)
        .then_some(cells.len())
}

pub fn of_rows(rows: &[impl AsRef<str>]) -> Option<ParseResult> {
    of_cells(&rows.iter().filter_map(|row| cells(row.as_ref())).flatten().collect::<Vec<_>>())
}

/// Reads a whole grid on one line. A size with no boxes is more likely a cut line, so it gives
/// `None`.
pub fn read_line(line: &str) -> Option<ParseResult> {
    let cells = cells(line)?;
    Size::with_area(cells.len())?.usual_box().and_then(|_| of_cells(&cells))
}

/// Gives `None` unless every cell is a blank or a digit of that size, which rules out ordinary
/// text.
fn of_cells(cells: &[&str]) -> Option<ParseResult> {
    let size = Size::with_area(cells.len()).filter(|&size| size != Size::CLASSIC)?;
    let are_numbers = cells.iter().any(|cell| cell.len() > 1);
    let symbols = if are_numbers {
        Symbols::USUAL
    } else {
        Symbols::of(&cells.concat().to_uppercase(), size.side())
    };
    let digit = |cell: &&str| match cell.len() {
        0 | 1 => symbols.digit(cell.chars().next().unwrap_or('.')),
        _ => cell.parse().ok(),
    };
    let clues: Vec<u8> = cells.iter().map(digit).collect::<Option<_>>()?;
    // A larger grid with no digit above 9 is something else, such as a classic with its row numbers.
    let least = if size.side() > Size::CLASSIC.side() { Size::CLASSIC.side() + 1 } else { 1 };
    let highest = usize::from(*clues.iter().max()?);
    let puzzle =
        (least..=size.side()).contains(&highest).then(|| Puzzle { clues, ..Puzzle::new(size) })?;
    Some(puzzle.finish().map(|puzzle| (puzzle.into(), symbols)))
}

/// Reads a Sukaku: nine characters for each cell, each a blank or the digit of its place.
pub fn read_candidates(line: &str) -> Option<Result<Puzzle, PuzzleError>> {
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

/// Sets the clues from one character for each cell.
pub fn give_all(puzzle: &mut Puzzle, clues: &str, symbols: Symbols) -> Result<(), PuzzleError> {
    let (size, count) = (puzzle.size, clues.chars().count());
    if count != size.area() {
        return Err(PuzzleError::ClueCount { side: size.side(), found: count });
    }
    size.cells().zip(clues.chars()).try_for_each(|(cell, symbol)| match symbols.digit(symbol) {
        Some(0) => Ok(()),
        Some(digit) => puzzle.give(cell, digit.into()),
        None => Err(PuzzleError::BadSymbol { cell, found: symbol }),
    })
}
