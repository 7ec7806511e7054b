//! `ninefold scan`

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;
use serde_json::json;

use super::common::{
    exit::{Exit, Failure},
    output::{self, Output, printable, write_json},
    solved::Solved,
};
use crate::{
    sudoku::{Cell, Grid, analysis, engine::Verdict, words},
    vision::{self, Board, Photo, Scan, ScanError},
};

const SECOND_PUZZLE: &str =
    "it has more than one puzzle, and the largest was read; crop it for another";

#[derive(clap::Args)]
pub struct Args {
    /// Photos or screenshots, as JPEG, PNG or WebP, or - for standard input
    #[arg(value_name = "PICTURE", required = true)]
    pictures: Vec<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Scanned<'a> {
    file: &'a str,
    #[serde(flatten)]
    solved: Solved<'a>,
    entries: Grid,
    unsure: Vec<Cell>,
    corrected: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<&'static str>,
}

#[derive(Debug, thiserror::Error)]
enum PictureError {
    #[error("it can't be read: {0}")]
    File(#[from] io::Error),
    #[error("{0}")]
    Scan(ScanError),
}

pub fn run(Args { pictures, json }: Args) -> Result<Exit, Failure> {
    let (mut out, mut exit) = (Output::new(Some(pictures.len() as u64)), Exit::Success);
    for path in &pictures {
        let file = path.to_string_lossy();
        exit = exit.max(match scan(path) {
            Ok(scan) => write(&mut out, &file, &scan, json)?,
            Err(error) if json => {
                write_json(
                    &mut out,
                    &json!({ "file": file, "verdict": "unreadable", "error": error.to_string() }),
                )?;
                Exit::BadInput
            }
            Err(error) => {
                writeln!(out, "unreadable: {}: {error}", printable(&file))?;
                Exit::BadInput
            }
        });
        out.flush()?;
        out.advance(1, 1);
    }
    Ok(exit)
}

fn scan(path: &Path) -> Result<Scan, PictureError> {
    let bytes = read(path)?;
    let scan =
        Photo::decode(&bytes).and_then(|photo| vision::scan(&photo).ok_or(ScanError::NoGrid));
    scan.map_err(PictureError::Scan)
}

/// Reads a file, but only one byte past the limit, which is enough to show that it is too large.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(ScanError::MOST_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn write(out: &mut Output, file: &str, scan: &Scan, json: bool) -> io::Result<Exit> {
    let Board { clues, entries, unsure, corrected } = scan.board;
    let puzzle = clues.into();
    let (answer, warning) =
        (analysis::solve(&puzzle), scan.has_second_puzzle.then_some(SECOND_PUZZLE));
    if json {
        let solved = Solved::new(&puzzle, Some(&answer));
        let (unsure, corrected) = (unsure.collect(), corrected.collect());
        write_json(out, &Scanned { file, solved, entries, unsure, corrected, warning })?;
    } else {
        writeln!(out, "{clues}")?;
        let fault = (answer.verdict != Verdict::Unique)
            .then_some("the clues as read don't have one solution");
        let doubt = (!unsure.is_empty()).then(|| format!("check {}", words::list(unsure, "and")));
        for remark in [warning, fault, doubt.as_deref()].into_iter().flatten() {
            output::warn(format_args!("{file}: {remark}"));
        }
    }
    Ok(answer.verdict.into())
}
