//! The `variants` module: all solving of other sizes and rules. It answers the calls of `search` too.

#![no_main]

use ninefold::{
    sudoku::{
        Clues,
        search::shown::Moment,
        variant::{
            Solver,
            formats::Published,
            judging::{Judging, Leads, Ruling},
            repair, search,
        },
    },
    worker::{
        clock::now,
        protocol::{FindLeads, ForceMove, Judge, MakeVariant, variants},
        searching,
        service::{Answer, Service},
    },
};
use wasm_bindgen::prelude::*;

/// A verdict has only its seconds to show, so it can report less often than a search.
const JUDGING_MS: f64 = 100.0;
const DIAGNOSIS_MS: f64 = 5000.0;

/// Called by `worker.js` for each new job.
#[wasm_bindgen]
pub fn begin() -> Service {
    searching::of_variants().and::<variants::Request, _>(Court::default())
}

#[derive(Default)]
struct Court {
    case: Option<Case>,
}

struct Case {
    clues: Clues,
    published: Published,
    solver: Solver,
    began: f64,
}

impl Answer<Judge> for Court {
    fn answer(&mut self, Judge { clues }: Judge) -> Option<Judging> {
        let began = now();
        if self.case.as_ref().is_none_or(|case| case.clues != clues) {
            let published = Published::of(&clues).ok()?;
            self.case =
                Some(Case { clues, solver: Solver::new(&published.puzzle), published, began });
        }
        let case = self.case.as_mut()?;
        Some(match case.solver.run_until(|| now() - began > JUDGING_MS) {
            Some(answer) => Judging::Over(Ruling::of(&case.published, answer)),
            None => Judging::UnderWay { seconds: (now() - case.began) / 1000.0 },
        })
    }
}

impl Answer<FindLeads> for Court {
    fn answer(&mut self, call: FindLeads) -> Leads {
        let (began, Ok(published)) = (now(), Published::of(&call.clues)) else {
            return Leads::default();
        };
        Leads::of(&published, repair::diagnose(&published.puzzle, || now() - began > DIAGNOSIS_MS))
    }
}

impl Answer<ForceMove> for Court {
    fn answer(&mut self, call: ForceMove) -> Option<Box<Moment>> {
        search::forced_move(&Published::of(&call.board).ok()?.puzzle).map(Box::new)
    }
}

impl Answer<MakeVariant> for Court {
    fn answer(&mut self, call: MakeVariant) -> Result<Clues, String> {
        Ok(Published::from(call.genre.puzzle(call.seed)?).clues())
    }
}
