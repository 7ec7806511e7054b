//! The candidates of every cell, and the cells whose changes have yet to be passed on.

use std::ops::Index;

use crate::sudoku::variant::Digits;

/// A power of two above the largest grid's area, so that an index needs no test.
const ROOM: usize = 1024;

/// A cell, by its place in reading order.
pub type Place = u16;

/// Some cell has no candidate left, or some condition can't be met.
pub struct Conflict;

pub struct Board {
    candidates: [Digits; ROOM],
    /// As they were before the current step.
    before: [Digits; ROOM],
    area: usize,
    /// A stack, of which `waiting` entries are in use.
    changed: [Place; ROOM],
    waiting: usize,
    is_waiting: [bool; ROOM],
}

impl Board {
    /// Every cell starts as changed.
    pub fn new(candidates: &[Digits]) -> Box<Self> {
        let area = candidates.len();
        let mut board = Box::new(Self {
            candidates: [Digits::NONE; ROOM],
            before: [Digits::ANY; ROOM],
            area,
            changed: std::array::from_fn(|place| place as Place),
            waiting: area,
            is_waiting: [true; ROOM],
        });
        board.candidates[..area].copy_from_slice(candidates);
        board
    }

    pub fn candidates(&self) -> &[Digits] {
        &self.candidates[..self.area]
    }

    pub fn begin_step(&mut self) {
        self.before[..self.area].copy_from_slice(&self.candidates[..self.area]);
    }

    pub fn before_step(&self) -> &[Digits] {
        &self.before[..self.area]
    }

    #[inline(always)]
    pub fn lost_in_step(&self, place: Place) -> Digits {
        self.before[usize::from(place) % ROOM] - self[place]
    }

    /// Goes back to a board on which nothing was waiting.
    pub fn restore(&mut self, candidates: &[Digits]) {
        while self.next_changed().is_some() {}
        self.candidates[..self.area].copy_from_slice(candidates);
    }

    /// Strikes out all but these digits. A cell that is left with none is noticed when its change
    /// is passed on, so that this takes no branch.
    #[inline(always)]
    pub fn keep(&mut self, place: Place, digits: Digits) {
        let at = usize::from(place) % ROOM;
        let before = self.candidates[at];
        self.candidates[at] = before & digits;
        let is_news = !digits.covers(before) & !self.is_waiting[at];
        self.changed[self.waiting % ROOM] = place;
        self.waiting += usize::from(is_news);
        self.is_waiting[at] |= is_news;
    }

    #[inline(always)]
    pub fn strike(&mut self, place: Place, digits: Digits) {
        self.keep(place, Digits::ANY - digits);
    }

    /// The same for many cells, of which few have the digits.
    #[inline(always)]
    pub fn strike_all(&mut self, places: &[Place], digits: Digits) {
        for some in places.chunks(u64::BITS as usize) {
            let has_them =
                |bits: u64, &place: &Place| bits << 1 | u64::from(self[place].meets(digits));
            let mut holders = some.iter().rfold(0, has_them);
            while holders != 0 {
                self.strike(some[holders.trailing_zeros() as usize], digits);
                holders &= holders - 1;
            }
        }
    }

    #[inline(always)]
    pub fn next_changed(&mut self) -> Option<Place> {
        self.waiting = self.waiting.checked_sub(1)?;
        let place = self.changed[self.waiting % ROOM];
        self.is_waiting[usize::from(place) % ROOM] = false;
        Some(place)
    }

    /// Changes whenever one of these cells loses a candidate.
    #[inline(always)]
    pub fn tally(&self, places: &[Place]) -> u64 {
        places.iter().map(|&place| u64::from(self[place].0)).sum()
    }

    pub fn has_changed(&self) -> bool {
        self.waiting > 0
    }
}

impl Index<Place> for Board {
    type Output = Digits;

    #[inline(always)]
    fn index(&self, place: Place) -> &Digits {
        &self.candidates[usize::from(place) % ROOM]
    }
}
