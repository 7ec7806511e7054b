//! `ninefold import`

use std::io::{self, Write};

use rayon::prelude::*;

use super::{
    Exit, Failure,
    database::{COMMAND_PATIENCE, Database, runtime},
    input::{Inputs, SMALL_PIECE},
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
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let runtime = runtime()?;
    let _inside = runtime.enter();
    let store = runtime.block_on(args.database.open(COMMAND_PATIENCE))?;
    let mut import = runtime.block_on(store.import())?;
    let (mut offered, mut refused) = (0, 0);
    let exit = args.inputs.batches(PIECE, |records, out| {
        let (mut puzzles, mut exit) = (Vec::new(), Exit::Success);
        let checked: Vec<_> =
            records.par_iter().map(|record| check(record, !args.no_rating)).collect();
        for (record, checked) in records.iter().zip(checked) {
            let Label { title, credit, .. } = record.label();
            if Caption::title(title).and(Caption::credit(credit)).is_err() {
                out.warn_of(
                    record.line,
                    &format!("a title or credit was cut to {TITLE_LIMIT} characters"),
                );
            }
            match checked {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(cause) => {
                    out.warn_of(record.line, &format!("refused: {cause}"));
                    refused += 1;
                    exit = exit.max(if record.clues.is_ok() {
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

fn check(record: &Record, rate: bool) -> Result<NewPuzzle, String> {
    let Label { title, credit, .. } = record.label();
    NewPuzzle::check(record.clues.clone()?, Caption::cut(title), Caption::cut(credit))
        .map(|puzzle| if rate { puzzle.rated() } else { puzzle })
        .map_err(|refusal| refusal.to_string())
}
