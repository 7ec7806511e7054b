//! Has a puzzle of any kind no solution, one, or more? This is where an engine is chosen.

pub use super::variant::Answer;
use super::{AnyPuzzle, Grid, engine, variant};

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
