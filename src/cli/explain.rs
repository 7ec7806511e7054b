//! `ninefold explain`

use std::io::Write;

use serde::Serialize;

use super::common::{
    exit::{Exit, Failure},
    input::Questions,
    output::write_json,
    rated::{Depth, Rated},
    steps::{ListedStep, write_steps},
};
use crate::sudoku::{
    analysis::SolveJob,
    engine::Verdict,
    logic::{Difficulty, Ratings, Solver, Step},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    questions: Questions,
    /// The order in which techniques are tried. The puzzle's rating is the same with either
    #[arg(long, value_enum, default_value_t = Order::Scale)]
    order: Order,
    #[command(flatten)]
    depth: Depth,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Order {
    /// That of the rating scale
    Scale,
    /// Those that people learn before general chains, as on the page
    Familiar,
}

#[derive(Serialize)]
struct Explained<'a> {
    #[serde(flatten)]
    rated: Rated<'a>,
    steps: Vec<ListedStep>,
}

pub fn run(Args { questions, order, depth }: Args) -> Result<Exit, Failure> {
    questions.each_puzzle(|puzzle, record, out| {
        let (mut is_time_up, mut is_cut_short) = (depth.start(puzzle), false);
        let answer = SolveJob::new(puzzle).run_until(&mut is_time_up);
        let verdict = answer.as_ref().map(|answer| answer.verdict);
        let solver = answer
            .clone()
            .and_then(|answer| Solver::after(puzzle, answer))
            .map(|solver| if order == Order::Familiar { solver.familiar() } else { solver })
            .map(|solver| if depth.deep { solver.deep() } else { solver });
        let in_time = solver.into_iter().flatten().take_while(|_| {
            is_cut_short = is_time_up();
            !is_cut_short
        });
        let steps: Vec<Step> = in_time.collect();
        let difficulty = match order {
            _ if verdict != Some(Verdict::Unique) => None,
            Order::Familiar if !is_cut_short => {
                Some(Ratings::of_unique(puzzle, depth.deep, is_time_up).hardest)
            }
            _ => Some(Difficulty { is_cut_short, ..Difficulty::of(&steps) }),
        };
        let mut rated = Rated::new(puzzle, verdict, difficulty);
        rated.fields.warn(record, answer.as_ref(), questions.json);
        let steps: Vec<ListedStep> =
            steps.into_iter().map(|step| ListedStep::new(puzzle, step)).collect();
        let exit = rated.exit();
        if questions.json {
            write_json(out, &Explained { rated, steps })?;
        } else {
            write_steps(out, &steps)?;
            writeln!(out, "{}", rated.line())?;
        }
        Ok(exit)
    })
}
