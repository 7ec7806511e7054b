//! Cells that all differ, and hold one of a list of sets: a cage, or a renban line.

use super::{Board, CellId, Conflict, Digits, Peers, needed::pointing};

/// This many sets are tried side by side, which the compiler does with vectors.
const LANES: usize = 4;
/// More than the digits of any set.
const CAPACITY: usize = 32;

type Lanes = [Digits; LANES];

pub struct OneOf {
    pub cells: Box<[CellId]>,
    /// The sets in groups of `LANES`. The last set is repeated to fill its group.
    sets: Vec<Lanes>,
}

impl OneOf {
    pub fn new(cells: Box<[CellId]>, sets: &[Digits]) -> Self {
        let padded = |some: &[Digits]| std::array::from_fn(|lane| some[lane.min(some.len() - 1)]);
        Self { cells, sets: sets.chunks(LANES).map(padded).collect() }
    }

    pub fn sets(&self) -> Vec<Digits> {
        let mut sets = self.sets.concat();
        sets.dedup();
        sets
    }

    #[inline]
    pub fn run(&self, board: &mut Board, peers: &Peers) -> Result<(), Conflict> {
        let (mut kept, mut needed) = ([Digits::NONE; CAPACITY], [Digits::ANY; LANES]);
        for sets in &self.sets {
            // Each set leaves some cells only one digit, and some digits only one cell.
            let [mut taken, mut once, mut twice, mut fails] = [[Digits::NONE; LANES]; 4];
            for &cell in &self.cells {
                for lane in 0..LANES {
                    let own = board[cell] & sets[lane];
                    let single = own.when(!own.has_several());
                    fails[lane] |= Digits::ANY.when(own.is_empty()) | (taken[lane] & single);
                    taken[lane] |= single;
                    twice[lane] |= once[lane] & own;
                    once[lane] |= own;
                }
            }
            let mut alive = [Digits::NONE; LANES];
            for lane in 0..LANES {
                let fits = (fails[lane] | (sets[lane] - once[lane])).is_empty();
                alive[lane] = sets[lane].when(fits);
                needed[lane] &= sets[lane] | Digits::ANY.when(!fits);
            }
            if alive == [Digits::NONE; LANES] {
                continue;
            }
            for (kept, &cell) in kept.iter_mut().zip(&self.cells) {
                for lane in 0..LANES {
                    let own = board[cell] & alive[lane];
                    let hidden = own - twice[lane];
                    let shared = own - taken[lane].when(own.has_several());
                    *kept |= hidden | shared.when(hidden.is_empty());
                }
            }
        }
        let needed = needed.into_iter().fold(Digits::ANY, |all, lane| all & lane);
        if needed == Digits::ANY {
            return Err(Conflict);
        }
        let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
        for (&cell, kept) in self.cells.iter().zip(kept) {
            board.keep(cell, kept);
            twice |= once & kept;
            once |= kept;
        }
        pointing(board, peers, &self.cells, needed & twice);
        Ok(())
    }
}
