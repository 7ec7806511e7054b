//! What can be found out about a puzzle of any kind. This is where an engine is chosen.
//!
//! ```
//! use ninefold::sudoku::{AnyPuzzle, analysis::Analysis, engine::Verdict};
//!
//! let puzzle: AnyPuzzle = "sudoku4:1.2..........3.1".parse()?;
//! let analysis = Analysis::of(&puzzle);
//! assert_eq!(analysis.answer.verdict, Verdict::Unique);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use serde::{Deserialize, Serialize};

pub use super::variant::Answer;
use super::{
    AnyPuzzle, Digit, Grid,
    engine::{self, Verdict},
    logic::{
        self, Candidate, Difficulty,
        question::{self, Question},
    },
    repair::{self, Diagnosis},
    search::view::Moment,
    variant,
};

/// A puzzle's verdict, and then its rating or what is wrong with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    pub answer: Answer,
    /// Only a puzzle that has one solution and [techniques](AnyPuzzle::has_techniques) is rated.
    pub difficulty: Option<Difficulty>,
    /// For a puzzle that lacks a single solution: its count of them, its suspects and its repairs.
    pub diagnosis: Option<Diagnosis>,
}

impl Analysis {
    /// It takes as long as it needs, which for a hard variant can be minutes.
    pub fn of(puzzle: &AnyPuzzle) -> Self {
        Self::after(puzzle, solve(puzzle), || false)
    }

    /// Goes on from an answer. The search for repairs ends early if `should_stop` says so.
    pub fn after(puzzle: &AnyPuzzle, answer: Answer, should_stop: impl FnMut() -> bool) -> Self {
        let is_unique = answer.verdict == Verdict::Unique;
        Self {
            difficulty: is_unique.then(|| rate(puzzle)).flatten(),
            diagnosis: (!is_unique)
                .then(|| repair::diagnose_until(puzzle, answer.clone(), should_stop)),
            answer,
        }
    }
}

/// The verdict alone.
impl From<Answer> for Analysis {
    fn from(answer: Answer) -> Self {
        Self { answer, difficulty: None, diagnosis: None }
    }
}

/// The search for a verdict, which its caller can stop and start again.
pub struct SolveJob(Engine);

enum Engine {
    Classic(Grid),
    Variant(Box<variant::Solver>),
}

impl SolveJob {
    pub fn new(puzzle: &AnyPuzzle) -> Self {
        Self(match puzzle {
            AnyPuzzle::Classic(grid) => Engine::Classic(*grid),
            AnyPuzzle::Variant(variant) => Engine::Variant(variant::Solver::new(variant).into()),
        })
    }

    /// `None` if `should_stop`, which is asked every few milliseconds, said so first.
    pub fn run_until(&mut self, should_stop: impl FnMut() -> bool) -> Option<Answer> {
        match &mut self.0 {
            Engine::Classic(grid) => Some(engine::solve(grid).into()),
            Engine::Variant(solver) => solver.run_until(should_stop),
        }
    }
}

/// The verdict, however long it takes. To set a limit, use a [`SolveJob`].
pub fn solve(puzzle: &AnyPuzzle) -> Answer {
    SolveJob::new(puzzle).run_until(|| false).expect("a job that is never stopped has an answer")
}

/// The verdict, if the puzzle is of a kind whose verdict takes only microseconds.
pub fn solve_at_once(puzzle: &AnyPuzzle) -> Option<Answer> {
    Some(engine::solve(&puzzle.classic()?).into())
}

/// `None` unless it has one solution, and [has techniques](AnyPuzzle::has_techniques).
pub fn rate(puzzle: &AnyPuzzle) -> Option<Difficulty> {
    logic::rate(&puzzle.classic()?)
}

/// The steps that a person would take, as an iterator. `None` unless it has a solution, and
/// [has techniques](AnyPuzzle::has_techniques).
pub fn steps(puzzle: &AnyPuzzle) -> Option<logic::Solver> {
    logic::Solver::new(&puzzle.classic()?)
}

/// What a player wants to know of their position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HintRequest {
    pub puzzle: AnyPuzzle,
    /// For each cell, the player's digit or 0.
    pub entries: Vec<u8>,
    /// The candidates that the player has already ruled out.
    pub eliminated: Vec<Candidate>,
    pub question: Question,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum HintReply {
    ByTechnique(question::Reply),
    /// Where there are no techniques: a move that one rule forces, if there is any.
    ForcedMove(Option<Box<Moment>>),
}

pub fn hint(HintRequest { puzzle, entries, eliminated, question }: &HintRequest) -> HintReply {
    match puzzle {
        AnyPuzzle::Classic(clues) => {
            let entries = Grid::from_fn(|cell| Digit::new(*entries.get(cell.index())?));
            HintReply::ByTechnique(question::answer(clues, &entries, eliminated, *question))
        }
        AnyPuzzle::Variant(_) => {
            let board = puzzle.with_clues(puzzle.clues_over(entries)).to_variant();
            HintReply::ForcedMove(variant::search::forced_move(&board).map(Box::new))
        }
    }
}
