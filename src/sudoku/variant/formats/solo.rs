//! The game ids of Simon Tatham's Solo: `PARAMETERS:CLUES[,REGIONS][,CAGES,SUMS]`.

use std::iter::repeat_n;

use super::killer::{add_cages, joined_by};
use crate::sudoku::variant::{Cell, Puzzle, PuzzleError, Regions, Size};

/// A `z` stands for this many open edges, with no wall after them.
const LONGEST_GAP: usize = 25;
/// A longer run of digits is a classic puzzle after a caption.
const LONGEST_NUMBER: usize = 40;

pub fn read(text: &str) -> Option<Result<Puzzle, PuzzleError>> {
    let (parameters, parts) = text.split_once([':', '#'])?;
    let (rows, rest) = leading_number(parameters)?;
    let (columns, flags) = match rest.strip_prefix('x') {
        Some(rest) => leading_number(rest)?,
        None => (1, Some(rest).filter(|flags| flags.starts_with('j'))?),
    };
    let is_code = |symbol: char| {
        symbol.is_ascii_lowercase() || symbol.is_ascii_digit() || "_,".contains(symbol)
    };
    let has_run =
        parts.split(|symbol: char| !symbol.is_ascii_digit()).any(|run| run.len() > LONGEST_NUMBER);
    if parts.is_empty() || !parts.chars().chain(flags.chars()).all(is_code) || has_run {
        return None;
    } else if text.contains('#') {
        return Some(Err(PuzzleError::SoloSeed));
    }
    // The flags may be in any order. No letter of a difficulty or a symmetry is `j`, `k` or `x`.
    Some(parse((rows.into(), columns.into()), flags, parts))
}

fn parse((rows, columns): (usize, usize), flags: &str, parts: &str) -> Result<Puzzle, PuzzleError> {
    let size = Size::new(rows * columns)?;
    let mut puzzle = Puzzle { regions: Regions::boxes(size, (rows, columns)), ..Puzzle::new(size) };
    let mut parts = parts.split(',');
    let mut next = || parts.next().ok_or(PuzzleError::DamagedSoloId);
    let clues =
        if size.side() <= Size::CLASSIC.side() { with_separators(next()?) } else { next()?.into() };
    for (cell, digit) in size.cells().zip(numbers(&clues, size)?).filter(|&(_, digit)| digit != 0) {
        puzzle.give(cell, digit)?;
    }
    if flags.contains('j') {
        puzzle.regions = Regions::labelled(
            size,
            &shapes(next()?, size)?.into_iter().map(Some).collect::<Vec<_>>(),
        )?;
    }
    if flags.contains('k') {
        add_cages(&mut puzzle, &shapes(next()?, size)?, &numbers(next()?, size)?);
    }
    if flags.contains('x') {
        puzzle.switch_on_diagonals();
    }
    parts.find(|part| !part.is_empty()).map_or(Ok(puzzle), |_| Err(PuzzleError::DamagedSoloId))
}

/// Where no clue has two digits, other programs leave out the `_` between two clues.
fn with_separators(clues: &str) -> String {
    clues.chars().flat_map(|symbol| [symbol, '_']).collect()
}

fn leading_number(text: &str) -> Option<(u16, &str)> {
    let (number, rest) =
        text.split_at(text.find(|symbol: char| !symbol.is_ascii_digit()).unwrap_or(text.len()));
    Some((number.parse().ok()?, rest))
}

/// The length that a letter stands for, from 1 for `a` to 26 for `z`. Anything else is 0.
fn run_length(symbol: u8) -> usize {
    if symbol.is_ascii_lowercase() { usize::from(symbol - b'a') + 1 } else { 0 }
}

/// Reads a number for each cell. A letter is a run of zeros, and `_` separates two numbers.
fn numbers(mut text: &str, size: Size) -> Result<Vec<u16>, PuzzleError> {
    let mut numbers = Vec::new();
    while let Some(symbol) = text.bytes().next() {
        if symbol.is_ascii_digit() {
            let (number, rest) = leading_number(text).ok_or(PuzzleError::DamagedSoloId)?;
            numbers.push(number);
            text = rest;
        } else {
            numbers.extend(repeat_n(0, run_length(symbol)));
            text = &text[1..];
        }
    }
    match numbers.len() {
        count if count == size.area() => Ok(numbers),
        count => Err(PuzzleError::CellCount { wanted: size.area(), found: count }),
    }
}

/// Gives each cell the label of its region or cage. The text walks the inner edges: each character
/// is a run of open edges and then a wall, and the last wall isn't on the grid.
fn shapes(text: &str, size: Size) -> Result<Vec<usize>, PuzzleError> {
    let open_then_wall = |symbol| match symbol {
        b'z' => repeat_n(true, LONGEST_GAP).chain(None),
        _ => repeat_n(true, run_length(symbol)).chain(Some(false)),
    };
    let are_open: Vec<bool> = text.bytes().flat_map(open_then_wall).collect();
    let across = || size.pairs(&[(0, 1)]);
    let flipped = |cell: Cell| Cell { row: cell.column, column: cell.row };
    let edges: Vec<[Cell; 2]> = across().chain(across().map(|edge| edge.map(flipped))).collect();
    if are_open.len() != edges.len() + 1 {
        return Err(PuzzleError::DamagedSoloId);
    }
    let open = edges.into_iter().zip(are_open).filter(|&(_, is_open)| is_open);
    Ok(joined_by(open.map(|(edge, _)| edge), size))
}
