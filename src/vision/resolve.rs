//! Turns the probabilities of each clue and each sum into one puzzle, with the solver's help.
//!
//! One solution is no proof of a right reading. So the solver only chooses between readings that the
//! picture allows, and every cell that it changes is reported.

use serde::{Deserialize, Serialize};

use super::{Cells, judge::Judge, layout::Cage, odds::Odds};
use crate::sudoku::{
    AnyPuzzle, Symmetry,
    engine::Verdict,
    variant::{Puzzle, Size, rules},
};

/// A reading is doubtful if it is less likely than this.
const SURE: f32 = 0.9;
/// A second reading is tried if it is at least this likely, relative to the first.
const LEAST_LIKELIHOOD: f32 = 0.001;
/// Limits on the work: the second readings that are tried, and how many at once.
const MOST_OPTIONS: usize = 20;
const MOST_CHANGES: usize = 3;
/// A corrected board must be this many times likelier than any other with one solution.
const WINNING_RATIO: f32 = 4.0;
/// Most published puzzles are symmetric, so a symmetric reading counts as this many times likelier.
const SYMMETRY_BONUS: f32 = 50.0;
/// People seldom write a wrong digit, so the right one counts as this many times likelier.
const RIGHT_ENTRY_BONUS: f32 = 100.0;
/// When no correction gives one solution, this many of the least sure readings are marked.
const SUSPECTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// Its regions may be of the wrong sizes, if they couldn't be read.
    pub puzzle: AnyPuzzle,
    /// For each cell, what a person has filled in, or 0.
    pub entries: Vec<u8>,
    /// The cells whose digits are in doubt, and those of a cage or a border that is.
    pub unsure_digits: Cells,
    pub unsure_rules: Cells,
    /// Those among them where the solver overruled the likeliest reading.
    pub corrected: Cells,
}

impl Board {
    /// The cells to check against the picture.
    pub fn unsure(&self) -> Cells {
        &self.unsure_digits | &self.unsure_rules
    }
}

/// Each cell's clue or 0, and then each cage's sum.
type Reading = Vec<u16>;

/// A second reading of one clue or sum.
#[derive(Clone, Copy)]
struct Change {
    place: usize,
    value: u16,
    /// Its probability divided by that of the first reading.
    likelihood: f32,
}

pub struct Evidence<'a> {
    /// The puzzle's size, regions and rules, without its clues and cages.
    pub frame: Puzzle,
    pub odds: &'a [Odds],
    pub cages: &'a [Cage],
}

impl Evidence<'_> {
    /// The puzzle as it was seen, with no correction.
    pub fn likeliest(&self) -> Puzzle {
        self.puzzle(&self.seen())
    }

    pub fn board(&self, judge: &Judge) -> Board {
        let (size, seen) = (self.frame.size, self.seen());
        let changes = self.changes(&seen);
        let places = 0..seen.len();
        let differences = |reading: &Reading| -> Vec<usize> {
            places.clone().filter(|&place| reading[place] != seen[place]).collect()
        };
        let is_doubtful = |&place: &usize| {
            self.odds_of(place, seen[place]) < SURE
                || self.cage_at(place).is_some_and(|cage| cage.is_doubtful)
        };
        let mut unsure: Vec<usize> = places.clone().filter(is_doubtful).collect();
        let reading = match &self.best_with_one_solution(&seen, &changes, judge)[..] {
            [best, rival] => {
                unsure.extend(differences(best).into_iter().chain(differences(rival)));
                if [best, rival].contains(&&seen) {
                    seen.clone()
                } else {
                    common_part(best, rival, &seen)
                }
            }
            [best] => best.clone(),
            _ => {
                unsure.extend(changes.iter().take(SUSPECTS).map(|change| change.place));
                seen.clone()
            }
        };
        let (puzzle, corrected) = (self.puzzle(&reading), differences(&reading));
        unsure.extend(&corrected);
        if self.cages.is_empty() {
            unsure.extend(outliers(size, &reading));
        }
        let cells =
            |places: Vec<usize>| places.into_iter().flat_map(|at| self.cells_of(at)).collect();
        let (digits, sums) = unsure.into_iter().partition(|&place| place < size.area());
        let answer = judge.answer(&puzzle).filter(|answer| answer.verdict == Verdict::Unique);
        let board = Board {
            puzzle: puzzle.into(),
            entries: vec![0; size.area()],
            unsure_digits: cells(digits),
            unsure_rules: cells(sums),
            corrected: cells(corrected),
        };
        with_entries(board, self.odds, answer.and_then(|answer| answer.values))
    }

    fn cage_at(&self, place: usize) -> Option<&Cage> {
        self.cages.get(place.checked_sub(self.odds.len())?)
    }

    fn cells_of(&self, place: usize) -> Vec<usize> {
        self.cage_at(place).map_or(vec![place], |cage| cage.cells.clone())
    }

    /// Each value that a clue or a sum may have, with its probability.
    fn options(&self, place: usize) -> Vec<(u16, f32)> {
        let of_clue = |value: u8| (value.into(), self.odds[place].of_clue(value));
        let clues = || (0..=self.frame.side() as u8).map(of_clue).collect();
        self.cage_at(place).map_or_else(clues, |cage| cage.sums.clone())
    }

    fn odds_of(&self, place: usize, value: u16) -> f32 {
        self.options(place).into_iter().find(|own| own.0 == value).map_or(0.0, |own| own.1)
    }

    fn seen(&self) -> Reading {
        // Doubt about which digit a clue is doesn't make it any less a clue.
        let is_clue =
            |place: usize| self.odds.get(place).is_some_and(|odds| odds.of_a_clue() > 0.5);
        let likeliest = |place| {
            let options =
                self.options(place).into_iter().filter(|own| own.0 != 0 || !is_clue(place));
            options.max_by(|a, b| a.1.total_cmp(&b.1))
        };
        let places = 0..self.odds.len() + self.cages.len();
        places.map(|place| likeliest(place).map_or(0, |(value, _)| value)).collect()
    }

    fn puzzle(&self, reading: &[u16]) -> Puzzle {
        let (mut puzzle, (clues, sums)) = (self.frame.clone(), reading.split_at(self.odds.len()));
        puzzle.clues = clues.iter().map(|&clue| clue as u8).collect();
        for (cage, &sum) in self.cages.iter().zip(sums) {
            let cells: Vec<_> = cage.cells.iter().map(|&cell| puzzle.size.cell(cell)).collect();
            puzzle.add(&rules::KILLER, &[sum], &cells);
        }
        puzzle
    }

    /// How far the sums fall short of the total of all the digits, if the cages fill the grid.
    fn shortfall(&self, reading: &[u16]) -> i32 {
        let size = self.frame.size;
        let is_full = self.cages.iter().map(|cage| cage.cells.len()).sum::<usize>() == size.area();
        let total: i32 = reading[size.area()..].iter().map(|&sum| i32::from(sum)).sum();
        if is_full { size.total() * size.side() as i32 - total } else { 0 }
    }

    /// The second readings, the likeliest first. A clue that is plainly printed is never dropped.
    fn changes(&self, seen: &Reading) -> Vec<Change> {
        let (mut changes, shortfall) = (Vec::new(), self.shortfall(seen));
        for (place, &first) in seen.iter().enumerate() {
            let of_first = self.odds_of(place, first);
            for (value, odds) in self.options(place) {
                let mends_the_total = self.cage_at(place).is_some()
                    && i32::from(value) - i32::from(first) == shortfall;
                let least = if mends_the_total { 2.0 * LEAST_LIKELIHOOD } else { 0.0 };
                if value != first && (value != 0 || of_first < SURE) {
                    changes.push(Change { place, value, likelihood: odds / of_first + least });
                }
            }
        }
        changes.sort_by(|a, b| b.likelihood.total_cmp(&a.likelihood));
        changes
    }

    /// The likeliest reading that has one solution, and the next if that is a close rival.
    fn best_with_one_solution(
        &self,
        seen: &Reading,
        changes: &[Change],
        judge: &Judge,
    ) -> Vec<Reading> {
        let plausible = changes.iter().take_while(|change| change.likelihood > LEAST_LIKELIHOOD);
        let mut readings = vec![(seen.clone(), 1.0, 0)];
        for &Change { place, value, likelihood } in plausible.take(MOST_OPTIONS) {
            for at in 0..readings.len() {
                let (ref reading, so_far, count) = readings[at];
                if count < MOST_CHANGES && reading[place] == seen[place] {
                    let mut changed = reading.clone();
                    changed[place] = value;
                    readings.push((changed, so_far * likelihood, count + 1));
                }
            }
        }
        readings.retain(|(reading, ..)| self.shortfall(reading) == 0);
        for (reading, likelihood, _) in &mut readings {
            if asymmetry(self.frame.size, reading).is_empty() {
                *likelihood *= SYMMETRY_BONUS;
            }
        }
        readings.sort_by(|a, b| b.1.total_cmp(&a.1));
        let is_unique = |reading: &Reading| judge.is_unique(&self.puzzle(reading));
        let mut readings = readings.into_iter();
        let Some((best, likelihood, _)) = readings.find(|own| is_unique(&own.0)) else {
            return Vec::new();
        };
        let close = readings.take_while(|own| likelihood < WINNING_RATIO * own.1).map(|own| own.0);
        [best].into_iter().chain(close.filter(is_unique).take(1)).collect()
    }
}

/// The changes that two rival repairs agree on.
fn common_part(one: &Reading, other: &Reading, seen: &Reading) -> Reading {
    (0..seen.len()).map(|at| if one[at] == other[at] { one[at] } else { seen[at] }).collect()
}

/// The cells that break the symmetry that the pattern of clues is nearest to.
fn asymmetry(size: Size, reading: &[u16]) -> Vec<usize> {
    let side = size.side();
    let breaking = |symmetry: Symmetry| -> Vec<usize> {
        let is_unlike_its_image = |&cell: &usize| {
            let (row, column) = symmetry.reflect(cell / side, cell % side, side);
            (reading[cell] == 0) != (reading[row * side + column] == 0)
        };
        (0..size.area()).filter(is_unlike_its_image).collect()
    };
    let symmetries = Symmetry::ALL.into_iter().filter(|&symmetry| symmetry != Symmetry::None);
    symmetries.map(breaking).min_by_key(Vec::len).unwrap_or_default()
}

/// The cells that spoil a nearly symmetric pattern, where a clue was likely missed or invented.
/// On a small grid, chance alone comes that near.
fn outliers(size: Size, reading: &[u16]) -> Vec<usize> {
    const MOST_OUTLIERS: usize = 4;
    let is_telling =
        |cells: &Vec<usize>| cells.len() <= MOST_OUTLIERS && size.side() >= Size::CLASSIC.side();
    Some(asymmetry(size, reading)).filter(is_telling).unwrap_or_default()
}

/// Entries never change the clues. One that is plainly wrong stays as it was written.
fn with_entries(mut board: Board, odds: &[Odds], solution: Option<Vec<u8>>) -> Board {
    let readings = 0..=board.puzzle.side() as u8;
    for (cell, odds) in odds.iter().enumerate().filter(|&(cell, _)| board.puzzle.clue(cell) == 0) {
        let right = solution.as_ref().map(|solution| solution[cell]).filter(|_| odds.has_digit());
        let seen = if odds.has_digit() { odds.likeliest_digit() } else { 0 };
        let weight =
            |entry: u8| odds.of(entry) * if Some(entry) == right { RIGHT_ENTRY_BONUS } else { 1.0 };
        let best = readings.clone().max_by(|&a, &b| weight(a).total_cmp(&weight(b))).unwrap_or(0);
        let is_sure = weight(best) >= SURE * readings.clone().map(weight).sum::<f32>();
        board.entries[cell] = best;
        if best != seen {
            board.corrected.insert(cell);
        }
        if best != seen || !is_sure {
            board.unsure_digits.insert(cell);
        }
    }
    // A single entry is as likely to be a clue that was taken for one.
    let entries: Vec<usize> = (0..odds.len()).filter(|&cell| board.entries[cell] != 0).collect();
    if let [only] = entries[..] {
        board.unsure_digits.insert(only);
    }
    board
}
