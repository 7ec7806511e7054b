//! `ninefold solve`

use std::io::{self, Write};

use rayon::prelude::*;
use serde::Serialize;

use super::{
    Exit, Failure,
    input::{Inputs, write_unreadable},
    output::write_json,
};
use crate::sudoku::{
    Grid,
    engine::{self, Answer, Verdict},
    formats::Record,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// How many threads to solve on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
pub struct Solved<'a> {
    pub puzzle: &'a Grid,
    #[serde(flatten)]
    pub answer: &'a Answer,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from));
    let pool =
        pool.use_current_thread().build().map_err(|error| Failure::Other(error.to_string()))?;
    let threads = pool.current_num_threads();
    args.inputs.batches(|records, out| {
        // Several shares for each thread, so that none is left to finish alone.
        let share = if threads == 1 { usize::MAX } else { (records.len() / threads / 6).max(64) };
        let shares: io::Result<Vec<_>> = pool
            .install(|| records.par_chunks(share).map(|share| solve(share, args.json)).collect());
        let mut worst = Exit::Success;
        for (text, exit) in shares? {
            out.write_all(&text)?;
            worst = worst.max(exit);
        }
        Ok(worst)
    })
}

/// The output for these records.
fn solve(records: &[Record], json: bool) -> io::Result<(Vec<u8>, Exit)> {
    let (mut text, mut exit) = (Vec::with_capacity(records.len() * 82), Exit::Success);
    for (record, answer) in records.iter().zip(&engine::solve_all(&Record::grids(records))) {
        exit = exit.max(match &record.clues {
            Ok(puzzle) => Solved { puzzle, answer }.write(&mut text, json)?,
            Err(cause) => write_unreadable(&mut text, record.line, cause, json)?,
        });
    }
    Ok((text, exit))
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
