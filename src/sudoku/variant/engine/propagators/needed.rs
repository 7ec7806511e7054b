//! Hidden singles and pointing, for any cells among which each of some digits must be placed.

use super::{Board, CellId, Conflict, Digits, Peers};

/// More than the cells of any house or cage.
const CAPACITY: usize = 32;

/// Fills in each digit that has one place.
#[inline]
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
#[inline]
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
