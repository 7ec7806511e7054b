//! One puzzle, with a digit in each lane.
//!
//! The rules work on all nine digits at once. Once a round the lanes are tallied, so that each
//! digit learns which cells the others can have.

use super::{
    backtrack::Backtracker,
    guess::{self, Tally},
    kernel::Bands,
    lanes::{Lanes, Planes, WIDEST},
    rules::{
        ALL_STACKS, CELLS, alone_in_row, band_rule, naked_singles, packed, rows_of, spaced,
        stack_rule,
    },
    scalar,
};
use crate::sudoku::Grid;

/// Few searches go deeper, so the list of boards seldom has to grow.
const USUAL_DEPTH: usize = 16;

/// Finds up to `limit` solutions. `GROUPS` vectors must have at least nine lanes in all.
#[inline(always)]
pub fn solutions<V: Lanes, const GROUPS: usize>(grid: &Grid, limit: usize) -> Vec<Grid> {
    let mut board = Board::<V, GROUPS>::of(grid);
    let (mut backtracker, mut found) = (Backtracker::default(), Vec::new());
    while found.len() < limit {
        match board.propagate() {
            State::Open => {
                if backtracker.alternatives.capacity() == 0 {
                    backtracker.alternatives.reserve(USUAL_DEPTH);
                }
                backtracker.alternatives.push(board.guess().saved());
                continue;
            }
            State::Solved => {
                board.write(found.push_mut(Grid::EMPTY));
                backtracker.note_solution();
            }
            State::Dead => backtracker.note_dead_end(),
        }
        if backtracker.is_stalled() {
            return scalar::solutions(grid, limit);
        }
        let Some(alternative) = backtracker.alternatives.pop() else { break };
        board = Board::restored(&alternative);
    }
    found
}

enum State {
    Open,
    Solved,
    Dead,
}

/// For each group of digits and each band, the cells that are open to the digit of each lane.
/// The lanes after the ninth are empty.
#[derive(Clone, Copy)]
struct Board<V, const GROUPS: usize>([[V; 3]; GROUPS]);

/// A word for each lane of all groups.
type ByDigit = [u32; WIDEST];

/// All ones in each lane whose digit has any of these bits, and zero in the others.
const fn digits_with(bits: usize) -> ByDigit {
    let mut words = [0; WIDEST];
    let mut lane = 0;
    while lane < 9 {
        words[lane] = if (lane + 1) & bits == 0 { 0 } else { !0 };
        lane += 1;
    }
    words
}

static ALL_DIGITS: ByDigit = digits_with(!0);
static DIGITS_BY_BIT: [ByDigit; 4] =
    [digits_with(1), digits_with(2), digits_with(4), digits_with(8)];
static EACH_DIGIT: [ByDigit; 9] = {
    let mut lanes = [[0; WIDEST]; 9];
    let mut digit = 0;
    while digit < 9 {
        lanes[digit][digit] = !0;
        digit += 1;
    }
    lanes
};

/// Loads the words of one group of digits into a vector.
#[inline(always)]
fn vector<V: Lanes>(words: &ByDigit, group: usize) -> V {
    let mut vector = V::splat(0);
    vector.words_mut().copy_from_slice(&words[group * V::WIDTH..][..V::WIDTH]);
    vector
}

impl<V: Lanes, const GROUPS: usize> Board<V, GROUPS> {
    /// A clue's peers are left for the first round to clear.
    #[inline(always)]
    fn of(grid: &Grid) -> Self {
        let planes = V::to_planes(grid);
        let mut board = Self([[V::splat(0); 3]; GROUPS]);
        for (group, words) in board.0.iter_mut().enumerate() {
            for (band, word) in words.iter_mut().enumerate() {
                let (mut filled, mut differs) = (0, V::splat(0));
                for (plane, digits) in planes.iter().zip(&DIGITS_BY_BIT) {
                    filled |= plane[band];
                    differs = differs | V::splat(plane[band]) ^ vector(digits, group);
                }
                *word = spaced(vector::<V>(&ALL_DIGITS, group).without(differs & V::splat(filled)));
            }
        }
        board
    }

    #[inline(always)]
    fn write(&self, grid: &mut Grid) {
        let mut planes: Planes = [[0; 3]; 4];
        for (plane, digits) in planes.iter_mut().zip(&DIGITS_BY_BIT) {
            let mut holders = *self;
            for (group, words) in holders.0.iter_mut().enumerate() {
                for word in words {
                    *word = *word & vector(digits, group);
                }
            }
            for (band, word) in plane.iter_mut().enumerate() {
                *word = packed(holders.tally(band).once.words()[0]);
            }
        }
        V::from_planes(&planes, grid);
    }

    #[inline(always)]
    fn saved(&self) -> Saved {
        let mut saved = Saved([[0; WIDEST]; 3]);
        for (group, words) in self.0.iter().enumerate() {
            for (band, word) in saved.0.iter_mut().zip(words) {
                band[group * V::WIDTH..][..V::WIDTH].copy_from_slice(word.words());
            }
        }
        saved
    }

    #[inline(always)]
    fn restored(saved: &Saved) -> Self {
        let mut board = Self([[V::splat(0); 3]; GROUPS]);
        for (group, words) in board.0.iter_mut().enumerate() {
            for (band, word) in saved.0.iter().zip(words) {
                *word = vector(band, group);
            }
        }
        board
    }

    /// The tally of all digits, in every lane.
    #[inline(always)]
    fn tally(&self, band: usize) -> Tally<V> {
        let mut tally = Tally::of(self.0[0][band]);
        for words in &self.0[1..] {
            tally = tally.plus(Tally::of(words[band]));
        }
        across::<V, 8>(across::<V, 4>(across::<V, 2>(across::<V, 1>(tally))))
    }

    /// Applies the rules until they change nothing.
    #[inline(always)]
    fn propagate(&mut self) -> State {
        let zero = V::splat(0);
        loop {
            let before = *self;
            let (mut faults, mut open) = (zero, zero);
            for band in 0..3 {
                let Tally { once, twice, .. } = self.tally(band);
                faults = faults | once ^ V::splat(CELLS);
                open = open | twice;
                for words in &mut self.0 {
                    words[band] = naked_singles(words[band], twice);
                }
            }
            // A loop for each rule, since the compiler unrolls only short ones.
            for words in &mut self.0 {
                band_rule(words);
            }
            for (group, words) in self.0.iter_mut().enumerate() {
                let needed = V::splat(ALL_STACKS) & vector(&ALL_DIGITS, group);
                faults = faults | needed.without(stack_rule(words));
            }
            let mut placed = *self;
            for word in placed.0.as_flattened_mut() {
                *word = alone_in_row(*word);
            }
            let mut changes = zero;
            for band in 0..3 {
                let Tally { once: taken, twice: disputed, .. } = placed.tally(band);
                faults = faults | disputed;
                for group in 0..GROUPS {
                    let word = self.0[group][band].without(taken) | placed.0[group][band];
                    changes = changes | word ^ before.0[group][band];
                    self.0[group][band] = word;
                }
            }
            if faults.nonzero() != 0 {
                return State::Dead;
            }
            if changes.nonzero() == 0 {
                return if open.nonzero() == 0 { State::Solved } else { State::Open };
            }
        }
    }

    /// Guesses a cell's lowest digit, and returns the board without that digit there.
    #[inline(always)]
    fn guess(&mut self) -> Self {
        let cell = guess::choose([self.tally(0), self.tally(1), self.tally(2)], 1);
        let mut holders = 0;
        for (group, [top, middle, bottom]) in self.0.into_iter().enumerate() {
            let held = top & cell[0] | middle & cell[1] | bottom & cell[2];
            holders |= held.nonzero() << (group * V::WIDTH);
        }
        let mut alternative = *self;
        for group in 0..GROUPS {
            let digit: V = vector(&EACH_DIGIT[holders.trailing_zeros() as usize], group);
            for (band, cell) in cell.into_iter().enumerate() {
                let (word, guessed) = (self.0[group][band], cell & digit);
                alternative.0[group][band] = word.without(guessed);
                // Alone in its row, the digit takes the cell from the others in the next round.
                self.0[group][band] = word.without(rows_of(guessed)) | guessed;
            }
        }
        alternative
    }
}

/// Adds to each lane's tally that of the lane `STEP` away, if the vector is so wide.
#[inline(always)]
fn across<V: Lanes, const STEP: usize>(tally: Tally<V>) -> Tally<V> {
    if STEP >= V::WIDTH {
        return tally;
    }
    tally.plus(Tally {
        once: tally.once.exchange::<STEP>(),
        twice: tally.twice.exchange::<STEP>(),
        thrice: tally.thrice.exchange::<STEP>(),
        more: tally.more.exchange::<STEP>(),
    })
}

/// A board kept for backtracking. Plain words are quicker to allocate than aligned vectors.
#[derive(Clone, Copy)]
struct Saved([ByDigit; 3]);

impl From<Saved> for Bands<u32> {
    fn from(Saved(bands): Saved) -> Self {
        Self(std::array::from_fn(|digit| bands.map(|words| words[digit])))
    }
}
