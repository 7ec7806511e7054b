//! `ninefold explain`

use std::io::Write;

use serde::Serialize;

use super::{Exit, Failure, input::Questions, output::write_json, rate::Rated};
use crate::sudoku::{
    Digit,
    engine::{self, Verdict},
    logic::{Candidate, Difficulty, Rating, Solver, Step, Technique},
};

#[derive(Serialize)]
struct Explained {
    #[serde(flatten)]
    rated: Rated,
    steps: Vec<ListedStep>,
}

#[derive(Serialize)]
struct ListedStep {
    technique: Technique,
    rating: Rating,
    text: String,
    place: Vec<ListedCandidate>,
    eliminate: Vec<ListedCandidate>,
}

#[derive(Serialize)]
struct ListedCandidate {
    cell: String,
    digit: Digit,
}

pub fn run(args: Questions) -> Result<Exit, Failure> {
    args.each(|clues, out| {
        let steps: Vec<Step> = Solver::new(clues).into_iter().flatten().collect();
        let is_unique = engine::solve(clues).verdict == Verdict::Unique;
        let rated = Rated::new(*clues, is_unique.then(|| Difficulty::of(&steps)));
        if args.json {
            write_json(out, &Explained { rated, steps: steps.into_iter().map(listed).collect() })?;
        } else {
            for (number, Step { technique, rating, text, .. }) in (1..).zip(steps) {
                writeln!(out, "{number:>4}. {technique} ({rating}). {text}")?;
            }
            rated.write(out)?;
        }
        Ok(Exit::Success)
    })
}

fn listed(Step { technique, rating, text, place, eliminate, .. }: Step) -> ListedStep {
    let named = |Candidate { cell, digit }| ListedCandidate { cell: cell.to_string(), digit };
    let [place, eliminate] = [place, eliminate].map(|list| list.into_iter().map(named).collect());
    ListedStep { technique, rating, text, place, eliminate }
}
