//! `ninefold canon`

use std::io::Write;

use serde::Serialize;

use super::common::{
    exit::{Exit, Failure},
    input::SMALL_PIECE,
    output::{write_json, write_not_classic},
    solved::PuzzleFields,
    threads::Threaded,
};
use crate::sudoku::{AnyPuzzle, Grid, canon::canonical};

/// How many bytes are read at a time.
const PIECE: usize = 16 * SMALL_PIECE;
const LIMIT: &str = "only classic Sudoku can be used here";

#[derive(Serialize)]
struct Canonical<'a> {
    #[serde(flatten)]
    fields: PuzzleFields<'a>,
    canonical: Grid,
}

pub fn run(threaded: Threaded) -> Result<Exit, Failure> {
    let json = threaded.questions.json;
    threaded.run(PIECE, 1, |records, out| {
        let mut exit = Exit::Success;
        for record in records {
            let Ok(puzzle @ AnyPuzzle::Classic(clues)) = &record.puzzle else {
                exit = write_not_classic(out, record, LIMIT, json)?;
                continue;
            };
            let (mut fields, canonical) = (PuzzleFields::new(puzzle), canonical(clues));
            fields.warn(record, None, json);
            match json {
                true => write_json(out, &Canonical { fields, canonical })?,
                false => writeln!(out, "{canonical}")?,
            }
        }
        Ok(exit)
    })
}
