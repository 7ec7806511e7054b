//! `ninefold solve`

use std::io::{self, Write};

use rayon::prelude::*;
use serde::Serialize;

use super::{
    Exit, Failure,
    input::write_unreadable,
    output::{warn, write_json},
    threads::Threaded,
    variant::{self, TimeLimit},
};
use crate::sudoku::{
    Grid,
    engine::{self, Answer, Verdict},
    formats::Record,
    variant::Solver,
};

/// How many bytes are read at a time.
const LARGE_PIECE: usize = 1 << 20;
/// A thread takes a multiple of this many puzzles, which keeps the engine's lanes full.
const FEWEST_IN_SHARE: usize = 128;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    threaded: Threaded,
    #[command(flatten)]
    time_limit: TimeLimit,
}

#[derive(Serialize)]
pub struct Solved<'a> {
    pub puzzle: &'a Grid,
    #[serde(flatten)]
    pub answer: &'a Answer,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
}

pub fn run(Args { threaded, time_limit }: Args) -> Result<Exit, Failure> {
    let json = threaded.questions.json;
    threaded.run(LARGE_PIECE, FEWEST_IN_SHARE, |records, out| {
        let variants: Vec<_> = records.iter().filter_map(Record::variant).collect();
        let solve = |puzzle: &&_| {
            let is_time_up = time_limit.start();
            Solver::new(puzzle).run_until(is_time_up)
        };
        let mut answers = variants.par_iter().map(solve).collect::<Vec<_>>().into_iter();

        let mut exit = Exit::Success;
        for (record, answer) in records.iter().zip(&engine::solve_all(&Record::grids(records))) {
            exit = exit.max(match (&record.clues, record.published()) {
                (Ok(puzzle), _) => {
                    Solved::new(puzzle, record, answer).write(out, record.line, json)?
                }
                (_, Some(published)) => variant::Solved::new(published, answers.next().flatten())
                    .write(out, record.line, json)?,
                (Err(cause), None) => write_unreadable(out, record.line, cause, json)?,
            });
        }
        Ok(exit)
    })
}

/// For plain output, which has no room for a warning on the puzzle's own line.
pub fn warn_of(line: u64, warning: Option<&str>) {
    if let Some(warning) = warning {
        warn(format_args!("line {line}: {warning}"));
    }
}

impl<'a> Solved<'a> {
    pub fn new(puzzle: &'a Grid, record: &Record, answer: &'a Answer) -> Self {
        let warning = record.published().and_then(|published| {
            let values = answer.solution.map(|solution| solution.to_numbers().to_vec());
            published.warning(answer.verdict, values.as_deref())
        });
        Self { puzzle, answer, warning }
    }

    fn write(&self, out: &mut impl Write, line: u64, json: bool) -> io::Result<Exit> {
        warn_of(line, self.warning.as_deref().filter(|_| !json));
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
