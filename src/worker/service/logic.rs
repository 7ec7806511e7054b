//! Ratings, steps, hints and new puzzles.

use super::{Answer, SLICE_MS, Service, now, search::mean_milliseconds};
use crate::{
    sudoku::{
        Grid,
        logic::{self, Difficulty, Hint, Solver, Step},
    },
    worker::protocol::{Advise, Generate, Rate, Reason},
};

impl Answer for Rate {
    fn answer(self, _: &mut Service) -> Option<Difficulty> {
        logic::rate(&self.clues)
    }
}

impl Answer for Reason {
    fn answer(self, service: &mut Service) -> (Vec<Step>, f64) {
        service.reasoning.take_if(|(run, _)| *run != self.run);
        let is_first = service.reasoning.is_none();
        let (_, solver) =
            service.reasoning.get_or_insert_with(|| (self.run, Solver::new(&self.clues)));
        let (began, mut steps) = (now(), Vec::new());
        for step in solver.iter_mut().flatten() {
            steps.push(step);
            if now() - began > SLICE_MS {
                return (steps, (now() - began) / 1000.0);
            }
        }
        // All of it fitted in one slice, which is too short for a browser's clock.
        let again = || _ = std::hint::black_box(Solver::new(&self.clues).map(Iterator::count));
        (steps, if is_first { mean_milliseconds(again) } else { now() - began } / 1000.0)
    }
}

impl Answer for Advise {
    fn answer(self, _: &mut Service) -> Hint {
        logic::hint(&self.clues, &self.entries, &self.struck)
    }
}

impl Answer for Generate {
    fn answer(self, _: &mut Service) -> Result<Grid, u64> {
        let (began, mut number) = (now(), self.from);
        while now() - began < SLICE_MS {
            if let Some((clues, _)) = self.recipe.attempt(number) {
                return Ok(clues);
            }
            number += 1;
        }
        Err(number)
    }
}
