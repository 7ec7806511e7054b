//! `ninefold rate`

use std::io::{self, Write};

use serde::Serialize;

use super::{
    Exit, Failure,
    input::{SMALL_PIECE, write_not_classic, write_unreadable},
    output::{printable, write_json},
    threads::Threaded,
};
use crate::sudoku::{
    Grid,
    engine::{self, Verdict},
    logic::{self, Difficulty, Level, Rating, Ratings, Technique},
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

#[derive(Serialize)]
struct Graded<'a> {
    #[serde(flatten)]
    rated: Rated,
    title: &'a str,
    ep: Option<Rating>,
    ed: Option<Rating>,
}

impl<'a> Graded<'a> {
    fn new(clues: Grid, title: &'a str, depth: Depth) -> Self {
        let grades = Ratings::of(&clues, depth.deep);
        let Ratings { ep, ed, .. } = grades.unwrap_or_default();
        Self { rated: Rated::new(clues, grades.map(|grades| grades.hardest)), title, ep, ed }
    }

    fn write(&self, out: &mut impl Write, json: bool) -> io::Result<()> {
        if json {
            return write_json(out, self);
        }
        let opening = self.ep.zip(self.ed).map(|(ep, ed)| format!("EP {ep}, ED {ed}"));
        let title = (!self.title.is_empty()).then(|| printable(self.title));
        let parts: Vec<String> =
            [Some(self.rated.line()), opening, title].into_iter().flatten().collect();
        writeln!(out, "{}", parts.join("; "))
    }
}

pub fn run(Args { threaded, depth }: Args) -> Result<Exit, Failure> {
    let json = threaded.questions.json;
    threaded.run(SMALL_PIECE, 1, |records, out| {
        let mut exit = Exit::Success;
        for record in records {
            match &record.clues {
                Ok(clues) => Graded::new(*clues, record.title(), depth).write(out, json)?,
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

    pub fn line(&self) -> String {
        let Some(difficulty) = self.difficulty else {
            return format!(
                "{}: only a puzzle with one solution has a rating",
                self.verdict.name()
            );
        };
        let technique = self.technique.map_or("nothing is left to do", Technique::name);
        format!("{difficulty}, {}: {technique}", difficulty.rating.level())
    }
}
