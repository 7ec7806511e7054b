//! Cells that all differ, and hold one of a list of sets: a cage, or a renban line.

use super::{
    Board, CellId, Conflict, Digits, Peers,
    needed::{SharedPeers, pointing},
};

/// More than the digits of any set.
const CAPACITY: usize = 32;

#[derive(Clone)]
pub struct OneOf {
    pub cells: Box<[CellId]>,
    pub sets: Box<[Digits]>,
    shared_peers: Option<SharedPeers>,
}

impl OneOf {
    pub fn new(cells: Box<[CellId]>, sets: &[Digits], peers: &Peers) -> Self {
        Self { shared_peers: SharedPeers::of(&cells, peers), cells, sets: sets.into() }
    }

    /// The usual sizes are compiled apart, so that their loops are unrolled.
    #[inline]
    pub fn run(&self, board: &mut Board, peers: &Peers) -> Result<(), Conflict> {
        match self.cells.len() {
            2 => self.run_on::<2>(board, peers),
            3 => self.run_on::<3>(board, peers),
            4 => self.run_on::<4>(board, peers),
            5 => self.run_on::<5>(board, peers),
            _ => self.run_on::<CAPACITY>(board, peers),
        }
    }

    #[inline(never)]
    fn run_on<const N: usize>(&self, board: &mut Board, peers: &Peers) -> Result<(), Conflict> {
        let count = if N == CAPACITY { self.cells.len() } else { N };
        let (mut own, mut kept) = ([Digits::NONE; N], [Digits::NONE; N]);
        let (cells, own, kept) = (&self.cells[..count], &mut own[..count], &mut kept[..count]);
        let (mut offered, mut filled) = (Digits::NONE, Digits::NONE);
        for at in 0..count {
            own[at] = board[cells[at]];
            offered |= own[at];
            filled |= own[at].when(!own[at].has_several());
        }
        let mut needed = Digits::ANY;
        for some in self.sets.chunks(u32::BITS as usize) {
            let mut open = 0_u32;
            for &set in some.iter().rev() {
                open = open << 1 | u32::from(((set - offered) | (filled - set)).is_empty());
            }
            while open != 0 {
                let set = some[open.trailing_zeros() as usize];
                needed &= set | Digits::ANY.when(!fit(set, own, kept));
                open &= open - 1;
            }
        }
        if needed == Digits::ANY {
            return Err(Conflict);
        }
        let [mut once, mut twice, mut lost] = [Digits::NONE; 3];
        for at in 0..count {
            twice |= once & kept[at];
            once |= kept[at];
            lost |= own[at] - kept[at];
        }
        if !lost.is_empty() {
            (0..count).for_each(|at| board.keep(cells[at], kept[at]));
        }
        match &self.shared_peers {
            _ if !needed.intersects(twice) => {}
            Some(shared) => shared.point(board, kept, needed & twice),
            None => pointing(board, peers, cells, needed & twice),
        }
        Ok(())
    }
}

/// Returns whether cells with these candidates may hold the set, and if so adds to what each keeps.
/// A set leaves some cells only one digit, and some digits only one cell.
#[inline(always)]
fn fit(set: Digits, candidates: &[Digits], kept: &mut [Digits]) -> bool {
    let [mut taken, mut once, mut twice, mut faults] = [Digits::NONE; 4];
    for &own in candidates {
        let own = own & set;
        let single = own.when(!own.has_several());
        faults |= Digits::ANY.when(own.is_empty()) | (taken & single);
        taken |= single;
        twice |= once & own;
        once |= own;
    }
    let set = set.when(faults.is_empty());
    for at in 0..kept.len().min(candidates.len()) {
        let own = candidates[at] & set;
        let (hidden, shared) = (own - twice, own - taken.when(own.has_several()));
        kept[at] |= hidden | shared.when(hidden.is_empty());
    }
    faults.is_empty()
}
