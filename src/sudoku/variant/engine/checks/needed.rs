//! What follows when each of some digits needs a place among some cells.

use super::{Board, Conflict, Digits, Place, Sight};

/// More than such a set has cells.
const ROOM: usize = 32;

/// Fills in each digit that has one place.
#[inline]
pub fn place_lone_digits(
    board: &mut Board,
    places: &[Place],
    needed: Digits,
) -> Result<(), Conflict> {
    let (mut once, mut twice, mut filled) = (Digits::NONE, Digits::NONE, Digits::NONE);
    for &place in places {
        let digits = board[place];
        twice |= once & digits;
        once |= digits;
        filled |= digits.when(!digits.has_several());
    }
    if !once.covers(needed) {
        return Err(Conflict);
    }
    let lone = needed - twice - filled;
    if !lone.is_empty() {
        for &place in places {
            let own = board[place] & lone;
            if own.has_several() {
                return Err(Conflict);
            }
            board.keep(place, own | Digits::ANY.when(own.is_empty()));
        }
    }
    Ok(())
}

/// The digits that the current step has taken a place from, and left two or three.
#[inline]
pub fn newly_confined(board: &Board, places: &[Place]) -> Digits {
    let [mut once, mut twice, mut thrice, mut more, mut lost] = [Digits::NONE; 5];
    for &place in places {
        let digits = board[place];
        lost |= board.lost_in_step(place);
        more |= thrice & digits;
        thrice |= twice & digits;
        twice |= once & digits;
        once |= digits;
    }
    (twice & lost) - more
}

/// Strikes each digit out of the cells that see all of its places.
#[inline]
pub fn point(board: &mut Board, sight: &Sight, places: &[Place], needed: Digits) {
    for digit in needed {
        let (mut holders, mut count) = ([0; ROOM], 0);
        for &place in places {
            holders[count % ROOM] = place;
            count += usize::from(board[place].contains(digit));
        }
        if count > 0 {
            let holders = holders[..count.min(ROOM)].iter().copied();
            sight.visit_seeing(holders, |place| board.strike(place, Digits::only(digit)));
        }
    }
}
