//! A simple solver with no vectors. It places singles, and guesses by dom/wdeg.
//!
//! Guessing by fewest candidates alone can stall: if a contradiction hides in one corner, every way
//! to fill the rest of the grid is tried before it. So each unit counts its conflicts, and guesses
//! go there first. Restarts let the first guesses gain from those counts too.

use super::answer::{Answer, ENOUGH_FOR_A_VERDICT};
use crate::sudoku::{Candidates, Cell, Cells, Digit, Grid, Puzzle, Unit};

/// The number of conflicts before the first restart. It doubles at each restart.
const FIRST_RESTART: u64 = 8;
/// Scores are scaled up by this, so that integer division keeps some of the fraction.
const SCORE_SCALE: u64 = 256;

/// The answer of a slow, simple solver that shares no rules with the rest, to check them against.
pub fn solve_scalar(grid: &Grid) -> Answer {
    Answer::of(grid, &solutions(grid, ENOUGH_FOR_A_VERDICT))
}

pub fn solutions(grid: &Grid, limit: usize) -> Vec<Grid> {
    let Ok(puzzle) = Puzzle::try_from(*grid) else { return Vec::new() };
    let mut board = Board { candidates: [Candidates::ALL; 81], open: Cells::ALL };
    for (cell, digit) in puzzle.digits() {
        board.place(cell, digit);
    }
    let mut dfs = Dfs {
        weights: [1; 27],
        found: Vec::new(),
        limit,
        failures: 0,
        restart_after: FIRST_RESTART,
    };
    loop {
        dfs.search(board);
        if dfs.failures <= dfs.restart_after {
            return dfs.found;
        }
        dfs = Dfs { found: Vec::new(), failures: 0, restart_after: dfs.restart_after * 2, ..dfs };
    }
}

#[derive(Clone, Copy)]
struct Board {
    /// A placed cell keeps its digit as its only candidate.
    candidates: [Candidates; 81],
    open: Cells,
}

impl Board {
    fn place(&mut self, cell: Cell, digit: Digit) {
        self.candidates[cell.index()] = digit.into();
        self.open -= cell.into();
        for peer in cell.peers() & self.open {
            self.candidates[peer.index()] -= digit.into();
        }
    }

    /// Places singles until there are none, or names the unit that can't be completed.
    fn propagate(&mut self) -> Result<(), Unit> {
        loop {
            let open = self.open;
            for unit in Unit::all() {
                self.place_singles(unit)?;
            }
            if self.open == open {
                return Ok(());
            }
        }
    }

    fn place_singles(&mut self, unit: Unit) -> Result<(), Unit> {
        let (mut once, mut twice) = (Candidates::NONE, Candidates::NONE);
        for cell in unit.cells() {
            twice |= once & self.candidates[cell.index()];
            once |= self.candidates[cell.index()];
        }
        if once != Candidates::ALL {
            return Err(unit);
        }
        for cell in unit.cells() & self.open {
            let candidates = self.candidates[cell.index()];
            let only_here = candidates - twice;
            if candidates.len() <= 1 || !only_here.is_empty() {
                let forced = if only_here.is_empty() { candidates } else { only_here };
                self.place(cell, forced.single().ok_or(unit)?);
            }
        }
        Ok(())
    }
}

struct Dfs {
    /// For each unit, one more than the number of conflicts found in it.
    weights: [u64; 27],
    found: Vec<Grid>,
    limit: usize,
    /// The conflicts since the last solution, and how many of them cause a restart.
    failures: u64,
    restart_after: u64,
}

impl Dfs {
    fn search(&mut self, mut board: Board) {
        while self.found.len() < self.limit && self.failures <= self.restart_after {
            if let Err(unit) = board.propagate() {
                self.weights[unit.index()] += 1;
                self.failures += 1;
                return;
            }
            let Some((cell, digit)) = self.choose(&board) else {
                self.failures = 0;
                self.found.push(Grid::from_fn(|cell| board.candidates[cell.index()].first()));
                return;
            };
            let mut guessed = board;
            guessed.place(cell, digit);
            self.search(guessed);
            board.candidates[cell.index()] -= digit.into();
        }
    }

    /// The cell with the most weight for its number of candidates, and its lowest candidate.
    fn choose(&self, board: &Board) -> Option<(Cell, Digit)> {
        let cell = board.open.max_by_key(|cell| {
            let weights: u64 = cell.units().iter().map(|unit| self.weights[unit.index()]).sum();
            weights * SCORE_SCALE / board.candidates[cell.index()].len() as u64
        })?;
        Some((cell, board.candidates[cell.index()].first()?))
    }
}
