//! `ninefold rate`

use std::io::{self, Write};

use serde::Serialize;

use super::{
    Exit, Failure,
    input::{Inputs, SMALL_PIECE, write_unreadable},
    output::write_json,
    threads::Threads,
};
use crate::sudoku::{
    Grid,
    engine::{self, Verdict},
    logic::{self, Difficulty, Level, Rating, Technique},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    threads: Threads,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
pub struct Rated {
    puzzle: Grid,
    verdict: Verdict,
    rating: Option<Rating>,
    level: Option<Level>,
    technique: Option<Technique>,
    lower_bound: bool,
    #[serde(skip)]
    difficulty: Option<Difficulty>,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    args.threads.run(&args.inputs, SMALL_PIECE, 1, |records, out| {
        let mut exit = Exit::Success;
        for record in records {
            match &record.clues {
                Ok(clues) if args.json => write_json(out, &Rated::new(*clues, logic::rate(clues)))?,
                Ok(clues) => Rated::new(*clues, logic::rate(clues)).write(out)?,
                Err(cause) => exit = write_unreadable(out, record.line, cause, args.json)?,
            }
        }
        Ok(exit)
    })
}

impl Rated {
    pub fn new(puzzle: Grid, difficulty: Option<Difficulty>) -> Self {
        Self {
            puzzle,
            verdict: engine::solve(&puzzle).verdict,
            rating: difficulty.map(|hardest| hardest.rating),
            level: difficulty.map(|hardest| hardest.rating.level()),
            technique: difficulty.and_then(|hardest| hardest.technique),
            lower_bound: difficulty.is_some_and(Difficulty::is_lower_bound),
            difficulty,
        }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let Some(difficulty) = self.difficulty else {
            return writeln!(
                out,
                "{}: only a puzzle with one solution has a rating",
                self.verdict.name()
            );
        };
        let technique = self.technique.map_or("nothing is left to do", Technique::name);
        writeln!(out, "{difficulty}, {}: {technique}", difficulty.rating.level())
    }
}
