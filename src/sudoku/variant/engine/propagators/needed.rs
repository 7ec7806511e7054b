//! Hidden singles and pointing, for any cells among which each of some digits must be placed.

use super::{Board, CellId, Conflict, Digits, Peers};

/// More than the cells of any house or cage.
const CAPACITY: usize = 32;

/// Fills in each digit that has one place.
#[inline(always)]
pub fn hidden_singles(board: &mut Board, cells: &[CellId], needed: Digits) -> Result<(), Conflict> {
    let (mut once, mut twice, mut filled) = (Digits::NONE, Digits::NONE, Digits::NONE);
    for &cell in cells {
        let digits = board[cell];
        twice |= once & digits;
        once |= digits;
        filled |= digits.when(!digits.has_several());
    }
    if !once.covers(needed) {
        return Err(Conflict);
    }
    let hidden = needed - twice - filled;
    if !hidden.is_empty() {
        for &cell in cells {
            let own = board[cell] & hidden;
            if own.has_several() {
                return Err(Conflict);
            }
            board.keep(cell, own | Digits::ANY.when(own.is_empty()));
        }
    }
    Ok(())
}

/// The digits that lost a place in the current step, and have two or three left.
#[inline(always)]
pub fn newly_confined(board: &Board, cells: &[CellId]) -> Digits {
    let [mut once, mut twice, mut thrice, mut more, mut lost] = [Digits::NONE; 5];
    for &cell in cells {
        let digits = board[cell];
        lost |= board.lost_in_step(cell);
        more |= thrice & digits;
        thrice |= twice & digits;
        twice |= once & digits;
        once |= digits;
    }
    (twice & lost) - more
}

/// Eliminates each digit from the cells that see all of its places.
#[inline]
pub fn pointing(board: &mut Board, peers: &Peers, cells: &[CellId], needed: Digits) {
    for digit in needed {
        let (mut holders, mut count) = ([0; CAPACITY], 0);
        for &cell in cells {
            holders[count % CAPACITY] = cell;
            count += usize::from(board[cell].contains(digit));
        }
        if count > 0 {
            let holders = holders[..count.min(CAPACITY)].iter().copied();
            peers.visit_seeing(holders, |cell| board.eliminate(cell, Digits::only(digit)));
        }
    }
}

/// Pointing from a few cells, for all digits at once. It lists each cell that sees two or more of
/// them, with a bit for each of them that it doesn't see.
#[derive(Clone)]
pub struct SharedPeers(Box<[(CellId, u8)]>);

impl SharedPeers {
    const MOST_CELLS: usize = 6;
    const SUBSETS: usize = 1 << Self::MOST_CELLS;

    /// `None` if there are too many cells.
    pub fn of(cells: &[CellId], peers: &Peers) -> Option<Self> {
        (cells.len() <= Self::MOST_CELLS).then(|| {
            let mut all = Vec::with_capacity(CAPACITY);
            peers.visit_seeing_two(cells, |peer| {
                let unseen = |bits: u8, &cell| bits << 1 | u8::from(!peers.sees(peer, cell));
                all.push((peer, cells.iter().rfold(0, unseen)));
            });
            all.retain(|(peer, _)| !cells.contains(peer));
            Self(all.into())
        })
    }

    /// A peer loses each needed digit that none of the cells out of its sight has as a candidate.
    #[inline(always)]
    pub fn point(&self, board: &mut Board, candidates: &[Digits], needed: Digits) {
        let mut lacked_by = [needed; Self::SUBSETS];
        for (place, &digits) in candidates.iter().take(Self::MOST_CELLS).enumerate() {
            for subset in 0..1 << place {
                lacked_by[subset + (1 << place)] = lacked_by[subset] - digits;
            }
        }
        let lost = |unseen: u8| lacked_by[usize::from(unseen) % Self::SUBSETS];
        let mut any = Digits::NONE;
        for &(peer, unseen) in &self.0 {
            any |= board[peer] & lost(unseen);
        }
        if !any.is_empty() {
            self.0.iter().for_each(|&(peer, unseen)| board.eliminate(peer, lost(unseen)));
        }
    }
}
