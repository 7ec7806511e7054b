//! What every reader in this folder gives.

use super::symbols::Symbols;
use crate::sudoku::{
    TitledPuzzle,
    variant::{Puzzle, PuzzleError},
};

/// A puzzle, and the symbols that its digits were written in.
pub type ParseResult = Result<(TitledPuzzle, Symbols), PuzzleError>;

/// Checks a puzzle from a format that has no title, and uses the usual symbols.
pub fn finish(puzzle: Result<Puzzle, PuzzleError>) -> ParseResult {
    Ok((puzzle?.finish()?.into(), Symbols::USUAL))
}
