//! The solutions of a puzzle of any kind: how many there are, and which digits they have in a cell.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    AnyPuzzle, CellDigit, Digit, Digits, Grid, engine,
    variant::{Answer, Counter},
    words,
};

/// No more solutions than this are counted.
pub const COUNT_LIMIT: usize = 10_000;

/// What is known so far of a puzzle's solutions.
///
/// ```
/// use ninefold::sudoku::solutions::Solutions;
///
/// let solutions = Solutions::of(&"sudoku4:/thermo:r1c1r1c2r1c3".parse()?);
/// assert_eq!(solutions.count(), 48);
/// assert!(Iterator::eq(solutions.candidates()[0], [1, 2]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solutions {
    /// The digits of the solutions that have been counted, laid end to end.
    #[serde(with = "serde_bytes")]
    digits: Vec<u8>,
    has_found_all: bool,
    candidates: Vec<Digits>,
    undecided: Vec<Digits>,
}

impl Solutions {
    /// It takes as long as it needs. To set a limit, use a [`CountJob`].
    pub fn of(puzzle: &AnyPuzzle) -> Self {
        let mut job = CountJob::new(puzzle);
        job.run_until(|| false);
        job.known
    }

    /// What an answer shows without a count. That is everything, unless there are several.
    pub fn shown_by(puzzle: &AnyPuzzle, answer: &Answer) -> Self {
        let mut known = Self::among(vec![puzzle.size().digits(); puzzle.area()]);
        if answer.verdict != engine::Verdict::Multiple {
            answer.values.iter().for_each(|solution| known.add(solution));
            known.finish();
        }
        known
    }

    /// How many have been found, up to [`COUNT_LIMIT`].
    pub fn count(&self) -> usize {
        self.digits.len() / self.candidates.len()
    }

    /// Whether the count is exact, or has reached its limit.
    pub fn is_counted(&self) -> bool {
        self.has_found_all || self.count() == COUNT_LIMIT
    }

    /// Whether the count and the candidates are both final.
    pub fn is_complete(&self) -> bool {
        self.is_counted() && !self.has_undecided()
    }

    /// The digits of each solution that has been counted, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        self.digits.chunks_exact(self.candidates.len())
    }

    /// The true candidates: for each cell, the digits that some solution is known to have there.
    /// That includes the solutions beyond the limit of the count.
    pub fn candidates(&self) -> &[Digits] {
        &self.candidates
    }

    /// For each cell, the digits that have been neither found in a solution nor ruled out.
    pub fn undecided(&self) -> &[Digits] {
        &self.undecided
    }

    pub fn has_undecided(&self) -> bool {
        self.undecided.iter().any(|digits| !digits.is_empty())
    }

    /// For each cell, the digits that haven't been ruled out.
    pub fn possible(&self) -> impl Iterator<Item = Digits> {
        self.candidates.iter().zip(&self.undecided).map(|(&known, &undecided)| known | undecided)
    }

    /// The cells that are known to differ between solutions.
    pub fn differing(&self) -> impl Iterator<Item = usize> {
        (0..self.candidates.len()).filter(|&cell| self.candidates[cell].has_several())
    }
}

// How an engine adds to what is known.
impl Solutions {
    pub(super) fn among(undecided: Vec<Digits>) -> Self {
        let candidates = vec![Digits::NONE; undecided.len()];
        Self { digits: Vec::new(), has_found_all: false, candidates, undecided }
    }

    pub(super) fn add(&mut self, solution: &[u8]) {
        self.digits.extend_from_slice(solution);
        self.confirm(solution);
    }

    /// Takes a solution's digits as true candidates, without counting it.
    pub(super) fn confirm(&mut self, solution: &[u8]) {
        let cells = self.candidates.iter_mut().zip(&mut self.undecided);
        for ((known, undecided), &digit) in cells.zip(solution) {
            *known |= Digits::only(digit);
            *undecided -= *known;
        }
    }

    pub(super) fn rule_out(&mut self, CellDigit { cell, digit }: CellDigit) {
        self.undecided[cell] -= Digits::only(digit);
    }

    /// Says that every solution has been added.
    pub(super) fn finish(&mut self) {
        self.has_found_all = true;
        self.undecided.fill(Digits::NONE);
    }

    /// The classic engine takes a few milliseconds for all of it.
    fn of_classic(clues: &Grid) -> Self {
        let mut known = Self::among(vec![Digits::NONE; clues.to_numbers().len()]);
        engine::solutions(clues, COUNT_LIMIT).iter().for_each(|one| known.add(&one.to_numbers()));
        if known.count() < COUNT_LIMIT {
            known.finish();
            return known;
        }
        for cell in !clues.filled() {
            for digit in clues.candidates(cell).map(Digit::get) {
                if !known.candidates[cell.index()].contains(digit) {
                    let found = engine::solutions(&clues.with(cell, Digit::new(digit)), 1);
                    found.iter().for_each(|one| known.confirm(&one.to_numbers()));
                }
            }
        }
        known
    }
}

/// Such as "4 solutions, which differ in 6 cells".
impl fmt::Display for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Only a puzzle that is known to have several solutions is counted for long.
        match self.has_found_all {
            true => f.write_str(&words::count(self.count() as u64, "solution"))?,
            false => write!(f, "at least {} solutions", words::number(self.count().max(2) as u64))?,
        }
        let cells = self.differing().count();
        let is_exact = cells == self.possible().filter(|digits| digits.has_several()).count();
        match cells {
            0 => Ok(()),
            _ if is_exact => write!(f, ", which differ in {cells} cells"),
            _ => write!(f, ", which differ in at least {cells} cells"),
        }
    }
}

/// The count and the search for true candidates, which its caller can stop and start again.
pub struct CountJob {
    known: Solutions,
    /// A classic has none, as it is counted at once.
    counter: Option<Counter>,
}

impl CountJob {
    pub fn new(puzzle: &AnyPuzzle) -> Self {
        match puzzle {
            AnyPuzzle::Classic(clues) => {
                Self { known: Solutions::of_classic(clues), counter: None }
            }
            AnyPuzzle::Variant(variant) => {
                let (counter, known) = Counter::new(variant);
                Self { known, counter: Some(counter) }
            }
        }
    }

    /// Goes on until all is known, or `should_stop` says so. That is asked every few milliseconds.
    pub fn run_until(&mut self, mut should_stop: impl FnMut() -> bool) -> &Solutions {
        while let Some(counter) = self.counter.as_mut().filter(|_| !self.known.is_complete()) {
            counter.take_turn(&mut self.known);
            if should_stop() {
                break;
            }
        }
        &self.known
    }
}
