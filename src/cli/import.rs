//! `ninefold import`

use std::io::{self, Write};

use rayon::prelude::*;

use super::{
    Exit, Failure,
    database::{COMMAND_PATIENCE, Database, runtime},
    input::{Inputs, SMALL_PIECE},
    variant::TimeLimit,
};
use crate::{
    library::{
        TITLE_LIMIT,
        store::{Caption, NewPuzzle},
    },
    sudoku::{
        formats::{Label, Record},
        words,
    },
};

/// How many bytes are read at a time.
const PIECE: usize = 4 * SMALL_PIECE;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    database: Database,
    /// Leave the rating to the server, which does it in the background
    #[arg(long)]
    no_rating: bool,
    #[command(flatten)]
    time_limit: TimeLimit,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let runtime = runtime()?;
    let _inside = runtime.enter();
    let store = runtime.block_on(args.database.open(COMMAND_PATIENCE))?;
    let mut import = runtime.block_on(store.import())?;
    let (mut offered, mut refused) = (0, 0);
    let exit = args.inputs.batches(PIECE, |records, out| {
        let (mut puzzles, mut exit) = (Vec::new(), Exit::Success);
        let checked: Vec<_> = records
            .par_iter()
            .map(|record| check(record, !args.no_rating, args.time_limit))
            .collect();
        for (record, checked) in records.iter().zip(checked) {
            let Label { title, credit, .. } = record.label();
            if Caption::title(title).and(Caption::credit(credit)).is_err() {
                out.warn_of(
                    record.line,
                    &format!("a title or credit was cut to {TITLE_LIMIT} characters"),
                );
            }
            match checked {
                Ok(puzzle) => {
                    if puzzle.is_unchecked() {
                        out.warn_of(record.line, "the time ran out, so it is kept as unchecked");
                    }
                    puzzles.push(puzzle);
                }
                Err(cause) => {
                    out.warn_of(record.line, &format!("refused: {cause}"));
                    refused += 1;
                    exit = exit.max(if record.any_clues().is_ok() {
                        Exit::NotUnique
                    } else {
                        Exit::BadInput
                    });
                }
            }
        }
        out.log_progress();
        offered += puzzles.len() as u64;
        runtime.block_on(import.offer(&puzzles))?;
        Ok(exit)
    })?;
    let added = runtime.block_on(import.commit())?;
    runtime.block_on(store.close());
    writeln!(
        io::stdout(),
        "Added {}, skipped {} already there, and refused {}.",
        words::count(added, "puzzle"),
        words::number(offered - added),
        words::number(refused),
    )?;
    Ok(exit)
}

fn check(record: &Record, rate: bool, time_limit: TimeLimit) -> Result<NewPuzzle, String> {
    let Label { title, credit, .. } = record.label();
    let (title, credit) = (Caption::cut(title), Caption::cut(credit));
    match record.clues {
        Ok(classic) => NewPuzzle::check(classic, title, credit),
        Err(_) => NewPuzzle::check_any(&record.any_clues()?, title, credit, time_limit.start()),
    }
    .map(|puzzle| if rate { puzzle.rated() } else { puzzle })
    .map_err(|refusal| refusal.to_string())
}
