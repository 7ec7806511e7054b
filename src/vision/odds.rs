//! What a cell is likely to hold, and how the networks' classes stand for a grid's values.

use std::array;

use super::LARGEST_SIDE;

/// The digits that the network for small grids knows.
pub const DIGITS: usize = 9;
/// Among the classes for large grids, where the number 0 is, and the letter A.
const ZERO: usize = 1;
const LETTER_A: usize = 18;
/// What is added to every probability, so that no reading is ruled out.
const TINY: f32 = 1e-6;

/// The probability of each thing that a cell may hold. Pencil marks count as empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub empty: f32,
    /// These two are indexed by the value, less one.
    pub clue: [f32; LARGEST_SIDE],
    pub entry: [f32; LARGEST_SIDE],
}

impl Odds {
    pub(super) const EMPTY: Self =
        Self { empty: 1.0, clue: [0.0; LARGEST_SIDE], entry: [0.0; LARGEST_SIDE] };

    pub(super) fn of_digits(classes: &[f32]) -> Self {
        let digits =
            |first: usize| array::from_fn(|at| if at < DIGITS { classes[first + at] } else { 0.0 });
        Self { empty: classes[0], clue: digits(1), entry: digits(1 + DIGITS) }
    }

    /// Reads every cell of a large grid, in whichever alphabet explains them best.
    pub(super) fn of_symbols(cells: &[Vec<f32>], side: usize) -> Vec<Self> {
        let numerals = |first: usize| ZERO + first..=ZERO + DIGITS;
        let alphabets: [Vec<usize>; 4] = [
            (ZERO + 1..).take(side).collect(),
            numerals(1).chain(LETTER_A..).take(side).collect(),
            numerals(0).chain(LETTER_A..).take(side).collect(),
            (LETTER_A..).take(side).collect(),
        ];
        let fit = |alphabet: &[usize]| -> f32 {
            let share = |cell: &Vec<f32>| alphabet.iter().map(|&at| cell[at]).sum::<f32>();
            cells.iter().map(|cell| (cell[0] + share(cell) + TINY).ln()).sum()
        };
        let best = alphabets.iter().rev().max_by(|a, b| fit(a).total_cmp(&fit(b)));
        let alphabet = best.expect("there are alphabets");
        let read = |cell: &Vec<f32>| {
            let clue = array::from_fn(|at| alphabet.get(at).map_or(0.0, |&class| cell[class]));
            Self { empty: cell[0], clue, ..Self::EMPTY }.within(side)
        };
        cells.iter().map(read).collect()
    }

    /// Without the values that a grid of this side lacks. Ink that is none of its values could be
    /// any of them.
    pub(super) fn within(mut self, side: usize) -> Self {
        self.clue[side..].fill(0.0);
        self.entry[side..].fill(0.0);
        let floor = TINY * (1.0 - self.empty);
        self.clue[..side].iter_mut().for_each(|one| *one += floor);
        let factor = (1.0 - self.empty) / (self.of_a_clue() + self.of_an_entry()).max(TINY * TINY);
        self.clue.iter_mut().chain(&mut self.entry).for_each(|one| *one *= factor);
        self
    }

    pub fn of_a_clue(&self) -> f32 {
        self.clue.iter().sum()
    }

    pub fn of_an_entry(&self) -> f32 {
        self.entry.iter().sum()
    }

    /// The probability that its clue is this value or, for 0, that it has no clue.
    pub fn of_clue(&self, value: u8) -> f32 {
        if value == 0 { 1.0 - self.of_a_clue() } else { self.clue[usize::from(value) - 1] }
    }

    /// The probability of a value, whether as a clue or as an entry. 0 is an empty cell.
    pub fn of(&self, value: u8) -> f32 {
        let place = usize::from(value).checked_sub(1);
        place.map_or(self.empty, |at| self.clue[at] + self.entry[at])
    }

    pub fn likeliest_digit(&self) -> u8 {
        (1..=LARGEST_SIDE as u8).max_by(|&a, &b| self.of(a).total_cmp(&self.of(b))).unwrap_or(1)
    }

    pub fn has_digit(&self) -> bool {
        self.empty < 0.5
    }

    /// Sets the probability that the cell's digit, if it has one, is a clue.
    pub(super) fn set_clue_share(&mut self, share: f32) {
        let either: [f32; LARGEST_SIDE] = array::from_fn(|at| self.clue[at] + self.entry[at]);
        (self.clue, self.entry) =
            (either.map(|one| one * share), either.map(|one| one * (1.0 - share)));
    }
}
