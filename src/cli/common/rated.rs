//! The flags of a rating, and a rating as `rate`, `explain` and `generate` print it.

use serde::Serialize;

use super::{exit::Exit, solved::PuzzleFields, time_limit::TimeLimit};
use crate::sudoku::{
    AnyPuzzle,
    analysis::{Answer, SolveJob},
    engine::Verdict,
    logic::{Difficulty, Level, Rating, Ratings, Technique},
};

#[derive(Clone, Copy, clap::Args)]
pub struct Depth {
    /// Go on into nested chains, for an exact rating of the hardest puzzles. Each can take seconds
    #[arg(long)]
    pub deep: bool,
    #[command(flatten)]
    time_limit: TimeLimit,
}

impl Depth {
    /// Starts the clock for a puzzle, and gives a function that says whether its time is up.
    pub fn start(self, puzzle: &AnyPuzzle) -> impl FnMut() -> bool + use<> {
        let (is_timed, mut is_time_up) = (puzzle.variant().is_some(), self.time_limit.start());
        move || is_timed && is_time_up()
    }

    /// The verdict, unless the time ran out, and the ratings if there is one solution.
    pub fn rate(self, puzzle: &AnyPuzzle) -> (Option<Answer>, Option<Ratings>) {
        let mut is_time_up = self.start(puzzle);
        let answer = SolveJob::new(puzzle).run_until(&mut is_time_up);
        let is_unique = answer.as_ref().is_some_and(|answer| answer.verdict == Verdict::Unique);
        (answer, is_unique.then(|| Ratings::of_unique(puzzle, self.deep, is_time_up)))
    }
}

#[derive(Serialize)]
pub struct Rated<'a> {
    #[serde(flatten)]
    pub fields: PuzzleFields<'a>,
    verdict: &'static str,
    rating: Option<Rating>,
    level: Option<Level>,
    technique: Option<Technique>,
    lower_bound: bool,
    #[serde(skip)]
    difficulty: Option<Difficulty>,
    #[serde(skip)]
    is_out_of_time: bool,
}

impl<'a> Rated<'a> {
    /// With no verdict, the time ran out.
    pub fn new(
        puzzle: &'a AnyPuzzle,
        verdict: Option<Verdict>,
        difficulty: Option<Difficulty>,
    ) -> Self {
        Self {
            fields: PuzzleFields::new(puzzle),
            verdict: verdict.map_or("unknown", Verdict::name),
            rating: difficulty.map(|hardest| hardest.rating),
            level: difficulty.map(|hardest| hardest.rating.level()),
            technique: difficulty.and_then(|hardest| hardest.technique),
            lower_bound: difficulty.is_some_and(Difficulty::is_lower_bound),
            difficulty,
            is_out_of_time: verdict.is_none()
                || difficulty.is_some_and(|hardest| hardest.is_cut_short),
        }
    }

    pub fn exit(&self) -> Exit {
        if self.is_out_of_time { Exit::NotUnique } else { Exit::Success }
    }

    pub fn line(&self) -> String {
        let technique = self.technique.map_or("nothing is left to do", Technique::name);
        let out_of_time = "the time ran out, and --time-limit can give it more";
        match (self.difficulty, self.is_out_of_time) {
            (None, true) => format!("unknown: {out_of_time}"),
            (None, false) => {
                format!("{}: only a puzzle with one solution has a rating", self.verdict)
            }
            (Some(hardest), true) => {
                format!("{hardest}, {}: {out_of_time}", hardest.rating.level())
            }
            (Some(hardest), false) => format!("{hardest}, {}: {technique}", hardest.rating.level()),
        }
    }
}
