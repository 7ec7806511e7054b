//! A plain solver: singles, and guesses where contradictions have been found.
//!
//! Guessing by fewest candidates alone can stall: if a contradiction hides in
//! one corner, every way to fill the rest of the grid is tried before it. So
//! each unit counts the contradictions it has seen, and guesses go there first.
//! The search starts again now and then, so that this also changes its first guesses.

use crate::sudoku::{Candidates, Cell, Cells, Digit, Grid, Puzzle, Unit};

/// The contradictions that end the first attempt. Each later one bears twice as many.
const FIRST_PATIENCE: u64 = 8;
/// So that dividing by a count of candidates keeps some of the fraction.
const TROUBLE_SCALE: u64 = 256;

pub fn solutions(grid: &Grid, limit: usize) -> Vec<Grid> {
    let Ok(puzzle) = Puzzle::try_from(*grid) else { return Vec::new() };
    let mut sheet = Worksheet { candidates: [Candidates::ALL; 81], open: Cells::ALL };
    for (cell, digit) in puzzle.digits() {
        sheet.place(cell, digit);
    }
    let mut explorer = Explorer {
        trouble: [1; 27],
        found: Vec::new(),
        limit,
        failures: 0,
        patience: FIRST_PATIENCE,
    };
    loop {
        explorer.explore(sheet);
        if explorer.failures <= explorer.patience {
            return explorer.found;
        }
        explorer = Explorer {
            found: Vec::new(),
            failures: 0,
            patience: explorer.patience * 2,
            ..explorer
        };
    }
}

#[derive(Clone, Copy)]
struct Worksheet {
    /// A placed cell keeps its digit as its only candidate.
    candidates: [Candidates; 81],
    open: Cells,
}

impl Worksheet {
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

struct Explorer {
    /// For each unit, one more than the contradictions found in it.
    trouble: [u64; 27],
    found: Vec<Grid>,
    limit: usize,
    /// Contradictions since the last solution, and how many of them end this attempt.
    failures: u64,
    patience: u64,
}

impl Explorer {
    fn explore(&mut self, mut sheet: Worksheet) {
        while self.found.len() < self.limit && self.failures <= self.patience {
            if let Err(unit) = sheet.propagate() {
                self.trouble[unit.index()] += 1;
                self.failures += 1;
                return;
            }
            let Some((cell, digit)) = self.choose(&sheet) else {
                self.failures = 0;
                self.found.push(Grid::from_fn(|cell| sheet.candidates[cell.index()].first()));
                return;
            };
            let mut guessed = sheet;
            guessed.place(cell, digit);
            self.explore(guessed);
            sheet.candidates[cell.index()] -= digit.into();
        }
    }

    /// The cell with the most trouble for its number of candidates, and the lowest of them.
    fn choose(&self, sheet: &Worksheet) -> Option<(Cell, Digit)> {
        let cell = sheet.open.max_by_key(|cell| {
            let trouble: u64 = cell.units().iter().map(|unit| self.trouble[unit.index()]).sum();
            trouble * TROUBLE_SCALE / sheet.candidates[cell.index()].len() as u64
        })?;
        Some((cell, sheet.candidates[cell.index()].first()?))
    }
}
