//! The `logic` module: ratings, steps, hints, new puzzles and repairs.

#![no_main]

use ninefold::{
    sudoku::{
        Grid,
        logic::{
            self, Difficulty, Solver, Step,
            question::{self, Reply},
        },
        repair::{self, Diagnosis},
    },
    worker::{
        clock::{SLICE_MS, mean_milliseconds, now},
        protocol::{self, Advise, Diagnose, Generate, NthSolution, Rate, Reason},
        service::{Answer, Service},
    },
};
use wasm_bindgen::prelude::*;

/// Called by `worker.js` for each new job.
#[wasm_bindgen]
pub fn begin() -> Service {
    Service::new::<protocol::logic::Request, _>(Reasoning::default())
}

#[derive(Default)]
struct Reasoning {
    /// Set by the first `Reason`, to `Some(None)` if its clues have no solution.
    solver: Option<Option<Solver>>,
}

impl Answer<Rate> for Reasoning {
    fn answer(&mut self, call: Rate) -> Option<Difficulty> {
        logic::rate(&call.clues)
    }
}

impl Answer<Reason> for Reasoning {
    fn answer(&mut self, call: Reason) -> (Vec<Step>, f64) {
        let solver_for_clues = || Solver::new(&call.clues).map(Solver::familiar);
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
        let (began, mut number) = (now(), call.from);
        while now() - began < SLICE_MS {
            if let Some((clues, _)) = call.recipe.attempt(number) {
                return Ok(clues);
            }
            number += 1;
        }
        Err(number)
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
