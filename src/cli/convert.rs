//! `ninefold convert`

use std::{collections::HashSet, io::Write};

use super::{
    Exit, Failure,
    input::{Inputs, SMALL_PIECE},
    output::Output,
};
use crate::sudoku::{
    formats::{Record, read},
    variant::formats::{self, Published},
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
    let mut warnings = HashSet::new();
    inputs.batches(SMALL_PIECE, |records, out: &mut Output| {
        let mut exit = Exit::Success;
        for record in records {
            match to.write(record) {
                Ok(line) => {
                    writeln!(out, "{line}")?;
                    if let Some(loss) =
                        loss(record, &line).filter(|loss| warnings.insert(loss.clone()))
                    {
                        out.warn_of(record.line, &format!("{loss}, here and in any like it below"));
                    }
                }
                Err(cause) => {
                    out.warn_of(record.line, &cause);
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
    if before.is_empty() && record.variant().is_none() {
        return None;
    }
    let again = read(written.as_bytes()).into_iter().next()?;
    if let Err(cause) = again.any_clues() {
        return Some(format!("Ninefold can't read this form back ({cause})"));
    }
    let after = extras(&again);
    let lost: Vec<_> = before.into_iter().filter(|extra| !after.contains(extra)).collect();
    (!lost.is_empty()).then(|| format!("this form leaves out {}", words::list(lost, "and")))
}

/// Names what came with a puzzle, beyond its clues and rules.
fn extras(record: &Record) -> Vec<&'static str> {
    let (label, published) = (record.label(), record.published());
    let extras = [
        ("the title", !label.title.is_empty()),
        ("the credit", !label.credit.is_empty()),
        ("the setter's prose", published.is_some_and(|one| !one.prose.trim().is_empty())),
        ("the setter's solution", published.is_some_and(|one| one.solution.is_some())),
    ];
    extras.into_iter().filter_map(|(name, is_there)| is_there.then_some(name)).collect()
}

impl Form {
    fn write(self, record: &Record) -> Result<String, String> {
        let published = match (record.published(), &record.clues) {
            (Some(published), _) => published.clone(),
            (None, clues) => Published::of_classic(&clues.clone()?),
        };
        let label = record.label();
        let published =
            Published { title: label.title.clone(), author: label.credit.clone(), ..published };
        match (self, &record.clues) {
            (Self::Line, Ok(clues)) => Ok(clues.to_string()),
            (Self::Line, _) => Ok(published.clues().to_string()),
            (Self::Json, _) => formats::fpuzzles_json(&published).map(|json| json.to_string()),
            (Self::Fpuzzles, _) => formats::links(&published).map(|[link, _]| link),
            (Self::Sudokupad, _) => formats::links(&published).map(|[_, link]| link),
        }
    }
}
