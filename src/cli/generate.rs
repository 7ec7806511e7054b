//! `ninefold generate`

use std::io::Write;

use rayon::prelude::*;

use super::{
    Exit, Failure,
    output::{Output, write_json},
    rate::Rated,
};
use crate::sudoku::{
    Symmetry,
    generate::Recipe,
    logic::{self, Level, Technique},
    practice::Drill,
};

const ATTEMPTS_AT_ONCE: u64 = 64;

#[derive(clap::Args)]
pub struct Args {
    /// How many puzzles to make
    #[arg(long, default_value_t = 1, value_name = "N")]
    count: u64,
    /// easy, medium, hard, expert or extreme [default: any]
    #[arg(long)]
    level: Option<Level>,
    /// The same seed always gives the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// rotational, mirror, flip, diagonal, antidiagonal or none
    #[arg(long, default_value_t, value_name = "S")]
    symmetry: Symmetry,
    /// Make puzzles that need this technique, named as in its page's address, such as x-wing
    #[arg(long, value_name = "SLUG", value_parser = Drill::technique_for, conflicts_with_all = ["level", "symmetry"])]
    technique: Option<Technique>,
    /// Print one JSON object a line, with the rating
    #[arg(long)]
    json: bool,
}

pub fn run(Args { count, level, seed, symmetry, technique, json }: Args) -> Result<Exit, Failure> {
    let seed = seed.unwrap_or_else(rand::random);
    let recipe = Recipe { seed, level, symmetry };
    let attempt = |number| match technique {
        None => recipe.attempt(number),
        Some(technique) => {
            let clues = Drill { seed, technique }.attempt(number)?.clues;
            Some((clues, logic::rate(&clues)?))
        }
    };
    let puzzles = (0..).step_by(ATTEMPTS_AT_ONCE as usize).flat_map(|first| {
        let numbers = (first..first + ATTEMPTS_AT_ONCE).into_par_iter();
        numbers.filter_map(attempt).collect::<Vec<_>>()
    });
    let mut out = Output::new(Some(count));
    for (_, (clues, difficulty)) in (0..count).zip(puzzles) {
        if json {
            write_json(&mut out, &Rated::new(clues, Some(difficulty)))
        } else {
            writeln!(out, "{clues}")
        }?;
        out.flush()?;
        out.advance(1, 1);
    }
    Ok(Exit::Success)
}
