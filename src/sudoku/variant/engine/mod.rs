//! The verdict: has a puzzle no solution, one, or more?
//!
//! `network` turns the conditions into checks that strike out candidates, and `implied` adds sums
//! that follow from them. `descent` searches depth first with those. If that takes long, it takes
//! turns with a `partner`, and the first to finish wins. The partner is `learner`, which learns
//! clauses from its conflicts, or where there are sums a second descent that has `weights`.

mod blame;
mod board;
mod checks;
mod descent;
mod implied;
mod learner;
mod network;
mod partner;
mod sight;
mod weights;

use super::{Puzzle, conditions::Condition};
use crate::sudoku::engine::Verdict;
use descent::Descent;
use network::Network;
use partner::Partner;

/// A second solution shows that there are several.
const ENOUGH_FOR_A_VERDICT: usize = 2;
/// How many moves the descent makes in a turn.
const MOVES_IN_A_TURN: u32 = 200;
/// A puzzle whose conditions cost more than this gets fewer moves in a turn, as each takes longer.
const COST_FOR_A_FULL_TURN: usize = 250_000;
/// The turns that it has to itself, before the partner is set up.
const HEAD_START: u64 = 4;

/// A verdict, and a solution if there is any.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// It is a clash only if a row, a column or a region has the same clue twice.
    pub verdict: Verdict,
    /// The digits of a solution, in reading order.
    pub values: Option<Vec<u8>>,
}

/// Looks for a verdict in turns of a few milliseconds, so that its caller can stop it at any time.
///
/// ```
/// use ninefold::sudoku::{engine::Verdict, variant::Solver};
///
/// let puzzle = "sudoku4:1.2..........3.1".parse().unwrap();
/// let mut solver = Solver::new(&puzzle);
/// let answer = solver.run_until(|| false).unwrap();
/// assert_eq!(answer.verdict, Verdict::Unique);
/// assert_eq!(answer.values.unwrap()[..4], [1, 4, 2, 3]);
/// ```
pub struct Solver {
    descent: Descent,
    /// `None` until it is needed, and for a puzzle that none suits.
    partner: Option<Partner>,
    puzzle: Puzzle,
    conditions: Vec<Condition>,
    moves_in_a_turn: u32,
    turns: u64,
    solutions: Vec<Vec<u8>>,
    is_finished: bool,
}

/// How a turn ended.
enum Turn {
    Unfinished,
    Found(Vec<u8>),
    /// There is no solution but those that this searcher has found.
    Exhausted,
}

impl Solver {
    pub fn new(puzzle: &Puzzle) -> Self {
        let conditions = puzzle.conditions();
        let network = Network::new(puzzle.0.size, &conditions);
        let descent = Descent::new(network, puzzle.clues(), None);
        let cost: usize = conditions.iter().map(Condition::cost).sum();
        let moves_in_a_turn = MOVES_IN_A_TURN.div_ceil(cost.div_ceil(COST_FOR_A_FULL_TURN) as u32);
        Self {
            descent,
            partner: None,
            puzzle: puzzle.clone(),
            conditions,
            moves_in_a_turn,
            turns: 0,
            solutions: Vec::new(),
            is_finished: false,
        }
    }

    /// Goes on until there is a verdict, or until `should_stop` says so after a turn. A solver that
    /// was stopped can be run again.
    pub fn run_until(&mut self, mut should_stop: impl FnMut() -> bool) -> Option<Answer> {
        while !self.is_finished {
            match self.take_turn() {
                Turn::Unfinished if should_stop() => return None,
                Turn::Unfinished => {}
                Turn::Found(solution) if self.solutions.contains(&solution) => {}
                Turn::Found(solution) => {
                    self.solutions.push(solution);
                    self.is_finished = self.solutions.len() == ENOUGH_FOR_A_VERDICT;
                }
                Turn::Exhausted => self.is_finished = true,
            }
        }
        let verdict = match self.solutions.len() {
            0 if self.puzzle.has_clash(&self.conditions) => Verdict::Clash,
            0 => Verdict::None,
            1 => Verdict::Unique,
            _ => Verdict::Multiple,
        };
        Some(Answer { verdict, values: self.solutions.first().cloned() })
    }

    fn take_turn(&mut self) -> Turn {
        self.turns += 1;
        if self.turns == HEAD_START + 1 {
            self.partner = Partner::new(&self.puzzle, &self.conditions, &self.descent);
        }
        match &mut self.partner {
            Some(partner) if self.turns.is_multiple_of(2) => partner.take_turn(),
            _ => self.descent.take_turn(self.moves_in_a_turn),
        }
    }
}
