//! `ninefold import`

use std::{
    collections::HashSet,
    io::{self, Write},
};

use rayon::prelude::*;

use super::common::{
    database::{COMMAND_TIMEOUT, Database, runtime},
    exit::{Exit, Failure},
    input::{Inputs, SMALL_PIECE},
    time_limit::TimeLimit,
};
use crate::{
    library::{
        TITLE_LIMIT,
        store::{Caption, NewPuzzle, Refusal, Store, StoreError},
    },
    sudoku::{
        Grid,
        canon::canonical,
        formats::{ReadError, Record},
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
    /// Also leave out disguised copies of classics that are there, or that came earlier
    #[arg(long)]
    skip_equivalent: bool,
    #[command(flatten)]
    time_limit: TimeLimit,
}

#[derive(Debug, thiserror::Error)]
enum ImportError {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error(transparent)]
    Refused(#[from] Refusal),
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let runtime = runtime()?;
    let _inside = runtime.enter();
    let store = runtime.block_on(args.database.open(COMMAND_TIMEOUT))?;
    let mut forms = args.skip_equivalent.then(|| runtime.block_on(forms_in(&store))).transpose()?;
    let mut import = runtime.block_on(store.import())?;
    let (mut offered, mut refused) = (0, 0);
    let exit = args.inputs.batches(PIECE, |records, out| {
        let (mut puzzles, mut exit) = (Vec::new(), Exit::Success);
        let form =
            |record: &Record| record.classic().filter(|_| args.skip_equivalent).map(canonical);
        let checked: Vec<_> = records
            .par_iter()
            .map(|record| (check(record, args.time_limit), form(record)))
            .collect();
        for (record, (checked, form)) in records.iter().zip(checked) {
            let warn = |message: &str| out.warn_of(record.line, message);
            if Caption::title(record.title()).and(Caption::credit(record.credit())).is_err() {
                warn(&format!("a title or credit was cut to {TITLE_LIMIT} characters"));
            }
            let mut is_equivalent =
                || forms.as_mut().zip(form).is_some_and(|(forms, form)| !forms.insert(form));
            match checked {
                Ok(_) if is_equivalent() => offered += 1,
                Ok(puzzle) => {
                    if puzzle.is_unchecked() {
                        warn("the time ran out, so it is kept as unchecked");
                    }
                    if record.classic().is_some() && !record.prose().is_empty() {
                        warn("a classic is kept without the setter's prose");
                    }
                    if let Some(warning) =
                        record.titled().ok().and_then(|it| it.warning_of_ignored(None))
                    {
                        warn(&warning);
                    }
                    puzzles.push(puzzle);
                }
                Err(error) => {
                    warn(&format!("refused: {error}"));
                    refused += 1;
                    exit = exit.max(match error {
                        ImportError::Unreadable(_) => Exit::BadInput,
                        ImportError::Refused(_) => Exit::NotUnique,
                    });
                }
            }
        }
        if !args.no_rating {
            puzzles = puzzles.into_par_iter().map(NewPuzzle::rated).collect();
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
        "Added {}, skipped {} already there{}, and refused {}.",
        words::count(added, "puzzle"),
        words::number(offered - added),
        if args.skip_equivalent { " or equivalent" } else { "" },
        words::number(refused),
    )?;
    Ok(exit)
}

/// The canonical forms of the library's classics.
async fn forms_in(store: &Store) -> Result<HashSet<Grid>, StoreError> {
    let (mut forms, mut last) = (HashSet::new(), 0);
    while let page @ [.., end] = &store.oldest_after(last).await?[..] {
        let classics = page.par_iter().filter_map(|listed| listed.titled.puzzle.classic());
        forms.par_extend(classics.map(|clues| canonical(&clues)));
        last = end.id;
    }
    Ok(forms)
}

fn check(record: &Record, time_limit: TimeLimit) -> Result<NewPuzzle, ImportError> {
    let (title, credit) = (Caption::cut(record.title()), Caption::cut(record.credit()));
    Ok(NewPuzzle::check(&record.titled()?, title, credit, time_limit.start())?)
}
