//! The `analysis` module: verdicts, counts, ratings, repairs, steps, hints and new puzzles.
//! It also answers the calls of `search` for any puzzle but a classic.

#![no_main]

use ninefold::{
    sudoku::{
        AnyPuzzle,
        analysis::{self, Analysis, SolveJob},
        logic::{self, RatingProgress, Step},
        practice::Exercise,
        solutions::{CountJob, Solutions},
        survey::Finding,
    },
    worker::{
        clock::{SLICE_MS, mean_milliseconds, now},
        protocol::{
            self, Analyse, Count, Examine, Explain, Generate, Hint, Practise, RateExactly, Solve,
            SolveStatus,
        },
        searching,
        service::{Handle, Service},
    },
};
use wasm_bindgen::prelude::*;

/// A verdict has only its seconds to show, and a study goes back and forth between two workers, so
/// both report less often than a search.
const LONG_SLICE_MS: f64 = 100.0;
/// After this long, the search for repairs ends, and a rating is left as a lower bound.
const ANALYSIS_MS: f64 = 5000.0;

/// Called by `worker.js` for each new job.
#[wasm_bindgen]
pub fn begin() -> Service {
    searching::of_variants().and::<protocol::analysis::Request, _>(State::default())
}

#[derive(Default)]
struct State {
    /// The latest puzzle that `Solve` was asked about, its job, and when that began.
    solving: Option<(AnyPuzzle, SolveJob, f64)>,
    /// Set by the first `Count`, with the time when it began.
    counting: Option<(CountJob, f64)>,
    /// Set by the first `Explain` or `RateExactly`, to `Some(None)` if its puzzle has no steps.
    steps: Option<Option<logic::Solver>>,
    rating: RatingProgress,
}

impl Handle<Solve> for State {
    fn handle(&mut self, Solve { puzzle }: Solve) -> SolveStatus {
        let slice_began = now();
        self.solving.take_if(|(earlier, ..)| *earlier != puzzle);
        let (_, job, began) = self
            .solving
            .get_or_insert_with(|| (puzzle.clone(), SolveJob::new(&puzzle), slice_began));
        match job.run_until(|| now() - slice_began > LONG_SLICE_MS) {
            Some(answer) => SolveStatus::Solved(answer),
            None => SolveStatus::UnderWay { seconds: (now() - *began) / 1000.0 },
        }
    }
}

impl Handle<Count> for State {
    fn handle(&mut self, Count { puzzle }: Count) -> (Solutions, f64) {
        let slice_began = now();
        let (job, began) =
            self.counting.get_or_insert_with(|| (CountJob::new(&puzzle), slice_began));
        let solutions = job.run_until(|| now() - slice_began > LONG_SLICE_MS).clone();
        (solutions, (now() - *began) / 1000.0)
    }
}

impl Handle<Analyse> for State {
    fn handle(&mut self, Analyse { puzzle, analysis }: Analyse) -> Box<Analysis> {
        let began = now();
        analysis.finished(&puzzle, || now() - began > ANALYSIS_MS).into()
    }
}

impl Handle<RateExactly> for State {
    fn handle(&mut self, call: RateExactly) -> RatingProgress {
        let solver =
            self.steps.get_or_insert_with(|| Some(logic::Solver::for_rating(&call.puzzle, true)));
        let began = now();
        while let Some(solver) = solver {
            self.rating.advance(solver);
            if self.rating.is_over() || now() - began > SLICE_MS {
                break;
            }
        }
        self.rating
    }
}

impl Handle<Explain> for State {
    fn handle(&mut self, call: Explain) -> (Vec<Step>, f64) {
        let is_first = self.steps.is_none();
        let answer = is_first.then(|| analysis::solve(&call.puzzle));
        let new_solver = || {
            let solver = logic::Solver::after(&call.puzzle, answer.clone()?)?.familiar();
            Some(if call.is_deep { solver.deep() } else { solver })
        };
        let solver = self.steps.get_or_insert_with(new_solver);
        let (began, mut steps) = (now(), Vec::new());
        for step in solver.iter_mut().flatten() {
            steps.push(step);
            if now() - began > SLICE_MS {
                return (steps, (now() - began) / 1000.0);
            }
        }
        // A solve that fits in one slice is too quick for a browser's clock, so it is repeated.
        let again = || _ = std::hint::black_box(new_solver().map(Iterator::count));
        (steps, if is_first { mean_milliseconds(again) } else { now() - began } / 1000.0)
    }
}

impl Handle<Hint> for State {
    fn handle(&mut self, call: Hint) -> logic::Hint {
        logic::hint(&call.request)
    }
}

impl Handle<Generate> for State {
    fn handle(&mut self, Generate { kind, level, seed, from }: Generate) -> Result<AnyPuzzle, u64> {
        first_success(from, |number| kind.attempt(seed, level, number))
    }
}

impl Handle<Practise> for State {
    fn handle(&mut self, call: Practise) -> Result<Box<Exercise>, u64> {
        first_success(call.from, |number| call.drill.attempt(number).map(Box::new))
    }
}

/// Within one slice of time. The error is the number of the attempt to go on from.
fn first_success<T>(from: u64, attempt: impl Fn(u64) -> Option<T>) -> Result<T, u64> {
    let (began, mut number) = (now(), from);
    while now() - began < SLICE_MS {
        if let Some(made) = attempt(number) {
            return Ok(made);
        }
        number += 1;
    }
    Err(number)
}

impl Handle<Examine> for State {
    fn handle(&mut self, Examine { study, records }: Examine) -> Vec<Finding> {
        let (began, mut findings) = (now(), Vec::new());
        for record in &records {
            let deadline = now() + ANALYSIS_MS;
            findings.push(study.of(record.as_ref(), || now() > deadline));
            if now() - began > LONG_SLICE_MS {
                break;
            }
        }
        findings
    }
}
