//! Worker calls that more than one page makes, with replies in the models' terms.

use super::tasks::Holder;
use crate::{
    api::{ApiError, StoredPuzzle},
    model::{
        entry::Entry,
        errand::{Brought, Ticket},
        watch::Report,
    },
    sudoku::{
        Puzzle, Symmetry,
        generate::Recipe,
        logic::{Level, Technique},
        practice::Drill,
        search::Strategy,
    },
    worker::{
        client::{Job, WorkerError},
        protocol::{Call, Generate, Practise, Record, Seek, Start},
    },
};

/// A new puzzle's seed is below this, so that it is short enough to be its name.
const SEEDS: u64 = 1_000_000;

/// Records some more of a search that has `moves` so far.
pub async fn record(
    holder: Holder,
    (ticket, puzzle, strategy): (Ticket, Puzzle, Strategy),
    moves: u64,
) -> Report {
    if moves == 0
        && let Err(error) = holder.ask(ticket, Start { puzzle, strategy }).await
    {
        return Report::Failed(error.to_string());
    }
    held(holder.ask(ticket, Record {}).await).map_or_else(Report::Failed, Report::Recorded)
}

pub async fn frame(holder: Holder, ticket: Ticket, at: u64) -> Report {
    held(holder.ask(ticket, Seek { at }).await).map_or_else(Report::Failed, Report::Framed)
}

/// The reply about what a job holds. A worker that holds nothing has lost it in a crash.
pub fn held<T>(reply: Result<Option<T>, WorkerError>) -> Result<T, String> {
    reply.and_then(|reply| reply.ok_or(WorkerError::Crashed)).map_err(|error| error.to_string())
}

pub async fn generate(level: Option<Level>) -> Result<Brought, String> {
    let recipe = Recipe { seed: fastrand::u64(..SEEDS), level, symmetry: Symmetry::default() };
    make(recipe, format!("{} puzzle {}", level.map_or("New", Level::label), recipe.seed)).await
}

/// A recipe's first puzzle.
pub async fn make(recipe: Recipe, title: String) -> Result<Brought, String> {
    let clues = until_made(|from| Generate { recipe, from }).await?;
    Ok(Entry { title, ..clues.into() }.into())
}

pub async fn exercise(technique: Technique) -> Result<Brought, String> {
    let drill = Drill { seed: fastrand::u64(..SEEDS), technique };
    until_made(|from| Practise { drill, from }).await.map(Brought::from)
}

/// `call` makes attempts from a given number on, for one slice of time.
async fn until_made<T, C: Call<Reply = Result<T, u64>>>(
    call: impl Fn(u64) -> C,
) -> Result<T, String> {
    let (job, mut from) = (Job::new(), 0);
    loop {
        match job.ask(call(from)).await.map_err(|error| error.to_string())? {
            Ok(made) => return Ok(made),
            Err(next) => from = next,
        }
    }
}

pub fn entry_of(stored: &StoredPuzzle) -> Entry {
    Entry { clues: stored.clues, title: stored.name(), credit: stored.credit.clone() }
}

/// The library's reply, as the end of an errand.
pub fn stored(reply: Result<StoredPuzzle, ApiError>) -> Result<Brought, String> {
    let stored = reply.map_err(|error| error.message)?;
    Ok(Brought { id: Some(stored.id), ..entry_of(&stored).into() })
}
