//! The `--deep` flag, and a rating as `rate`, `explain` and `generate` print it.

use serde::Serialize;

use crate::sudoku::{
    Grid,
    engine::{self, Verdict},
    logic::{self, Difficulty, Level, Rating, Technique},
};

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
