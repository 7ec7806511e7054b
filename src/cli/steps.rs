//! `ninefold steps`

use std::io::Write;

use serde::Serialize;

use super::common::{
    exit::{Exit, Failure},
    input::Questions,
    output::write_json,
    solved::PuzzleFields,
    steps::{ListedStep, write_steps},
    time_limit::TimeLimit,
};
use crate::sudoku::{
    analysis::SolveJob,
    engine::Verdict,
    logic::{self, Position},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    questions: Questions,
    #[command(flatten)]
    time_limit: TimeLimit,
}

#[derive(Serialize)]
struct Available<'a> {
    #[serde(flatten)]
    fields: PuzzleFields<'a>,
    steps: Vec<ListedStep>,
}

pub fn run(Args { questions, time_limit }: Args) -> Result<Exit, Failure> {
    questions.each_puzzle(|puzzle, record, out| {
        let position = record
            .position()
            .map_or_else(|| Position::of(puzzle), |player| Position::of_player(puzzle, player));
        let mut is_time_up = time_limit.start();
        let answers = [puzzle, &puzzle.with_clues(position.digits().into())]
            .map(|puzzle| SolveJob::new(puzzle).run_until(&mut is_time_up));
        let [of_clues, of_position] = answers.each_ref().map(|it| Some(it.as_ref()?.verdict));
        let mut fields = PuzzleFields::new(puzzle);
        fields.warn(record, answers[0].as_ref(), questions.json);
        // A step is sound whether or not the verdict came in time.
        let is_solvable = !matches!(of_position, Some(Verdict::None | Verdict::Clash));
        let steps = is_solvable
            .then(|| logic::available(puzzle, of_clues == Some(Verdict::Unique), &position));
        let steps: Vec<ListedStep> =
            steps.into_iter().flatten().map(|step| ListedStep::new(puzzle, step)).collect();
        if questions.json {
            write_json(out, &Available { fields, steps })?;
        } else if !is_solvable {
            writeln!(out, "This position has no solution, so no step is worth taking.")?;
        } else {
            write_steps(out, &steps)?;
            writeln!(out, "Steps open in this position: {}", steps.len())?;
        }
        Ok(Exit::Success)
    })
}
