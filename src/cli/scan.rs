//! `ninefold scan`

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use serde::Serialize;
use serde_json::json;

use super::common::{
    exit::{Exit, Failure},
    output::{self, Output, printable, write_json},
    solved::Solved,
};
use crate::{
    sudoku::{analysis::SolveJob, engine::Verdict, variant::formats::Symbols, words},
    vision::{self, Board, Cells, Photo, Scan, ScanError},
};

const SECOND_PUZZLE: &str =
    "it has more than one puzzle, and the largest was read; crop it for another";

/// A badly misread variant can take minutes to settle.
const TIME_FOR_A_VERDICT: Duration = Duration::from_secs(10);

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
    entries: String,
    unsure: Vec<String>,
    corrected: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    warning: String,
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
    Photo::decode(&bytes).and_then(|photo| vision::scan(&photo)).map_err(PictureError::Scan)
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
    let (Board { puzzle, entries, corrected, .. }, start) = (&scan.board, Instant::now());
    let answer = SolveJob::new(puzzle).run_until(|| start.elapsed() > TIME_FOR_A_VERDICT);
    let names =
        |cells: &Cells| cells.iter().map(|&cell| puzzle.cell_name(cell)).collect::<Vec<_>>();
    let (unsure, verdict) = (names(&scan.board.unsure()), answer.as_ref().map(|own| own.verdict));
    let second = scan.has_second_puzzle.then(|| SECOND_PUZZLE.to_owned());
    let warnings: Vec<String> =
        second.into_iter().chain(scan.unread.map(|own| own.to_string())).collect();
    let solved = Solved::new(puzzle, answer.as_ref());
    let exit = solved.exit();
    if json {
        let entries = Symbols::USUAL.write(entries).replace('.', "0");
        let (corrected, warning) = (names(corrected), warnings.join("; "));
        write_json(out, &Scanned { file, solved, entries, unsure, corrected, warning })?;
    } else {
        writeln!(out, "{puzzle}")?;
        let fault = verdict.is_some_and(|own| own != Verdict::Unique);
        let fault = fault.then(|| "the clues as read don't have one solution".to_owned());
        let doubt = (!unsure.is_empty()).then(|| format!("check {}", words::list(unsure, "and")));
        for remark in warnings.into_iter().chain(fault).chain(doubt) {
            output::warn(format_args!("{file}: {remark}"));
        }
    }
    Ok(exit)
}
