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
    engine::{self, Verdict},
    logic::{Difficulty, Solver, Step},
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
struct Explained {
    #[serde(flatten)]
    rated: Rated,
    steps: Vec<ListedStep>,
}

pub fn run(Args { questions, order, depth }: Args) -> Result<Exit, Failure> {
    questions.each_classic(|clues, _, out| {
        let solver = Solver::new(clues)
            .map(|solver| if order == Order::Familiar { solver.familiar() } else { solver })
            .map(|solver| if depth.deep { solver.deep() } else { solver });
        let steps: Vec<Step> = solver.into_iter().flatten().collect();
        let difficulty = match order {
            Order::Scale => {
                (engine::solve(clues).verdict == Verdict::Unique).then(|| Difficulty::of(&steps))
            }
            Order::Familiar => depth.rate(clues),
        };
        let (rated, steps) =
            (Rated::new(*clues, difficulty), steps.into_iter().map(ListedStep::from).collect());
        if questions.json {
            write_json(out, &Explained { rated, steps })?;
        } else {
            write_steps(out, &steps)?;
            writeln!(out, "{}", rated.line())?;
        }
        Ok(Exit::Success)
    })
}
