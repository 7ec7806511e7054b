//! `ninefold import`

use std::{
    collections::HashSet,
    io::{self, Write},
};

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
        store::{Caption, NewPuzzle, Store, StoreError},
    },
    sudoku::{
        Grid,
        canon::canonical,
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
    /// Also leave out disguised copies of classics that are there, or that came earlier
    #[arg(long)]
    skip_equivalent: bool,
    #[command(flatten)]
    time_limit: TimeLimit,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let runtime = runtime()?;
    let _inside = runtime.enter();
    let store = runtime.block_on(args.database.open(COMMAND_PATIENCE))?;
    let mut forms = args.skip_equivalent.then(|| runtime.block_on(forms_in(&store))).transpose()?;
    let mut import = runtime.block_on(store.import())?;
    let (mut offered, mut refused) = (0, 0);
    let exit = args.inputs.batches(PIECE, |records, out| {
        let (mut puzzles, mut exit) = (Vec::new(), Exit::Success);
        let form = |record: &Record| {
            record.clues.as_ref().ok().filter(|_| args.skip_equivalent).map(canonical)
        };
        let checked: Vec<_> = records
            .par_iter()
            .map(|record| (check(record, args.time_limit), form(record)))
            .collect();
        for (record, (checked, form)) in records.iter().zip(checked) {
            let Label { title, credit, .. } = record.label();
            if Caption::title(title).and(Caption::credit(credit)).is_err() {
                out.warn_of(
                    record.line,
                    &format!("a title or credit was cut to {TITLE_LIMIT} characters"),
                );
            }
            match checked {
                Ok(_)
                    if forms
                        .as_mut()
                        .zip(form)
                        .is_some_and(|(forms, form)| !forms.insert(form)) =>
                {
                    offered += 1
                }
                Ok(puzzle) => {
                    if puzzle.is_unchecked() {
                        out.warn_of(record.line, "the time ran out, so it is kept as unchecked");
                    }
                    let has_prose = record.published().is_some_and(|one| !one.prose.is_empty());
                    if has_prose && record.clues.is_ok() {
                        out.warn_of(record.line, "a classic is kept without the setter's prose");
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
        forms.par_extend(
            page.par_iter().filter_map(|puzzle| Some(canonical(&puzzle.clues.classic()?))),
        );
        last = end.id;
    }
    Ok(forms)
}

fn check(record: &Record, time_limit: TimeLimit) -> Result<NewPuzzle, String> {
    let Label { title, credit, .. } = record.label();
    let (title, credit) = (Caption::cut(title), Caption::cut(credit));
    match record.clues {
        Ok(classic) => NewPuzzle::check(classic, title, credit),
        Err(_) => NewPuzzle::check_any(&record.any_clues()?, title, credit, time_limit.start()),
    }
    .map_err(|refusal| refusal.to_string())
}
