//! INPUT: files, standard input, or a puzzle written as the argument.

use std::{
    ffi::{OsStr, OsString},
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use super::{
    exit::{Exit, Failure},
    output::{self, Output, write_unreadable},
};
use crate::sudoku::{
    AnyPuzzle,
    formats::{Note, Reader, Record},
    variant::formats::read_code,
};

/// How many bytes slow work reads at a time, so that its progress shows.
pub const SMALL_PIECE: usize = 16 << 10;
/// An argument with this many cells in it was meant as a puzzle, and not as a file's name.
const CELLS_OF_A_PUZZLE: usize = 40;

#[derive(clap::Args)]
pub struct Inputs {
    /// Files, puzzles, links, or - for standard input, which is the default
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
}

/// The arguments of a command that answers for each puzzle.
#[derive(clap::Args)]
pub struct Questions {
    #[command(flatten)]
    pub inputs: Inputs,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

impl Inputs {
    /// Reads `piece` bytes at a time, hands their records to `handle`, and returns the worst exit.
    pub fn batches(
        &self,
        piece: usize,
        mut handle: impl FnMut(&[Record], &mut Output) -> Result<Exit, Failure>,
    ) -> Result<Exit, Failure> {
        let standard_input = [OsString::from("-")];
        let inputs = if self.inputs.is_empty() { &standard_input[..] } else { &self.inputs };
        let size = |input| Some(fs::metadata(input).ok().filter(|file| file.is_file())?.len());
        let mut out = Output::new(inputs.iter().map(size).sum());
        let mut exit = Exit::Success;
        for input in inputs {
            exit = exit.max(stream(input, piece, &mut out, &mut handle)?);
        }
        Ok(exit)
    }
}

impl Questions {
    /// Hands each puzzle to `handle`. An unreadable record is reported in its place in the output.
    pub fn each_puzzle(
        &self,
        mut handle: impl FnMut(&AnyPuzzle, &Record, &mut Output) -> io::Result<Exit>,
    ) -> Result<Exit, Failure> {
        self.inputs.batches(SMALL_PIECE, |records, out| {
            let mut exit = Exit::Success;
            for record in records {
                exit = exit.max(match &record.puzzle {
                    Ok(puzzle) => handle(puzzle, record, out)?,
                    Err(error) => write_unreadable(out, record.line, error, self.json)?,
                });
                out.flush()?;
            }
            Ok(exit)
        })
    }
}

fn stream(
    input: &OsStr,
    piece: usize,
    out: &mut Output,
    handle: &mut impl FnMut(&[Record], &mut Output) -> Result<Exit, Failure>,
) -> Result<Exit, Failure> {
    let cannot_read = |error: io::Error| {
        output::warn(format_args!("can't read {}: {error}", input.display()));
        Ok(Exit::BadInput)
    };
    let mut source = match open(input) {
        Ok(source) => source,
        Err(error) => return cannot_read(error),
    };
    out.source =
        if Path::new(input).exists() { format!("{}, ", input.display()) } else { String::new() };
    let (mut reader, mut records) = (Some(Reader::default()), Vec::new());
    let (mut piece, mut exit) = (vec![0; piece], Exit::Success);
    while let Some(mut open) = reader.take() {
        let length = match source.read(&mut piece) {
            Ok(length) => length,
            Err(error) => return cannot_read(error),
        };
        open.push(&piece[..length], &mut records);
        match length == 0 || open.has_stopped() {
            true => open.finish(&mut records),
            false => reader = Some(open),
        }
        for record in records.iter().filter(|record| !record.notes().is_empty()) {
            out.warn_of(record.line, Note::join(record.notes()));
        }
        exit = exit.max(handle(&records, out)?);
        out.flush()?;
        out.advance(length, records.len());
        records.clear();
    }
    Ok(exit)
}

fn open(input: &OsStr) -> io::Result<Box<dyn Read>> {
    let text = input.to_string_lossy();
    let cells = text.chars().filter(|c| c.is_numeric() || ".*_-".contains(*c)).count();
    let is_puzzle = cells >= CELLS_OF_A_PUZZLE
        || cells == text.len() && cells > 9
        || text.contains("://")
        || text.contains('\n')
        || text.starts_with('{')
        || read_code(text.trim()).is_some();
    Ok(if input == "-" {
        Box::new(io::stdin().lock())
    } else if is_puzzle && !Path::new(input).exists() {
        Box::new(io::Cursor::new(text.into_owned()))
    } else {
        Box::new(File::open(input)?)
    })
}
