//! `ninefold generate`

use std::io::Write;

use rayon::prelude::*;

use super::common::{
    exit::{Exit, Failure},
    output::{Output, write_json},
    rated::Rated,
};
use crate::sudoku::{
    AnyPuzzle, Symmetry,
    engine::Verdict,
    generate::Recipe,
    logic::{self, Level, Technique},
    practice::Drill,
    variant::{self, generate::RuleSet},
};

/// An attempt at a classic is so quick that the threads are given this many at a time.
const CLASSICS_AT_ONCE: usize = 64;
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
    #[arg(long, value_name = "SLUG", value_parser = Drill::technique_for, conflicts_with_all = ["level", "symmetry", "size", "kind"])]
    technique: Option<Technique>,
    /// The rows of the grid: 4, 6, 8, 9, 10, 12, 14, 15 or 16
    #[arg(long, default_value_t = CLASSIC_SIDE, value_name = "N")]
    size: usize,
    /// killer, jigsaw or diagonal [default: no added rule]
    #[arg(long, value_name = "K")]
    kind: Option<RuleSet>,
    /// Print one JSON object a line, with the puzzle's rating
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let (seed, Args { level, symmetry, .. }) = (args.seed.unwrap_or_else(rand::random), &args);
    let threads = rayon::current_num_threads();
    if let Some(technique) = args.technique {
        let at_once = if technique.is_of_a_rule() { threads } else { CLASSICS_AT_ONCE };
        print(&args, at_once, |number| Some(Drill { seed, technique }.attempt(number)?.puzzle))
    } else if args.size == CLASSIC_SIDE && args.kind.is_none() {
        let recipe = Recipe { seed, level: *level, symmetry: *symmetry };
        print(&args, CLASSICS_AT_ONCE, |number| Some(recipe.attempt(number)?.0.into()))
    } else {
        let recipe = variant::generate::Recipe::new(seed, args.size, args.kind, *symmetry)?
            .at_level(*level)?;
        print(&args, threads, |number| Some(recipe.attempt(number)?.into()))
    }
}

/// Prints the puzzles of the attempts that succeed, in order.
fn print(
    args: &Args,
    at_once: usize,
    attempt: impl Fn(u64) -> Option<AnyPuzzle> + Sync,
) -> Result<Exit, Failure> {
    let rated = |puzzle: AnyPuzzle| (args.json.then(|| logic::rate(&puzzle)).flatten(), puzzle);
    let puzzles = (0..).step_by(at_once).flat_map(|first| {
        let numbers = (first..first + at_once as u64).into_par_iter();
        numbers.filter_map(&attempt).map(rated).collect::<Vec<_>>()
    });
    let mut out = Output::new(Some(args.count));
    for (_, (difficulty, puzzle)) in (0..args.count).zip(puzzles) {
        if args.json {
            write_json(&mut out, &Rated::new(&puzzle, Some(Verdict::Unique), difficulty))
        } else {
            writeln!(out, "{puzzle}")
        }?;
        out.flush()?;
        out.advance(1, 1);
    }
    Ok(Exit::Success)
}
