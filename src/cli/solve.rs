//! `ninefold solve`

use std::io::{self, BufWriter, Write};

use rayon::prelude::*;
use serde::Serialize;

use super::{Exit, Failure, input::Inputs, write_json};
use crate::sudoku::{
    Grid,
    engine::{self, Answer, Verdict},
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
struct Solved {
    puzzle: Grid,
    #[serde(flatten)]
    answer: Answer,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from));
    let pool = pool.build().map_err(|error| Failure::Other(error.to_string()))?;
    let mut out = BufWriter::new(io::stdout().lock());
    args.inputs.read(|records| {
        let solve = |&puzzle: &Grid| Solved { puzzle, answer: engine::solve(&puzzle) };
        let results: Vec<_> =
            pool.install(|| records.par_iter().map(|record| record.as_ref().map(solve)).collect());
        let mut exit = Exit::Success;
        for result in results {
            exit = exit.max(match result {
                Ok(solved) => solved.write(&mut out, args.json)?,
                Err(unreadable) => unreadable.write(&mut out, args.json)?,
            });
        }
        out.flush()?;
        Ok(exit)
    })
}

impl Solved {
    fn write(&self, out: &mut impl Write, json: bool) -> io::Result<Exit> {
        match (self.answer.verdict, self.answer.solution) {
            _ if json => write_json(out, self),
            (Verdict::Unique, Some(solution)) => writeln!(out, "{solution}"),
            (_, Some(solution)) => {
                writeln!(out, "multiple: more than one solution, such as {solution}")
            }
            (Verdict::Clash, _) => writeln!(out, "clash: {}", self.puzzle.describe_clashes()),
            _ => writeln!(out, "none: no solution"),
        }?;
        Ok(if self.answer.verdict == Verdict::Unique { Exit::Success } else { Exit::NotUnique })
    }
}
