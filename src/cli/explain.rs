//! `ninefold explain`

use std::io::Write;

use serde::Serialize;

use super::{Exit, Failure, input::Inputs, output::write_json, rate::Rated};
use crate::sudoku::{
    Digit,
    logic::{self, Candidate, Rating, Solver, Step, Technique},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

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

pub fn run(args: Args) -> Result<Exit, Failure> {
    args.inputs.each(args.json, |clues, out| {
        let steps = Solver::new(clues).into_iter().flatten();
        let rated = Rated::new(*clues, logic::rate(clues));
        if args.json {
            write_json(out, &Explained { rated, steps: steps.map(listed).collect() })?;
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
