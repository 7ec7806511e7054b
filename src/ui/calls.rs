//! Worker calls that more than one page makes, with replies in the models' terms.

use super::tasks::{self, Holder};
use crate::{
    api::{ApiError, ErrorKind, StoredPuzzle},
    model::{
        entry::Entry,
        errand::{Brought, Ticket},
        watch::Report,
    },
    sudoku::{
        Clues, Symmetry,
        generate::Recipe,
        logic::{Level, Technique},
        practice::Drill,
        search::Strategy,
        variant::{
            Genre,
            judging::{Judging, Ruling},
        },
    },
    worker::{
        client::{Job, WorkerError, ask},
        protocol::{Call, Generate, Judge, MakeVariant, Module, Practise, Record, Seek, Start},
    },
};

/// A new puzzle's seed is below this, so that it is short enough to be its name.
const SEEDS: u64 = 1_000_000;
const RULING_SECONDS: f64 = 10.0;
const SERVER_PATIENCE_MS: u32 = 20_000;

/// Records some more of a search that has `moves` so far.
pub async fn record(
    holder: Holder,
    (ticket, clues, strategy): (Ticket, Clues, Strategy),
    moves: u64,
) -> Report {
    if moves == 0 {
        let module = if clues.is_classic() { Module::Search } else { Module::Variants };
        match holder.ask_of(module, ticket, Start { clues, strategy }).await {
            Ok(Ok(())) => {}
            Ok(Err(cause)) => return Report::Failed(format!("No search can start: {cause}.")),
            Err(error) => return Report::Failed(error.to_string()),
        }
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

/// Tells `take` how the verdict on a variant is getting on, until it is over. If the worker fails,
/// that is `None`.
pub async fn judge(clues: &Clues, take: impl Fn(Option<Judging>)) -> Result<(), WorkerError> {
    let job = Job::new();
    loop {
        let reply = job.ask(Judge { clues: clues.clone() }).await;
        take(reply.clone().ok().flatten());
        if !matches!(reply?, Some(Judging::UnderWay { .. })) {
            return Ok(());
        }
    }
}

/// The verdict on one variant among many. `None` if it takes too long, or is no longer wanted.
pub async fn ruling(
    job: &Job,
    clues: &Clues,
    is_wanted: impl Fn() -> bool,
) -> Result<Option<Ruling>, String> {
    while is_wanted() {
        match job.ask(Judge { clues: clues.clone() }).await.map_err(|error| error.to_string())? {
            Some(Judging::UnderWay { seconds: ..RULING_SECONDS }) => {}
            Some(Judging::Over(ruling)) => return Ok(Some(ruling)),
            _ => break,
        }
    }
    Ok(None)
}

/// Only a classic has a level.
pub async fn generate(genre: Genre, level: Option<Level>) -> Result<Brought, String> {
    let seed = fastrand::u64(..SEEDS);
    if genre == Genre::Classic {
        let recipe = Recipe { seed, level, symmetry: Symmetry::default() };
        return make(recipe, format!("{} puzzle {seed}", level.map_or("New", Level::label))).await;
    }
    let clues = ask(MakeVariant { genre, seed }).await.map_err(|error| error.to_string())??;
    Ok(Entry { title: format!("{} puzzle {seed}", genre.settled(seed).label()), ..clues.into() }
        .into())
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

/// Waits for the server, but not for ever.
pub async fn answered<T>(call: impl Future<Output = Result<T, ApiError>>) -> Result<T, ApiError> {
    let silence = "The server hasn't answered. Check your connection, and try again.";
    tasks::within(SERVER_PATIENCE_MS, call)
        .await
        .unwrap_or_else(|| Err(ErrorKind::Unavailable.saying(silence)))
}

pub fn entry_of(stored: &StoredPuzzle) -> Entry {
    Entry {
        clues: stored.clues.clone(),
        title: stored.title.clone(),
        credit: stored.credit.clone(),
    }
}

/// As [`entry_of`], but one with no title goes by its number in the library.
pub fn named_entry_of(stored: &StoredPuzzle) -> Entry {
    Entry { title: stored.name(), ..entry_of(stored) }
}

/// The library's reply, as the end of an errand.
pub async fn stored(
    call: impl Future<Output = Result<StoredPuzzle, ApiError>>,
) -> Result<Brought, String> {
    let stored = answered(call).await.map_err(|error| error.message)?;
    Ok(Brought { id: Some(stored.id), ..entry_of(&stored).into() })
}
