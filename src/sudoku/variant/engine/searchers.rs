//! The depth-first search and, on a hard puzzle, a second searcher that takes turns with it.

use std::sync::Arc;

use super::{dfs::Dfs, propagation::Propagation, second_searcher::SecondSearcher, turn::Turn};
use crate::sudoku::variant::{Digits, Puzzle, conditions::Condition};

/// How many moves the depth-first search makes in a turn.
const MOVES_IN_A_TURN: u32 = 200;
/// A puzzle whose conditions cost more than this gets fewer moves in a turn, as each takes longer.
const COST_FOR_A_FULL_TURN: usize = 250_000;
/// The second searcher joins in once this many turns have passed since the last solution.
const HEAD_START: u64 = 4;

/// Between them they find every solution, and each may find one that the other has found.
pub struct Searchers {
    pub conditions: Arc<[Condition]>,
    pub dfs: Dfs,
    /// `None` until it is needed, and then `Some(None)` if no second searcher suits the puzzle.
    second: Option<Option<SecondSearcher>>,
    moves_in_a_turn: u32,
    /// The turns since the depth-first search last found a solution.
    fruitless_turns: u64,
}

impl Searchers {
    pub fn new(puzzle: &Puzzle) -> Self {
        let conditions: Arc<[Condition]> = puzzle.conditions().into();
        let given = |&clue: &u8| if clue == 0 { Digits::ANY } else { Digits::only(clue) };
        let candidates: Vec<Digits> = puzzle.clues().iter().map(given).collect();
        let dfs = Dfs::new(Propagation::new(puzzle.size, &conditions), &candidates, None);
        let cost: usize = conditions.iter().map(Condition::cost).sum();
        let moves_in_a_turn = MOVES_IN_A_TURN.div_ceil(cost.div_ceil(COST_FOR_A_FULL_TURN) as u32);
        Self { conditions, dfs, second: None, moves_in_a_turn, fruitless_turns: 0 }
    }

    /// A copy that has learnt the same about where to guess, and has yet to search.
    pub fn fresh_copy(&self) -> Self {
        let (conditions, dfs) = (self.conditions.clone(), self.dfs.fresh_copy());
        Self { conditions, dfs, second: None, fruitless_turns: 0, ..*self }
    }

    /// Starts a new search, among these candidates.
    pub fn start_from(&mut self, candidates: &[Digits]) {
        self.dfs.start_from(candidates);
        (self.second, self.fruitless_turns) = (None, 0);
    }

    pub fn take_turn(&mut self) -> Turn {
        self.fruitless_turns += 1;
        if self.fruitless_turns > HEAD_START && self.fruitless_turns.is_multiple_of(2) {
            let set_up = || SecondSearcher::new(&self.conditions, &self.dfs);
            if let Some(second) = self.second.get_or_insert_with(set_up) {
                return second.take_turn();
            }
        }
        let turn = self.dfs.take_turn(self.moves_in_a_turn);
        if matches!(turn, Turn::Found(_)) {
            self.fruitless_turns = 0;
        }
        turn
    }
}
