//! The `logic` module: ratings, steps, hints, new puzzles and repairs.

#![no_main]

use ninefold::{
    sudoku::{
        Grid, classics,
        logic::{
            Difficulty, Solver, Sounding, Step,
            question::{self, Reply},
        },
        practice::Exercise,
        repair::{self, Diagnosis},
        survey::Finding,
    },
    worker::{
        clock::{SLICE_MS, mean_milliseconds, now},
        protocol::{
            self, Advise, Diagnose, Examine, Generate, NthSolution, Practise, Rate, RateDeep,
            Reason,
        },
        service::{Answer, Service},
    },
};
use wasm_bindgen::prelude::*;

/// A study goes back and forth between two workers, so its slices are long.
const STUDY_MS: f64 = 100.0;

/// Called by `worker.js` for each new job.
#[wasm_bindgen]
pub fn begin() -> Service {
    Service::new::<protocol::logic::Request, _>(Reasoning::default())
}

#[derive(Default)]
struct Reasoning {
    /// Set by the first `Reason` or `RateDeep`, to `Some(None)` if its clues have no solution.
    solver: Option<Option<Solver>>,
    sounding: Sounding,
}

impl Answer<Rate> for Reasoning {
    fn answer(&mut self, call: Rate) -> Option<Difficulty> {
        classics::rate(&call.clues)
    }
}

impl Answer<RateDeep> for Reasoning {
    fn answer(&mut self, call: RateDeep) -> Sounding {
        let solver = self.solver.get_or_insert_with(|| Solver::new(&call.clues).map(Solver::deep));
        let began = now();
        while let Some(solver) = solver {
            self.sounding.advance(solver);
            if self.sounding.is_over() || now() - began > SLICE_MS {
                break;
            }
        }
        self.sounding
    }
}

impl Answer<Reason> for Reasoning {
    fn answer(&mut self, call: Reason) -> (Vec<Step>, f64) {
        let solver_for_clues = || {
            let solver = Solver::new(&call.clues)?.familiar();
            Some(if call.is_deep { solver.deep() } else { solver })
        };
        let is_first = self.solver.is_none();
        let solver = self.solver.get_or_insert_with(solver_for_clues);
        let (began, mut steps) = (now(), Vec::new());
        for step in solver.iter_mut().flatten() {
            steps.push(step);
            if now() - began > SLICE_MS {
                return (steps, (now() - began) / 1000.0);
            }
        }
        // All of it fitted in one slice, which is too short for a browser's clock.
        let again = || _ = std::hint::black_box(solver_for_clues().map(Iterator::count));
        (steps, if is_first { mean_milliseconds(again) } else { now() - began } / 1000.0)
    }
}

impl Answer<Advise> for Reasoning {
    fn answer(&mut self, call: Advise) -> Reply {
        question::answer(&call.clues, &call.entries, &call.struck, call.question)
    }
}

impl Answer<Generate> for Reasoning {
    fn answer(&mut self, call: Generate) -> Result<Grid, u64> {
        first_success(call.from, |number| Some(call.recipe.attempt(number)?.0))
    }
}

impl Answer<Practise> for Reasoning {
    fn answer(&mut self, call: Practise) -> Result<Box<Exercise>, u64> {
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

impl Answer<Examine> for Reasoning {
    fn answer(&mut self, Examine { study, classics }: Examine) -> Vec<Finding> {
        let (began, mut findings) = (now(), Vec::new());
        for classic in &classics {
            findings.push(study.of(classic.as_ref()));
            if now() - began > STUDY_MS {
                break;
            }
        }
        findings
    }
}

impl Answer<Diagnose> for Reasoning {
    fn answer(&mut self, call: Diagnose) -> Diagnosis {
        repair::diagnose(&call.clues)
    }
}

impl Answer<NthSolution> for Reasoning {
    fn answer(&mut self, call: NthSolution) -> Option<Grid> {
        repair::nth_solution(&call.clues, call.place)
    }
}
