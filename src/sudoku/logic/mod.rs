//! Solving as a person does, by named techniques, and rating by the hardest one needed.
//!
//! The order of the techniques and their ratings are those of Sukaku Explainer 1.15.10. No technique
//! sees the solution. Only [`Technique::Trial`] asks the engine, and it says so.

mod aligned;
mod chains;
mod hint;
mod locked;
mod position;
mod rating;
mod singles;
mod step;
mod strong_links;
mod technique;
mod uniqueness;
mod wings;

use super::{
    Candidates, Grid,
    engine::{self, Verdict},
};
use chains::Strength;
pub use hint::{Hint, hint};
use locked::Kind;
pub use position::{Candidate, Position};
pub use rating::{Difficulty, Level, Rating};
pub use step::{Link, Step};
pub use technique::Technique;

type Finder = fn(&Solver) -> Option<Step>;

/// What is tried, in order. Each gives the easiest step of its kind.
const LADDER: [Finder; 31] = [
    |s| singles::hidden(&s.position),
    |s| locked::direct(&s.position, Kind::Pointing),
    |s| locked::direct(&s.position, Kind::Claiming),
    |s| locked::direct(&s.position, Kind::Hidden(2)),
    |s| singles::naked(&s.position),
    |s| locked::direct(&s.position, Kind::Hidden(3)),
    |s| locked::find(&s.position, Kind::Pointing),
    |s| locked::find(&s.position, Kind::Claiming),
    |s| locked::find(&s.position, Kind::Naked(2)),
    |s| locked::find(&s.position, Kind::Fish(2)),
    |s| locked::find(&s.position, Kind::Hidden(2)),
    |s| locked::find(&s.position, Kind::Naked(3)),
    |s| locked::find(&s.position, Kind::Fish(3)),
    |s| locked::find(&s.position, Kind::Hidden(3)),
    |s| strong_links::find(&s.position, 2),
    |s| wings::find(&s.position, 2),
    |s| s.is_unique.then(|| uniqueness::loops(&s.position))?,
    |s| locked::find(&s.position, Kind::Naked(4)),
    |s| locked::find(&s.position, Kind::Fish(4)),
    |s| locked::find(&s.position, Kind::Hidden(4)),
    |s| strong_links::find(&s.position, 3),
    |s| wings::find(&s.position, 3),
    |s| s.is_unique.then(|| uniqueness::grave(&s.position))?,
    |s| wings::find(&s.position, 4),
    |s| aligned::find(&s.position, 2),
    |s| chains::simple(&s.position),
    |s| aligned::find(&s.position, 3),
    |s| chains::forcing(&s.position, Strength::Nishio, s.hardest),
    |s| chains::forcing(&s.position, Strength::Static, s.hardest),
    |s| chains::forcing(&s.position, Strength::Dynamic, s.hardest),
    |s| chains::forcing(&s.position, Strength::Patterns, s.hardest),
];

/// The steps from a position to a full grid.
///
/// ```
/// use ninefold::sudoku::{classics, logic::{Solver, Technique}};
///
/// let mut solver = Solver::new(&classics::WIKIPEDIA.clues()).unwrap();
/// assert_eq!(solver.next().unwrap().technique, Technique::HiddenSingle);
/// assert!(solver.all(|step| step.technique != Technique::Trial));
/// assert!(solver.position().grid().is_full());
/// ```
#[derive(Clone)]
pub struct Solver {
    position: Position,
    /// Whether techniques that rely on there being one solution may be used.
    is_unique: bool,
    /// The hardest step so far. A forcing chain that is no harder is taken without looking further.
    hardest: Rating,
}

impl Solver {
    /// `None` if the clues have no solution.
    pub fn new(clues: &Grid) -> Option<Self> {
        let answer = engine::solve(clues);
        let is_unique = answer.verdict == Verdict::Unique;
        answer.solution.map(|_| Self {
            position: Position::of(clues),
            is_unique,
            hardest: Rating(0),
        })
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The first position and step that show `technique`. With `in_turn` off, easier steps may be
    /// open there too, though no hidden single.
    pub fn example(mut self, technique: Technique, in_turn: bool) -> Option<(Position, Step)> {
        loop {
            let before = self.clone();
            let step = self.next()?;
            let is_wanted = |step: &Step| step.technique == technique;
            let others =
                LADDER.iter().filter(|_| !in_turn && step.rating > singles::HIDDEN_IN_LINE);
            let mut others = others.filter_map(|find| find(&before));
            if let Some(found) =
                Some(step.clone()).filter(is_wanted).or_else(|| others.find(is_wanted))
            {
                return Some((before.position, found));
            }
        }
    }

    fn trial(&self) -> Option<Step> {
        let position = &self.position;
        let cell = position.empty().min_by_key(|&cell| position.candidates(cell).len())?;
        let solution = engine::solve(position.grid()).solution?;
        let reason = match self.is_unique {
            true => format!("No technique here finds a step. By trial and error, every other digit in {cell} leads to a dead end"),
            false => "There are several solutions, so no logic can settle the rest. Trial and error finds one".into(),
        };
        let step = Step::placing(
            Technique::Trial,
            Rating::BEYOND,
            reason,
            Candidate { cell, digit: solution[cell]? },
        );
        Some(step.showing(position, cell.into(), Candidates::ALL))
    }
}

impl Iterator for Solver {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.position.empty().first()?;
        let step = LADDER.iter().find_map(|find| find(self)).or_else(|| self.trial())?;
        self.position.apply(&step);
        self.hardest = self.hardest.max(step.rating);
        Some(step)
    }
}

/// Its hardest step. `None` unless the puzzle has one solution.
///
/// ```
/// use ninefold::sudoku::{Grid, classics, logic::{self, Level}};
///
/// let difficulty = logic::rate(&classics::WIKIPEDIA.clues()).unwrap();
/// assert_eq!(difficulty.rating.level(), Level::Easy);
/// assert_eq!(logic::rate(&Grid::EMPTY), None);
/// ```
pub fn rate(clues: &Grid) -> Option<Difficulty> {
    Solver::new(clues).filter(|solver| solver.is_unique).map(Difficulty::of)
}
