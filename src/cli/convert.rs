//! `ninefold convert`

use std::{collections::HashSet, io::Write};

use super::common::{
    exit::{Exit, Failure},
    input::{Inputs, SMALL_PIECE},
};
use crate::sudoku::{
    TitledPuzzle,
    formats::{self, ReadError, Record},
    variant::formats::{FpuzzlesError, Site, fpuzzles_caveat, fpuzzles_json},
    words,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// The form to write, with one line for each puzzle
    #[arg(long, value_enum, default_value_t = Form::Line, value_name = "FORM")]
    to: Form,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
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

#[derive(Debug, thiserror::Error)]
enum ConvertError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Write(#[from] FpuzzlesError),
}

pub fn run(Args { inputs, to }: Args) -> Result<Exit, Failure> {
    let convert = |record: &Record| Ok::<_, ConvertError>(to.write(&record.titled()?)?);
    let mut warnings = HashSet::new();
    inputs.batches(SMALL_PIECE, |records, out| {
        let mut exit = Exit::Success;
        for record in records {
            match convert(record) {
                Ok(line) => {
                    writeln!(out, "{line}")?;
                    let titled = record.titled().unwrap_or_default();
                    titled.warning_of_ignored(None).inspect(|it| out.warn_of(record.line, it));
                    let caveat = fpuzzles_caveat(&titled.puzzle).filter(|_| to != Form::Line);
                    let losses = loss(record, &line).into_iter().chain(caveat.map(String::from));
                    for loss in losses.filter(|loss| warnings.insert(loss.clone())) {
                        out.warn_of(record.line, format!("{loss}, here and in any like it below"));
                    }
                }
                Err(error) => {
                    out.warn_of(record.line, error);
                    exit = Exit::BadInput;
                }
            }
        }
        Ok(exit)
    })
}

/// Says what a puzzle lost in being written, which is found by reading it back.
fn loss(record: &Record, written: &str) -> Option<String> {
    let before = extras(record);
    if before.is_empty() && record.classic().is_some() {
        return None;
    }
    let again = formats::read(written.as_bytes()).into_iter().next()?;
    if let Err(error) = &again.puzzle {
        return Some(format!("Ninefold can't read this form back ({error})"));
    }
    let after = extras(&again);
    let lost: Vec<_> = before.into_iter().filter(|extra| !after.contains(extra)).collect();
    (!lost.is_empty()).then(|| format!("this form leaves out {}", words::list(lost, "and")))
}

/// Names what came with a puzzle, beyond its clues and rules.
fn extras(record: &Record) -> Vec<&'static str> {
    let extras = [
        ("the title", !record.title().is_empty()),
        ("the credit", !record.credit().is_empty()),
        ("the setter's prose", !record.prose().trim().is_empty()),
        ("the setter's solution", record.solution().is_some()),
    ];
    extras.into_iter().filter_map(|(name, is_there)| is_there.then_some(name)).collect()
}

impl Form {
    fn write(self, titled: &TitledPuzzle) -> Result<String, FpuzzlesError> {
        match self {
            Self::Line => Ok(titled.line()),
            Self::Json => fpuzzles_json(titled).map(|json| json.to_string()),
            Self::Fpuzzles => Site::Fpuzzles.link(titled),
            Self::Sudokupad => Site::SudokuPad.link(titled),
        }
    }
}
