//! `ninefold solve`

use std::io::{self, Write};

use serde::Serialize;

use super::{Exit, Failure, input::write_unreadable, output::write_json, threads::Threaded};
use crate::sudoku::{
    Grid,
    engine::{self, Answer, Verdict},
    formats::Record,
};

/// How many bytes are read at a time.
const LARGE_PIECE: usize = 1 << 20;
/// A thread takes a multiple of this many puzzles, which keeps the engine's lanes full.
const FEWEST_IN_SHARE: usize = 128;

#[derive(Serialize)]
pub struct Solved<'a> {
    pub puzzle: &'a Grid,
    #[serde(flatten)]
    pub answer: &'a Answer,
}

pub fn run(args: Threaded) -> Result<Exit, Failure> {
    let json = args.questions.json;
    args.run(LARGE_PIECE, FEWEST_IN_SHARE, |records, out| {
        let mut exit = Exit::Success;
        for (record, answer) in records.iter().zip(&engine::solve_all(&Record::grids(records))) {
            exit = exit.max(match &record.clues {
                Ok(puzzle) => Solved { puzzle, answer }.write(out, json)?,
                Err(cause) => write_unreadable(out, record.line, cause, json)?,
            });
        }
        Ok(exit)
    })
}

impl Solved<'_> {
    fn write(&self, out: &mut impl Write, json: bool) -> io::Result<Exit> {
        match (self.answer.verdict, &self.answer.solution) {
            _ if json => write_json(out, self),
            (Verdict::Unique, Some(solution)) => {
                out.write_all(&solution.to_ascii()).and_then(|()| out.write_all(b"\n"))
            }
            (_, Some(solution)) => {
                writeln!(out, "multiple: more than one solution, such as {solution}")
            }
            (Verdict::Clash, _) => writeln!(out, "clash: {}", self.puzzle.describe_clashes()),
            _ => writeln!(out, "none: no solution"),
        }?;
        Ok(self.answer.verdict.into())
    }
}
