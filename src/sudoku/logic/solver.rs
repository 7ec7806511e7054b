//! Takes the easiest step, over and over, until the grid is full.

use super::{
    Candidate, Position, Rating, Step, Technique,
    collector::Collector,
    order::{NESTED, Order, State},
};
use crate::sudoku::{
    Candidates, Grid,
    engine::{self, Verdict},
};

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
    state: State,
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

    /// `None` unless the clues have exactly one solution.
    pub(super) fn if_unique(clues: &Grid) -> Option<Self> {
        Self::new(clues).filter(|solver| solver.state.is_unique)
    }

    pub(super) fn at(position: Position, is_unique: bool) -> Self {
        let state = State { position, is_unique, hardest: Rating(0) };
        Self { state, order: Order::Scale, is_deep: false }
    }

    pub fn position(&self) -> &Position {
        &self.state.position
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

    /// The first position and step that show `technique`. If `in_turn` is false, the step need not
    /// be the easiest one available, as long as no basic one is.
    pub fn example(mut self, technique: Technique, in_turn: bool) -> Option<(Position, Step)> {
        if !technique.is_on_scale() {
            self.order = Order::Familiar;
        }
        self.is_deep |= technique.is_nested();
        loop {
            let before = self.state.clone();
            let step = self.next()?;
            let is_wanted = |step: &Step| step.technique == technique;
            let is_stuck = step.rating > HARDEST_BASIC
                || technique.is_direct() && step.rating > HARDEST_HIDDEN_SINGLE;
            let others = self.order.finders().filter(|_| !in_turn && is_stuck);
            let mut others = others.filter_map(|find| Collector::easiest(|out| find(&before, out)));
            if let Some(found) =
                Some(step.clone()).filter(is_wanted).or_else(|| others.find(is_wanted))
            {
                return Some((before.position, found));
            }
        }
    }

    pub(super) fn available(&self) -> Vec<Step> {
        let mut steps = Collector::all(|out| {
            self.order.up_to_unbranched().for_each(|find| find(&self.state, out))
        });
        steps.sort_by_key(|step| step.rating);
        steps
    }

    fn trial(&self) -> Option<Step> {
        let position = &self.state.position;
        let cell = position.empty().min_by_key(|&cell| position.candidates(cell).len())?;
        let solution = engine::solve(position.grid()).solution?;
        let reason = match self.state.is_unique {
            true => format!("No technique here finds a step. By trial and error, every other digit in {cell} leads to a dead end"),
            false => "There are several solutions, so no logic can settle the rest. Trial and error finds one".into(),
        };
        let placed = Candidate { cell, digit: solution[cell]? };
        let step = Step::placing(Technique::Trial, Rating::BEYOND, reason, placed);
        Some(step.showing(position, cell.into(), Candidates::ALL))
    }
}

impl Iterator for Solver {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.state.position.empty().first()?;
        // With several solutions there may be nothing to find, and looking would take minutes.
        let nested = NESTED.iter().filter(|_| self.is_deep && self.state.is_unique);
        let mut finders = self.order.finders().chain(nested);
        let found = finders.find_map(|find| Collector::easiest(|out| find(&self.state, out)));
        let step = found.or_else(|| self.trial())?;
        self.state.position.apply(&step);
        self.state.hardest = self.state.hardest.max(step.rating);
        Some(step)
    }
}

/// Every step that is available in a position, up to unbranched chains and almost locked sets, the
/// simplest first. `clues` are the puzzle's own, and say whether uniqueness may be relied on.
pub fn available(clues: &Grid, position: &Position) -> Vec<Step> {
    let is_unique = engine::solve(clues).verdict == Verdict::Unique;
    Solver::at(position.clone(), is_unique).familiar().available()
}
