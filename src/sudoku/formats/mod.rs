//! Reads puzzles from text, and writes them. `docs/formats.md` lists the formats.
//!
//! Reading has five layers, and each imports only those below it:
//!
//! 1. `input` turns bytes into numbered lines.
//! 2. `document` collects and reads the lines that make up JSON or markup.
//! 3. `text` decides what every other line is. It adds titles, drops solutions, and reports each
//!    line that belongs to no puzzle.
//! 4. `grid` reads a puzzle that takes several lines.
//! 5. `line` reads a puzzle that takes one line.
//!
//! Every layer works at every size. They offer text to the readers in `sudoku::variant::formats`,
//! which know the forms that hold rules. A record that could be read only by guessing is refused.

mod document;
mod error;
mod grid;
mod input;
mod limits;
mod line;
mod marks;
mod names;
mod normalize;
mod record;
mod region_map;
mod text;
mod token;
mod tokens;
mod variant_signs;
mod write;

pub use error::{BinaryFile, ReadError};
pub use input::{Reader, lines_numbered};
pub use record::{Note, Record};
pub use write::{Format, readable_grid};

/// Reads all of an input that is already in memory.
///
/// ```
/// use ninefold::sudoku::{classics, formats::{self, ReadError}};
///
/// let clues = classics::WIKIPEDIA.clues();
/// let records = formats::read(format!("Title: Monday\n{clues}\n{clues}0\n").as_bytes());
/// assert_eq!(records[0].puzzle, Ok(clues.into()));
/// assert_eq!(records[0].title(), "Monday");
/// assert_eq!(records[1].puzzle, Err(ReadError::CellCount(82)));
/// ```
pub fn read(bytes: &[u8]) -> Vec<Record> {
    let (mut reader, mut records) = (Reader::default(), Vec::new());
    reader.push(bytes, &mut records);
    reader.finish(&mut records);
    records
}
