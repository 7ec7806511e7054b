//! `ninefold solve`

use std::io::Write;

use rayon::prelude::*;
use serde::Serialize;

use super::common::{
    exit::{Exit, Failure},
    output::{write_json, write_unreadable},
    solved::Solved,
    threads::Threaded,
    time_limit::TimeLimit,
};
use crate::sudoku::{
    Grid,
    analysis::SolveJob,
    engine::{self, Verdict},
    formats::Record,
};

/// How many bytes are read at a time for each thread. Their records then fit the processor's cache.
const LARGE_PIECE: usize = 1 << 19;
/// A thread takes a multiple of this many puzzles, which keeps the engine's lanes full.
const FEWEST_IN_SHARE: usize = 128;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    threaded: Threaded,
    #[command(flatten)]
    time_limit: TimeLimit,
    /// Print each solution as a grid, with its boxes
    #[arg(long, conflicts_with = "json")]
    grid: bool,
}

/// The fields that [`Solved`] has for a classic with one solution.
#[derive(Serialize)]
struct UniqueClassic<'a> {
    puzzle: &'a Grid,
    verdict: Verdict,
    solution: &'a Grid,
}

pub fn run(Args { threaded, time_limit, grid }: Args) -> Result<Exit, Failure> {
    let json = threaded.questions.json;
    threaded.run(LARGE_PIECE, FEWEST_IN_SHARE, |records, out| {
        // The batch engine solves all the classics at once, and any other puzzle gets a job.
        let batch = engine::solve_all(&Record::grids(records));
        let others = records.iter().filter(|record| record.classic().is_none());
        let others: Vec<_> = others.flat_map(|record| &record.puzzle).collect();
        let solve = |puzzle| {
            let is_time_up = time_limit.start();
            SolveJob::new(puzzle).run_until(is_time_up)
        };
        let mut other_answers = others.into_par_iter().map(solve).collect::<Vec<_>>().into_iter();

        let mut exit = Exit::Success;
        for (record, from_batch) in records.iter().zip(&batch) {
            // Most lines of a large file need only their solution, which takes no allocation.
            if let (Verdict::Unique, Some(solution)) = (from_batch.verdict, &from_batch.solution)
                && let (Some(puzzle), None, []) =
                    (record.classic(), record.solution(), record.ignored())
                && !grid
            {
                if json {
                    write_json(out, &UniqueClassic { puzzle, verdict: Verdict::Unique, solution })?;
                } else {
                    out.write_all(&solution.to_ascii())?;
                    out.write_all(b"\n")?;
                }
                continue;
            }
            exit = exit.max(match &record.puzzle {
                Ok(puzzle) => {
                    let answer = match record.classic() {
                        Some(_) => Some((*from_batch).into()),
                        None => other_answers.next().flatten(),
                    };
                    let solved = Solved::new(puzzle, answer.as_ref()).with_setter(record, json);
                    match grid {
                        true => solved.write_grid(out, record)?,
                        false => solved.write(out, record, json)?,
                    }
                    solved.exit()
                }
                Err(error) => write_unreadable(out, record.line, error, json)?,
            });
        }
        Ok(exit)
    })
}
