//! `ninefold generate`

use std::io::Write;

use rayon::prelude::*;

use super::common::{
    exit::{Exit, Failure},
    output::{Output, write_json},
    rated::Rated,
    solved::PuzzleFields,
};
use crate::sudoku::{
    Symmetry,
    generate::Recipe,
    logic::{self, Level, Technique},
    practice::Drill,
    variant::{self, generate::RuleSet},
};

const ATTEMPTS_AT_ONCE: u64 = 64;
const CLASSIC_SIDE: usize = 9;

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
    /// The rows of the grid: 4, 6, 8, 9, 10, 12, 14, 15 or 16
    #[arg(long, default_value_t = CLASSIC_SIDE, value_name = "N")]
    size: usize,
    /// killer, jigsaw or diagonal [default: no added rule]
    #[arg(long, value_name = "K")]
    kind: Option<RuleSet>,
    /// Print one JSON object a line, with a classic's rating
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let seed = args.seed.unwrap_or_else(rand::random);
    if args.size == CLASSIC_SIDE && args.kind.is_none() {
        classics(seed, args)
    } else {
        variants(seed, args)
    }
}

fn variants(seed: u64, args: Args) -> Result<Exit, Failure> {
    if args.level.is_some() || args.technique.is_some() {
        return Err(Failure::LevelOfVariant);
    }
    let recipe = variant::generate::Recipe::new(seed, args.size, args.kind, args.symmetry)?;
    let (mut out, at_once) = (Output::new(Some(args.count)), rayon::current_num_threads());
    for first in (0..args.count).step_by(at_once) {
        let numbers = first..args.count.min(first.saturating_add(at_once as u64));
        for puzzle in
            numbers.into_par_iter().map(|number| recipe.puzzle(number)).collect::<Vec<_>>()
        {
            if args.json {
                write_json(&mut out, &PuzzleFields::new(&puzzle.into()))
            } else {
                writeln!(out, "{puzzle}")
            }?;
            out.flush()?;
            out.advance(1, 1);
        }
    }
    Ok(Exit::Success)
}

fn classics(
    seed: u64,
    Args { count, level, symmetry, technique, json, .. }: Args,
) -> Result<Exit, Failure> {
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
