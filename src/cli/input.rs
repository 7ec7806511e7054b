//! INPUT: files, standard input, or a puzzle written as the argument.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, BufRead, BufReader, Read, Write},
    path::Path,
};

use serde_json::json;

use super::{Exit, Failure, warn, write_json};
use crate::sudoku::{Grid, formats};

const LONGEST_LINE: u64 = 64 * 1024;
const BATCH: usize = 4096;

#[derive(clap::Args)]
pub struct Inputs {
    /// Files, puzzles of 81 cells, or - for standard input, which is the default
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
}

pub struct Unreadable {
    line: u64,
    error: String,
}

pub type Record = Result<Grid, Unreadable>;

impl Unreadable {
    /// Takes the record's place in the output.
    pub fn write(&self, out: &mut impl Write, json: bool) -> io::Result<Exit> {
        let Self { line, error } = self;
        if json {
            write_json(out, &json!({ "verdict": "unreadable", "line": line, "error": error }))?;
        } else {
            writeln!(out, "unreadable: line {line}: {error}")?;
        }
        Ok(Exit::BadInput)
    }
}

impl Inputs {
    /// Hands every record to `handle`, some at a time and in order, and returns the worst exit.
    pub fn read(
        &self,
        mut handle: impl FnMut(&[Record]) -> io::Result<Exit>,
    ) -> Result<Exit, Failure> {
        let standard_input = [OsString::from("-")];
        let mut exit = Exit::Success;
        for input in if self.inputs.is_empty() { &standard_input[..] } else { &self.inputs } {
            let mut lines = open(input).map(|source| (source, 0));
            loop {
                match lines.as_mut().map(|(source, line)| next_batch(source, line)) {
                    Ok(Ok(batch)) if batch.is_empty() => break,
                    Ok(Ok(batch)) => exit = exit.max(handle(&batch)?),
                    Ok(Err(ref error)) | Err(&mut ref error) => {
                        warn(format_args!("can't read {}: {error}", input.display()));
                        exit = Exit::BadInput;
                        break;
                    }
                }
            }
        }
        Ok(exit)
    }
}

fn open(input: &OsString) -> io::Result<Box<dyn BufRead>> {
    let text = input.to_string_lossy();
    let cells = text.chars().filter(|c| c.is_ascii_digit() || *c == '.').count();
    Ok(if input == "-" {
        Box::new(io::stdin().lock())
    } else if cells >= 40 && !Path::new(input).exists() {
        Box::new(io::Cursor::new(text.replace('\n', "")))
    } else {
        Box::new(BufReader::new(File::open(input)?))
    })
}

fn next_batch(source: &mut impl BufRead, line: &mut u64) -> io::Result<Vec<Record>> {
    let (mut batch, mut bytes) = (Vec::new(), Vec::new());
    while batch.len() < BATCH && source.take(LONGEST_LINE).read_until(b'\n', &mut bytes)? > 0 {
        *line += 1;
        if !bytes.ends_with(b"\n") {
            source.skip_until(b'\n')?;
        }
        let text = String::from_utf8_lossy(&bytes);
        if !text.trim().is_empty() && !text.starts_with('#') {
            let grid = formats::read_grid(&text);
            batch.push(grid.map_err(|error| Unreadable { line: *line, error: error.to_string() }));
        }
        bytes.clear();
    }
    Ok(batch)
}
