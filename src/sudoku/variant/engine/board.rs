//! The candidates of every cell, and the cells whose changes have yet to be propagated.

use std::ops::Index;

use crate::sudoku::variant::Digits;

/// A power of two above the largest grid's area, so that `% CAPACITY` replaces a bounds check.
const CAPACITY: usize = 1024;

/// A cell's index in reading order.
pub type CellId = u16;

/// Some cell has no candidate left, or some condition can't be met.
pub struct Conflict;

pub struct Board {
    candidates: [Digits; CAPACITY],
    /// The candidates as they were before the current step.
    before: [Digits; CAPACITY],
    area: usize,
    /// A stack of the changed cells. Its first `pending` entries are in use.
    changed: [CellId; CAPACITY],
    pending: usize,
    is_pending: [bool; CAPACITY],
}

impl Board {
    pub fn new(area: usize) -> Box<Self> {
        Box::new(Self {
            candidates: [Digits::NONE; CAPACITY],
            before: [Digits::ANY; CAPACITY],
            area,
            changed: [0; CAPACITY],
            pending: 0,
            is_pending: [false; CAPACITY],
        })
    }

    /// Gives every cell new candidates, and so counts it as changed.
    pub fn reset(&mut self, candidates: impl Iterator<Item = Digits>) {
        for (cell, digits) in candidates.enumerate() {
            (self.candidates[cell], self.before[cell]) = (digits, Digits::ANY);
            (self.changed[cell], self.is_pending[cell]) = (cell as CellId, true);
        }
        self.pending = self.area;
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
    pub fn lost_in_step(&self, cell: CellId) -> Digits {
        self.before[usize::from(cell) % CAPACITY] - self[cell]
    }

    /// Returns to the candidates of a board that was fully propagated.
    pub fn restore(&mut self, candidates: &[Digits]) {
        while self.next_changed().is_some() {}
        self.candidates[..self.area].copy_from_slice(candidates);
    }

    /// Eliminates all but these digits. A cell that is left with none is noticed only when its
    /// change is propagated, so that this takes no branch.
    #[inline(always)]
    pub fn keep(&mut self, cell: CellId, digits: Digits) {
        let at = usize::from(cell) % CAPACITY;
        let before = self.candidates[at];
        self.candidates[at] = before & digits;
        let is_new = !digits.covers(before) & !self.is_pending[at];
        self.changed[self.pending % CAPACITY] = cell;
        self.pending += usize::from(is_new);
        self.is_pending[at] |= is_new;
    }

    #[inline(always)]
    pub fn eliminate(&mut self, cell: CellId, digits: Digits) {
        self.keep(cell, Digits::ANY - digits);
    }

    /// Eliminates digits from many cells. It is quickest if few of them have the digits.
    #[inline(always)]
    pub fn eliminate_all(&mut self, cells: &[CellId], digits: Digits) {
        for some in cells.chunks(u64::BITS as usize) {
            let has_them =
                |bits: u64, &cell: &CellId| bits << 1 | u64::from(self[cell].intersects(digits));
            let mut holders = some.iter().rfold(0, has_them);
            while holders != 0 {
                self.eliminate(some[holders.trailing_zeros() as usize], digits);
                holders &= holders - 1;
            }
        }
    }

    #[inline(always)]
    pub fn next_changed(&mut self) -> Option<CellId> {
        self.pending = self.pending.checked_sub(1)?;
        let cell = self.changed[self.pending % CAPACITY];
        self.is_pending[usize::from(cell) % CAPACITY] = false;
        Some(cell)
    }

    /// Changes whenever one of these cells loses a candidate.
    #[inline(always)]
    pub fn checksum(&self, cells: &[CellId]) -> u64 {
        cells.iter().map(|&cell| u64::from(self[cell].0)).sum()
    }

    pub fn has_changed(&self) -> bool {
        self.pending > 0
    }
}

impl Index<CellId> for Board {
    type Output = Digits;

    #[inline(always)]
    fn index(&self, cell: CellId) -> &Digits {
        &self.candidates[usize::from(cell) % CAPACITY]
    }
}
