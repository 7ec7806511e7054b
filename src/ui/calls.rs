//! Worker and server calls that several pages make, with replies in the models' terms.

use super::{
    failure::Failure,
    tasks::{self, Holder},
};
use crate::{
    api::{ApiError, ErrorKind, StoredPuzzle},
    model::{
        analysis::{AnalysisReply, AnalysisRequest, Stage},
        loading::{Loaded, Ticket},
        playback::watch::{Report, SearchRequest},
        status::Notice,
    },
    sudoku::{
        AnyPuzzle, PuzzleKind, TitledPuzzle,
        analysis::{self, Answer},
        logic::{Level, Technique},
        practice::Drill,
    },
    worker::{
        client::{Job, WorkerError},
        protocol::{
            Analyse, Call, Count, Generate, Module, Practise, Record, Seek, Solve, SolveStatus,
            Start,
        },
    },
};

/// A new puzzle's seed is below this, so that it is short enough to be its name.
const SEEDS: u64 = 1_000_000;
/// How long one puzzle among many may take over its verdict.
const SECONDS_FOR_A_VERDICT: f64 = 10.0;
const SERVER_PATIENCE_MS: u32 = 20_000;

/// Records some more of a search.
pub async fn record(holder: Holder, request: SearchRequest) -> Report {
    let SearchRequest { ticket, puzzle, strategy, guesses, recorded } = request;
    if recorded == 0 {
        // A classic's search has a small worker to itself, so that the first Solve starts soon.
        let module = if puzzle.classic().is_some() { Module::Search } else { Module::Analysis };
        match holder
            .ask_of(module, ticket, Start { line: puzzle.to_string(), strategy, guesses })
            .await
        {
            Ok(Ok(())) => {}
            Ok(Err(cause)) => {
                return Report::Failed(Notice::problem(format!("No search can start: {cause}.")));
            }
            Err(error) => return Report::Failed(error.into()),
        }
    }
    held(holder.ask(ticket, Record {}).await)
        .map_or_else(|error| Report::Failed(error.into()), Report::Recorded)
}

pub async fn frame(holder: Holder, ticket: Ticket, at: u64) -> Report {
    held(holder.ask(ticket, Seek { at }).await)
        .map_or_else(|error| Report::Failed(error.into()), Report::Framed)
}

/// Unwraps a reply about a job's state. `None` means that a crash has lost that state.
pub fn held<T>(reply: Result<Option<T>, WorkerError>) -> Result<T, WorkerError> {
    reply?.ok_or(WorkerError::Crashed)
}

/// Works on a request, and hands each reply to `take`. If the worker fails, `take` hears that too.
pub async fn analyse(
    AnalysisRequest { puzzle, stage }: AnalysisRequest,
    take: impl Fn(AnyPuzzle, AnalysisReply),
) -> Result<(), WorkerError> {
    let go_on = |seconds| {
        take(puzzle.clone(), AnalysisReply::StillSolving { seconds });
        true
    };
    let job = Job::new();
    let reply = match stage {
        Stage::Verdict => held(solve_while(&job, &puzzle, go_on).await).map(AnalysisReply::Solved),
        Stage::Count => loop {
            match job.ask(Count { puzzle: puzzle.clone() }).await {
                Ok((solutions, seconds)) if !solutions.is_complete() => {
                    take(puzzle.clone(), AnalysisReply::Counted { solutions, seconds });
                }
                last => {
                    break last
                        .map(|(solutions, seconds)| AnalysisReply::Counted { solutions, seconds });
                }
            }
        },
        Stage::Rest(analysis) => {
            let call = Analyse { puzzle: puzzle.clone(), analysis: Box::new((*analysis).clone()) };
            job.ask(call).await.map(AnalysisReply::Complete)
        }
    };
    // The next stage can then take the same worker.
    drop(job);
    let error = reply.as_ref().err().copied();
    take(puzzle, reply.unwrap_or(AnalysisReply::Failed));
    error.map_or(Ok(()), Err)
}

/// The verdict on one puzzle among many. `None` if it takes too long, or is no longer wanted.
pub async fn solve_one_of_many(
    job: &Job,
    puzzle: &AnyPuzzle,
    is_wanted: impl Fn() -> bool,
) -> Result<Option<Answer>, WorkerError> {
    match analysis::solve_at_once(puzzle) {
        Some(answer) => Ok(Some(answer)),
        None => {
            solve_while(job, puzzle, |seconds| seconds < SECONDS_FOR_A_VERDICT && is_wanted()).await
        }
    }
}

/// `go_on` is told how many seconds the verdict has taken so far.
async fn solve_while(
    job: &Job,
    puzzle: &AnyPuzzle,
    go_on: impl Fn(f64) -> bool,
) -> Result<Option<Answer>, WorkerError> {
    loop {
        match job.ask(Solve { puzzle: puzzle.clone() }).await? {
            SolveStatus::Solved(answer) => return Ok(Some(answer)),
            SolveStatus::UnderWay { seconds } if go_on(seconds) => {}
            SolveStatus::UnderWay { .. } => return Ok(None),
        }
    }
}

/// A puzzle from a random seed.
pub async fn new_puzzle(kind: PuzzleKind, level: Option<Level>) -> Result<Loaded, Failure> {
    let seed = fastrand::u64(..SEEDS);
    let puzzle = generate(kind, level, seed).await?;
    Ok(TitledPuzzle { title: kind.title(seed, level), ..puzzle.into() }.into())
}

pub async fn generate(
    kind: PuzzleKind,
    level: Option<Level>,
    seed: u64,
) -> Result<AnyPuzzle, WorkerError> {
    until_made(|from| Generate { kind, level, seed, from }).await
}

pub async fn exercise(technique: Technique) -> Result<Loaded, Failure> {
    let drill = Drill { seed: fastrand::u64(..SEEDS), technique };
    Ok(until_made(|from| Practise { drill, from }).await?.into())
}

/// `call` makes attempts from a given number on, for one slice of time.
async fn until_made<T, C: Call<Reply = Result<T, u64>>>(
    call: impl Fn(u64) -> C,
) -> Result<T, WorkerError> {
    let (job, mut from) = (Job::new(), 0);
    loop {
        match job.ask(call(from)).await? {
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

/// Waits for a puzzle from the library.
pub async fn stored(
    call: impl Future<Output = Result<StoredPuzzle, ApiError>>,
) -> Result<Loaded, Failure> {
    let stored = answered(call).await?;
    Ok(Loaded { id: Some(stored.id), ..stored.titled().into() })
}
