//! A depth-first search that guesses where it has lately met conflicts. It restarts now and then,
//! so that its first guesses gain from what it has found out.

use std::mem;

use super::{
    board::{Board, CellId, Conflict},
    conflict_scores::ConflictScores,
    propagation::Propagation,
    relaxation::Relaxation,
    turn::Turn,
};
use crate::sudoku::{CellDigit, Digits};

/// The moves before the first restart. Each later interval is half as long again.
const FIRST_INTERVAL: u64 = 100;

pub struct Dfs {
    propagation: Propagation,
    board: Box<Board>,
    scores: ConflictScores,
    relaxation: Option<Relaxation>,
    /// For each cell, the digits to guess first. It may be empty.
    preferred: Vec<Digits>,
    /// The steps from the root to the current board.
    branch: Vec<Step>,
    /// The candidates before each current guess, laid end to end.
    saved: Vec<Digits>,
    /// The branches that restarts cut short. They say what needn't be searched again.
    nogoods: Vec<Vec<Step>>,
    /// Whether the board is a dead end, or a solution that has been reported.
    must_backtrack: bool,
    /// The moves between the last restart and the next, and how many of them have been made.
    interval: u64,
    moves_made: u64,
}

#[derive(Clone, Copy)]
struct Step {
    cell: CellId,
    digit: Digits,
    /// If false, the step eliminates the digit: it was a guess, and has been searched in full.
    is_guess: bool,
}

impl Dfs {
    pub fn new(
        propagation: Propagation,
        candidates: &[Digits],
        relaxation: Option<Relaxation>,
    ) -> Self {
        let mut dfs = Self {
            board: Board::new(candidates.len()),
            scores: ConflictScores::new(&propagation),
            propagation,
            relaxation,
            preferred: Vec::new(),
            branch: Vec::new(),
            saved: Vec::new(),
            nogoods: Vec::new(),
            must_backtrack: false,
            interval: FIRST_INTERVAL,
            moves_made: 0,
        };
        dfs.start_from(candidates);
        dfs
    }

    /// A copy with the same scores, which has yet to search.
    pub fn fresh_copy(&self) -> Self {
        Self {
            scores: self.scores.clone(),
            ..Self::new(self.propagation.clone(), self.root(), None)
        }
    }

    /// Starts a new search among these candidates. Only the scores are kept.
    pub fn start_from(&mut self, candidates: &[Digits]) {
        let limited = candidates.iter().zip(&self.propagation.limits);
        self.board.reset(limited.map(|(&own, &limit)| own & limit));
        self.must_backtrack = self.propagation.propagate(&mut self.board).is_err();
        (self.interval, self.moves_made) = (FIRST_INTERVAL, 0);
        self.branch.clear();
        self.saved.clear();
        self.nogoods.clear();
    }

    pub fn prefer(&mut self, digits: &[Digits]) {
        digits.clone_into(&mut self.preferred);
    }

    /// From now on, skips a candidate that another searcher has proved false.
    pub fn rule_out(&mut self, CellDigit { cell, digit }: CellDigit) {
        self.nogoods.push(vec![Step {
            cell: cell as CellId,
            digit: Digits::only(digit),
            is_guess: false,
        }]);
    }

    pub fn propagation(&self) -> &Propagation {
        &self.propagation
    }

    /// The candidates as they are before any guess.
    pub fn root(&self) -> &[Digits] {
        self.saved.get(..self.propagation.size.area()).unwrap_or(self.board.candidates())
    }

    pub fn take_turn(&mut self, moves: u32) -> Turn {
        for _ in 0..moves {
            self.moves_made += 1;
            if self.moves_made > self.interval && !self.must_backtrack && !self.saved.is_empty() {
                self.restart();
            }
            let step = if self.must_backtrack {
                let Some(step) = self.take_back_guess() else { return Turn::Exhausted };
                step
            } else if let Some(cell) = self.scores.best_cell(self.board.candidates()) {
                self.saved.extend_from_slice(self.board.candidates());
                self.relaxation.iter_mut().for_each(Relaxation::save);
                Step { cell, digit: self.digit_to_guess(cell), is_guess: true }
            } else {
                self.must_backtrack = true;
                let solution = self.board.candidates().iter().map(|digits| digits.lowest());
                return Turn::Found(solution.collect());
            };
            self.must_backtrack = self.take(step).is_err();
            if self.must_backtrack {
                let (before, after) = (self.board.before_step(), self.board.candidates());
                self.scores.record_conflict(step.cell, before, after);
            }
        }
        Turn::Unfinished
    }

    fn digit_to_guess(&self, cell: CellId) -> Digits {
        let preferred = self.preferred.get(usize::from(cell)).map(|&own| own & self.board[cell]);
        Digits::only(preferred.filter(|own| !own.is_empty()).unwrap_or(self.board[cell]).lowest())
    }

    /// Undoes the latest guess, and returns the step that eliminates its digit.
    fn take_back_guess(&mut self) -> Option<Step> {
        let at = self.branch.iter().rposition(|step| step.is_guess)?;
        let guess = self.branch[at];
        self.branch.truncate(at);
        self.backtrack_to(self.saved.len() / self.propagation.size.area() - 1);
        Some(Step { is_guess: false, ..guess })
    }

    /// Undoes all but the first `depth` guesses.
    fn backtrack_to(&mut self, depth: usize) {
        let area = self.propagation.size.area();
        self.board.restore(&self.saved[depth * area..][..area]);
        self.saved.truncate(depth * area);
        self.relaxation.iter_mut().for_each(|relaxation| relaxation.backtrack_to(depth));
    }

    fn take(&mut self, step: Step) -> Result<(), Conflict> {
        self.board.begin_step();
        self.branch.push(step);
        self.board
            .keep(step.cell, if step.is_guess { step.digit } else { Digits::ANY - step.digit });
        while self.board.has_changed() {
            self.propagation.propagate(&mut self.board)?;
            self.apply_nogoods();
            if let Some(relaxation) = self.relaxation.as_mut().filter(|_| !self.board.has_changed())
            {
                relaxation.run(&mut self.board)?;
            }
        }
        Ok(())
    }

    /// Repeats each elimination of an old branch, wherever the guesses above it hold again.
    fn apply_nogoods(&mut self) {
        for branch in &self.nogoods {
            for &Step { cell, digit, is_guess } in branch {
                if !is_guess {
                    self.board.eliminate(cell, digit);
                } else if self.board[cell] != digit {
                    break;
                }
            }
        }
    }

    fn restart(&mut self) {
        (self.interval, self.moves_made) = (self.interval + self.interval / 2, 0);
        self.nogoods.push(mem::take(&mut self.branch));
        self.backtrack_to(0);
    }
}
