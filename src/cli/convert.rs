//! `ninefold convert`

use std::io::Write;

use super::{
    Exit, Failure,
    input::{Inputs, SMALL_PIECE},
    output::Output,
};
use crate::sudoku::{
    formats::Record,
    variant::formats::{self, Published},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// The form to write, with one line for each puzzle
    #[arg(long, value_enum, default_value_t = Form::Line, value_name = "FORM")]
    to: Form,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    /// Ninefold's own
    Line,
    /// The JSON of f-puzzles
    Json,
    /// A link to f-puzzles
    Fpuzzles,
    /// A link to SudokuPad
    Sudokupad,
}

pub fn run(Args { inputs, to }: Args) -> Result<Exit, Failure> {
    inputs.batches(SMALL_PIECE, |records, out: &mut Output| {
        let mut exit = Exit::Success;
        for record in records {
            match to.write(record) {
                Ok(line) => writeln!(out, "{line}")?,
                Err(cause) => {
                    out.warn_of(record.line, &cause);
                    exit = Exit::BadInput;
                }
            }
        }
        Ok(exit)
    })
}

impl Form {
    fn write(self, record: &Record) -> Result<String, String> {
        let published = match (record.published(), &record.clues) {
            (Some(published), _) => published.clone(),
            (None, clues) => Published::of_classic(clues.as_ref().map_err(ToString::to_string)?),
        };

        let published =
            Published { title: record.title().into(), author: record.credit().into(), ..published };
        match (self, &record.clues) {
            (Self::Line, Ok(clues)) => Ok(clues.to_string()),
            (Self::Line, _) => Ok(published.puzzle.to_string()),
            (Self::Json, _) => formats::fpuzzles_json(&published).map(|json| json.to_string()),
            (Self::Fpuzzles, _) => formats::links(&published).map(|[link, _]| link),
            (Self::Sudokupad, _) => formats::links(&published).map(|[_, link]| link),
        }
    }
}
