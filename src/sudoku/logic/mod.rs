//! Solving as a person does, by named techniques, and rating by the hardest one needed.
//!
//! The order of the techniques and their ratings are those of Sukaku Explainer 1.15.10. No technique
//! sees the solution. Only [`Technique::Trial`] asks the engine, and it says so.

mod aligned;
mod chains;
mod familiar;
mod finds;
mod hint;
mod ladder;
mod locked;
mod position;
#[doc(hidden)]
pub mod proof;
#[doc(hidden)]
pub mod question;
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
use finds::Finds;
pub use hint::{Hint, hint};
use ladder::Order;
pub use position::{Candidate, Position};
pub use rating::{Difficulty, Grades, Level, Rating, Sounding};
pub use step::{Link, Step};
pub use technique::Technique;

/// Up to this rating a step is pointing, a pair or the like, which a chain would only repeat.
const HARDEST_BASIC: Rating = Rating(40);
const HARDEST_HIDDEN_SINGLE: Rating = Rating(15);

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
    order: Order,
    is_deep: bool,
}

impl Solver {
    /// `None` if the clues have no solution.
    pub fn new(clues: &Grid) -> Option<Self> {
        let answer = engine::solve(clues);
        let is_unique = answer.verdict == Verdict::Unique;
        answer.solution.map(|_| Self::at(Position::of(clues), is_unique))
    }

    fn at(position: Position, is_unique: bool) -> Self {
        Self { position, is_unique, hardest: Rating(0), order: Order::Scale, is_deep: false }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Tries the techniques that people learn before any general chain. The steps then say nothing
    /// of the puzzle's rating.
    #[must_use]
    pub fn familiar(self) -> Self {
        Self { order: Order::Familiar, ..self }
    }

    /// Goes on into nested chains where it would otherwise turn to trial and error. That can take
    /// seconds.
    #[must_use]
    pub fn deep(self) -> Self {
        Self { is_deep: true, ..self }
    }

    /// The first position and step that show `technique`. With `in_turn` off, easier steps may be
    /// open there too, though none of the basic ones.
    pub fn example(mut self, technique: Technique, in_turn: bool) -> Option<(Position, Step)> {
        if !technique.is_on_scale() {
            self.order = Order::Familiar;
        }
        self.is_deep |= technique.is_nested();
        loop {
            let before = self.clone();
            let step = self.next()?;
            let is_wanted = |step: &Step| step.technique == technique;
            let is_stuck = step.rating > HARDEST_BASIC
                || technique.is_direct() && step.rating > HARDEST_HIDDEN_SINGLE;
            let others = self.order.finders().filter(|_| !in_turn && is_stuck);
            let mut others = others.filter_map(|find| Finds::easiest(|finds| find(&before, finds)));
            if let Some(found) =
                Some(step.clone()).filter(is_wanted).or_else(|| others.find(is_wanted))
            {
                return Some((before.position, found));
            }
        }
    }

    fn available(&self) -> Vec<Step> {
        let mut steps =
            Finds::all(|finds| self.order.up_to_unbranched().for_each(|find| find(self, finds)));
        steps.sort_by_key(|step| step.rating);
        steps
    }

    fn if_unique(&self, find: impl FnOnce(&Position)) {
        if self.is_unique {
            find(&self.position);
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
        // With several solutions there may be nothing to find, and looking would take minutes.
        let nested = ladder::NESTED.iter().filter(|_| self.is_deep && self.is_unique);
        let found = self
            .order
            .finders()
            .chain(nested)
            .find_map(|find| Finds::easiest(|finds| find(self, finds)));
        let step = found.or_else(|| self.trial())?;
        self.position.apply(&step);
        self.hardest = self.hardest.max(step.rating);
        Some(step)
    }
}

/// Every step that is open in a position, up to unbranched chains and almost locked sets, the
/// simplest first. `clues` are the puzzle's own, and say whether uniqueness may be relied on.
#[doc(hidden)]
pub fn available(clues: &Grid, position: &Position) -> Vec<Step> {
    let is_unique = engine::solve(clues).verdict == Verdict::Unique;
    Solver::at(position.clone(), is_unique).familiar().available()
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

/// Like [`rate`], but it goes on into nested chains where that gives a lower bound.
///
/// ```
/// use ninefold::sudoku::{classics, logic};
///
/// let clues = classics::AI_ESCARGOT.clues();
/// assert!(logic::rate(&clues).unwrap().is_lower_bound());
/// assert!(!logic::rate_deep(&clues).unwrap().is_lower_bound());
/// ```
pub fn rate_deep(clues: &Grid) -> Option<Difficulty> {
    Solver::new(clues).filter(|solver| solver.is_unique).map(Solver::deep).map(Difficulty::of)
}
