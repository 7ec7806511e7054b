//! `ninefold steps`

use std::io::Write;

use serde::Serialize;

use super::common::{
    exit::{Exit, Failure},
    input::Questions,
    output::write_json,
    steps::{ListedStep, write_steps},
};
use crate::sudoku::{
    Grid, engine,
    logic::{self, Position},
};

#[derive(Serialize)]
struct Available {
    puzzle: Grid,
    steps: Vec<ListedStep>,
}

pub fn run(args: Questions) -> Result<Exit, Failure> {
    args.each_classic(|clues, record, out| {
        let position = record
            .position()
            .map_or_else(|| Position::of(clues), |player| Position::of_player(clues, player));
        let is_solvable = engine::solve(position.grid()).solution.is_some();
        let steps = if is_solvable { logic::available(clues, &position) } else { Vec::new() };
        let steps: Vec<ListedStep> = steps.into_iter().map(ListedStep::from).collect();
        if args.json {
            write_json(out, &Available { puzzle: *clues, steps })?;
        } else if !is_solvable {
            writeln!(out, "This position has no solution, so no step is worth taking.")?;
        } else {
            write_steps(out, &steps)?;
            writeln!(out, "Steps open in this position: {}", steps.len())?;
        }
        Ok(Exit::Success)
    })
}
