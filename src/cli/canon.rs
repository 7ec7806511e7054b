//! `ninefold canon`

use std::io::Write;

use serde::Serialize;

use super::{
    Exit, Failure,
    input::{SMALL_PIECE, write_unreadable},
    output::write_json,
    threads::Threaded,
};
use crate::sudoku::{Grid, canon::canonical};

/// How many bytes are read at a time.
const PIECE: usize = 16 * SMALL_PIECE;

#[derive(Serialize)]
struct Formed {
    puzzle: Grid,
    canonical: Grid,
}

pub fn run(threaded: Threaded) -> Result<Exit, Failure> {
    let json = threaded.questions.json;
    threaded.run(PIECE, 1, |records, out| {
        let mut exit = Exit::Success;
        for record in records {
            match record.clues {
                Ok(puzzle) if json => {
                    write_json(out, &Formed { puzzle, canonical: canonical(&puzzle) })?
                }
                Ok(puzzle) => writeln!(out, "{}", canonical(&puzzle))?,
                Err(ref cause) => exit = write_unreadable(out, record.line, cause, json)?,
            }
        }
        Ok(exit)
    })
}
