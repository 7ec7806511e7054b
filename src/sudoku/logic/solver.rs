//! Takes the easiest step, over and over, until the grid is full.

use std::sync::Arc;

use super::{
    Candidate, Level, Position, Rating, Step, Technique,
    board::Board,
    cells::{Capacity, Large, Small},
    chains,
    collector::Collector,
    geometry::Geometry,
    lookahead,
    order::{Finder, NESTED, Order, PLACING, State},
    premises,
};
use crate::sudoku::{
    AnyPuzzle, CompiledRules,
    engine::Verdict,
    verdict::{self, Answer},
};

/// Up to this rating a step is pointing, a pair or the like, which a chain would only repeat.
const HARDEST_BASIC: Rating = Rating(40);
const HARDEST_HIDDEN_SINGLE: Rating = Rating(15);

thread_local! {
    /// Each thread has its own, so that they don't contend for its count of references.
    static CLASSIC: Arc<Geometry<Small>> =
        Arc::new(Geometry::new(CompiledRules::of(&AnyPuzzle::default()).into()));
}

/// The steps from a position to a full grid, for a puzzle of any kind.
///
/// ```
/// use ninefold::sudoku::{classics, logic::{Solver, Technique}};
///
/// let mut solver = Solver::new(&classics::WIKIPEDIA.clues()).unwrap();
/// assert_eq!(solver.next().unwrap().technique, Technique::HiddenSingle);
/// assert!(solver.all(|step| step.technique != Technique::Trial));
/// assert!(!solver.position().digits().contains(&0));
/// ```
#[derive(Clone)]
pub struct Solver {
    puzzle: AnyPuzzle,
    /// Only a step by trial looks at it. With none, the steps end where logic does.
    solution: Option<Vec<u8>>,
    state: AnyState,
    manner: Manner,
}

#[derive(Clone)]
enum AnyState {
    Small(Box<State<Small>>),
    Large(Box<State<Large>>),
}

/// Evaluates an expression with the state of whichever capacity the solver has.
macro_rules! with_state {
    ($any:expr, |$state:ident| $body:expr) => {
        match $any {
            AnyState::Small($state) => $body,
            AnyState::Large($state) => $body,
        }
    };
}

/// How a solver chooses its next step.
#[derive(Clone, Copy)]
struct Manner {
    order: Order,
    /// Harder techniques aren't tried.
    level: Level,
    is_deep: bool,
    /// The steps are only to be rated, so any will do and they need no `uses`.
    is_rating: bool,
    /// Looking ahead has found no digit, and won't until a slow finder has taken a step.
    is_stalled: bool,
}

impl Solver {
    /// `None` if the puzzle has no solution. Finding that out can take minutes for a hard variant.
    pub fn new(puzzle: impl Into<AnyPuzzle>) -> Option<Self> {
        let puzzle = puzzle.into();
        Self::after(&puzzle, verdict::solve(&puzzle))
    }

    /// The same, for a puzzle whose verdict is known.
    pub fn after(puzzle: &AnyPuzzle, answer: Answer) -> Option<Self> {
        Some(Self::at(puzzle, Some(answer.values?), answer.verdict == Verdict::Unique))
    }

    /// A solver for a puzzle that is known to have one solution, which stops where it would have to
    /// turn to trial and error. It takes the first of the easiest steps, whether or not that leads
    /// anywhere, and leaves out their `uses`. That is quicker, and comes to the same rating.
    pub fn for_rating(puzzle: &AnyPuzzle, is_deep: bool) -> Self {
        let mut solver = Self::at(puzzle, None, true);
        (solver.manner.is_rating, solver.manner.is_deep) = (true, is_deep);
        solver
    }

    /// The same, with only the techniques of a level. It never supposes that there is one solution,
    /// so if it fills the grid, there is.
    pub(crate) fn up_to(puzzle: &AnyPuzzle, level: Level) -> Self {
        let mut solver = Self::at(puzzle, None, false);
        (solver.manner.is_rating, solver.manner.level) = (true, level);
        solver
    }

    fn at(puzzle: &AnyPuzzle, solution: Option<Vec<u8>>, is_unique: bool) -> Self {
        fn state<C: Capacity>(
            geometry: Arc<Geometry<C>>,
            clues: &[u8],
            is_unique: bool,
        ) -> Box<State<C>> {
            Box::new(State { board: Board::new(geometry, clues), is_unique, hardest: Rating(0) })
        }
        let (clues, rules) = (puzzle.clues(), || Arc::new(CompiledRules::of(puzzle)));
        let state = match puzzle {
            AnyPuzzle::Classic(_) => {
                AnyState::Small(state(CLASSIC.with(Arc::clone), &clues, is_unique))
            }
            _ if puzzle.side() <= Small::SIDE => {
                AnyState::Small(state(Geometry::new(rules()).into(), &clues, is_unique))
            }
            _ => AnyState::Large(state(Geometry::new(rules()).into(), &clues, is_unique)),
        };
        let manner = Manner {
            order: Order::Scale,
            level: Level::Extreme,
            is_deep: false,
            is_rating: false,
            is_stalled: false,
        };
        Self { puzzle: puzzle.clone(), solution, state, manner }
    }

    /// Goes on from a later position of the same puzzle. `solution` must fit that position.
    pub(super) fn from_position(
        puzzle: &AnyPuzzle,
        position: &Position,
        solution: Option<Vec<u8>>,
        is_unique: bool,
    ) -> Self {
        let mut solver =
            Self::at(&puzzle.with_clues(position.digits().into()), solution, is_unique);
        with_state!(&mut solver.state, |state| state.board.narrow_to(position));
        solver.familiar()
    }

    pub fn position(&self) -> Position {
        with_state!(&self.state, |state| state.board.position())
    }

    pub(super) fn candidate_count(&self) -> usize {
        with_state!(&self.state, |state| state.board.candidate_count())
    }

    fn is_unique(&self) -> bool {
        with_state!(&self.state, |state| state.is_unique)
    }

    /// Tries the techniques that people learn before any general chain. The steps then say nothing
    /// of the puzzle's rating.
    #[must_use]
    pub fn familiar(mut self) -> Self {
        self.manner.order = Order::Familiar;
        self
    }

    /// Goes on into nested chains where it would otherwise turn to trial and error. That can take
    /// seconds.
    #[must_use]
    pub fn deep(mut self) -> Self {
        self.manner.is_deep = true;
        self
    }

    /// The first position and step that show `technique`. If `in_turn` is false, the step need not
    /// be the easiest one available, as long as no basic one is.
    pub fn example(mut self, technique: Technique, in_turn: bool) -> Option<(Position, Step)> {
        if !technique.is_on_scale() {
            self = self.familiar();
        }
        self.manner.is_deep |= technique.is_nested();
        loop {
            let before = self.clone();
            let step = self.next()?;
            let is_stuck = step.rating > HARDEST_BASIC
                || technique.is_direct() && step.rating > HARDEST_HIDDEN_SINGLE;
            let other = || (!in_turn && is_stuck).then(|| before.step_by_technique(technique))?;
            if let Some(found) =
                Some(step).filter(|step| step.technique == technique).or_else(other)
            {
                return Some((before.position(), found));
            }
        }
    }

    /// The first position from which a hint, knowing nothing of the steps before, is by `technique`.
    pub fn example_as_a_hint(mut self, technique: Technique) -> Option<(Position, Step)> {
        self = self.familiar();
        loop {
            with_state!(&mut self.state, |state| state.hardest = Rating(0));
            let (before, step) = (self.clone(), self.next()?);
            if step.technique == technique {
                return Some((before.position(), step));
            }
        }
    }

    /// A step by this technique, if it is the easiest that its finder has, whatever else is open.
    pub(super) fn step_by_technique(&self, technique: Technique) -> Option<Step> {
        with_state!(&self.state, |state| {
            let finders = self.manner.order.finders(Level::Extreme);
            let mut steps = finders.filter_map(|finder| easiest(finder, state));
            let step = steps.find(|step| step.technique == technique)?;
            Some(premises::complete(step, &state.board))
        })
    }

    /// Every step that is open, up to unbranched chains, the simplest first.
    pub(super) fn available(&self) -> Vec<Step> {
        with_state!(&self.state, |state| {
            let finders = self.manner.order.finders(Level::Expert);
            let mut steps =
                Collector::all(|out| finders.for_each(|finder| finder.find(state, out)));
            steps.sort_by_key(|step| step.rating);
            steps.into_iter().map(|step| premises::complete(step, &state.board)).collect()
        })
    }

    /// The chains that start by supposing this candidate, and end in a contradiction.
    pub(super) fn refutations(&self, candidate: Candidate) -> Vec<Step> {
        with_state!(&self.state, |state| {
            let steps = chains::refutations(&state.board, candidate).into_iter();
            steps.map(|step| premises::complete(step, &state.board)).collect()
        })
    }

    /// The step, with the candidate's elimination added, if the digit that it places rules that out.
    pub(super) fn ruling_out(
        &self,
        step: &Step,
        candidate @ Candidate { cell, digit }: Candidate,
    ) -> Option<Step> {
        with_state!(&self.state, |state| {
            let placed =
                step.place.iter().find(|&&placed| state.board.are_rivals(placed, candidate))?;
            let text = format!("{} That rules out {digit} in {cell}.", step.text);
            let mut step = Step { text, eliminate: vec![candidate], ..step.clone() };
            premises::add_groups(&state.board, placed.cell.into(), cell.into(), &mut step.uses);
            Some(step)
        })
    }

    fn trial(&self) -> Option<Step> {
        let (known, position) = (self.solution.as_ref()?, self.position());
        let empty = position.cells().zip(position.digits()).filter(|&(_, &digit)| digit == 0);
        let (cell, _) = empty.min_by_key(|&(cell, _)| position.candidates(cell).len())?;
        let board = self.puzzle.with_clues(position.digits().into());
        let fresh = verdict::solve_at_once(&board).and_then(|answer| answer.values);
        let digit = fresh.as_ref().unwrap_or(known)[position.size().index(cell)];
        let reason = match self.is_unique() {
            true => format!("No technique here finds a step. By trial and error, every other digit in {cell} leads to a dead end"),
            false => "There are several solutions, so no logic can settle the rest. Trial and error finds one".into(),
        };
        let step =
            Step::placing(Technique::Trial, Rating::BEYOND, reason, Candidate { cell, digit });
        let pattern = position.candidates(cell).map(|digit| Candidate { cell, digit });
        Some(Step { cells: vec![cell], pattern: pattern.collect(), ..step })
    }
}

impl Manner {
    fn next_step<C: Capacity>(&mut self, state: &State<C>) -> Option<Step> {
        state.board.empty().first()?;
        let nested = NESTED.iter().copied().filter(|_| self.is_deep);
        let mut finders = self.order.finders(self.level).chain(nested);
        if self.is_rating {
            return finders.find_map(|finder| easiest(finder, state));
        }
        let mut step = None;
        if !state.board.constraints.is_empty() && !self.is_stalled {
            let placing = PLACING.iter().copied().filter(|_| self.order == Order::Familiar);
            let quick = finders.clone().take_while(|finder| !finder.is_slow());
            step = lookahead::first_step(state, &placing.chain(quick).collect::<Vec<_>>());
        }
        if step.is_none() {
            let (finder, found) =
                finders.find_map(|finder| Some((finder, easiest(finder, state)?)))?;
            step = Some(found);
            self.is_stalled = finder.is_quick();
        }
        step.map(|step| premises::complete(step, &state.board))
    }
}

fn easiest<C: Capacity>(finder: Finder, state: &State<C>) -> Option<Step> {
    Collector::easiest(|out| finder.find(state, out))
}

impl Iterator for Solver {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let found = with_state!(&self.state, |state| self.manner.next_step(state));
        let step = found.or_else(|| self.trial())?;
        self.manner.is_stalled &= step.place.is_empty();
        with_state!(&mut self.state, |state| {
            state.board.apply(&step);
            state.hardest = state.hardest.max(step.rating);
        });
        Some(step)
    }
}

/// Every step that is available in a position of a puzzle, up to unbranched chains and almost locked
/// sets, the simplest first. Only if the puzzle `is_unique` do any of them rely on that.
pub fn available(puzzle: &AnyPuzzle, is_unique: bool, position: &Position) -> Vec<Step> {
    Solver::from_position(puzzle, position, None, is_unique).available()
}
