//! `ninefold rate`

use std::io::{self, Write};

use serde::Serialize;

use super::{
    Exit, Failure,
    input::{SMALL_PIECE, write_not_classic, write_unreadable},
    output::write_json,
    threads::Threaded,
};
use crate::sudoku::{
    Grid,
    engine::{self, Verdict},
    logic::{self, Difficulty, Level, Rating, Technique},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    threaded: Threaded,
    #[command(flatten)]
    depth: Depth,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Depth {
    /// Go on into nested chains, for an exact rating of the hardest puzzles. Each can take seconds
    #[arg(long)]
    pub deep: bool,
}

impl Depth {
    pub fn rate(self, clues: &Grid) -> Option<Difficulty> {
        if self.deep { logic::rate_deep(clues) } else { logic::rate(clues) }
    }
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

pub fn run(Args { threaded, depth }: Args) -> Result<Exit, Failure> {
    let json = threaded.questions.json;
    threaded.run(SMALL_PIECE, 1, |records, out| {
        let mut exit = Exit::Success;
        for record in records {
            match &record.clues {
                Ok(clues) if json => write_json(out, &Rated::new(*clues, depth.rate(clues)))?,
                Ok(clues) => Rated::new(*clues, depth.rate(clues)).write(out)?,
                Err(_) if let Some(published) = record.published() => {
                    exit = write_not_classic(out, record.line, published, json)?;
                }
                Err(cause) => exit = write_unreadable(out, record.line, cause, json)?,
            }
        }
        Ok(exit)
    })
}

impl Rated {
    pub fn new(puzzle: Grid, difficulty: Option<Difficulty>) -> Self {
        Self {
            puzzle,
            verdict: difficulty.map_or_else(|| engine::solve(&puzzle).verdict, |_| Verdict::Unique),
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
