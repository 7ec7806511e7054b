//! `ninefold canon`

use std::io::Write;

use serde::Serialize;

use super::common::{
    exit::{Exit, Failure},
    input::SMALL_PIECE,
    output::{write_json, write_not_classic},
    threads::Threaded,
};
use crate::sudoku::{Grid, canon::canonical};

/// How many bytes are read at a time.
const PIECE: usize = 16 * SMALL_PIECE;
const LIMIT: &str = "only classic Sudoku can be used here";

#[derive(Serialize)]
struct Canonical {
    puzzle: Grid,
    canonical: Grid,
}

pub fn run(threaded: Threaded) -> Result<Exit, Failure> {
    let json = threaded.questions.json;
    threaded.run(PIECE, 1, |records, out| {
        let mut exit = Exit::Success;
        for record in records {
            match record.classic() {
                Some(&puzzle) if json => {
                    write_json(out, &Canonical { puzzle, canonical: canonical(&puzzle) })?
                }
                Some(&puzzle) => writeln!(out, "{}", canonical(&puzzle))?,
                None => exit = write_not_classic(out, record, LIMIT, json)?,
            }
        }
        Ok(exit)
    })
}
