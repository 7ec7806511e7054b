//! One lane's depth-first search: where to guess, and the way back.

use super::{
    kernel::{Bands, EACH_ROW, Findings, ROW, ROW_STRIDE},
    lanes::Lanes,
    pigeonhole,
};

/// After this many dead ends with no solution, and at each doubling, it looks for their cause.
const SUSPICION: usize = 64;
/// After this many, the guesses are going to the wrong place.
const PATIENCE: usize = 2048;

pub enum Event {
    Searching,
    /// The lane holds a solution. [`Descent::back`] goes on from it.
    Solved,
    Exhausted,
    /// The plain solver should take over.
    Stalled,
}

#[derive(Default)]
pub struct Descent {
    /// For each guess that stands, the board without it.
    alternatives: Vec<Bands<u32>>,
    failures: usize,
}

impl Descent {
    #[inline(always)]
    pub fn restart(&mut self) {
        self.alternatives.clear();
        self.failures = 0;
    }

    /// Acts on a round that left this lane dead, solved or unchanged.
    #[inline(always)]
    pub fn step<V: Lanes>(
        &mut self,
        board: &mut Bands<V>,
        lane: usize,
        findings: &Findings,
    ) -> Event {
        if findings.dead >> lane & 1 == 1 {
            self.failures += 1;
            if self.failures >= SUSPICION && self.failures.is_power_of_two() {
                while self.alternatives.pop_if(|board| pigeonhole::is_overfull(board)).is_some() {}
            }
            if self.failures > PATIENCE { Event::Stalled } else { self.back(board, lane) }
        } else if findings.open >> lane & 1 == 0 {
            self.failures = 0;
            Event::Solved
        } else {
            self.guess(board, lane);
            Event::Searching
        }
    }

    #[inline(always)]
    pub fn back<V: Lanes>(&mut self, board: &mut Bands<V>, lane: usize) -> Event {
        let Some(alternative) = self.alternatives.last() else { return Event::Exhausted };
        board.set_lane(lane, alternative);
        self.alternatives.pop();
        Event::Searching
    }

    #[inline(always)]
    fn guess<V: Lanes>(&mut self, board: &mut Bands<V>, lane: usize) {
        let alternative = self.alternatives.push_mut(board.lane(lane));
        let (band, cell) = choose(alternative);
        let holders: u32 =
            (0..9).map(|digit| u32::from(alternative.0[digit][band] & cell != 0) << digit).sum();
        let digit = holders.trailing_zeros() as usize;
        alternative.0[digit][band] &= !cell;
        // Alone in its row, the digit takes the cell from the others in the next round.
        let row = ROW << (cell.trailing_zeros() / ROW_STRIDE as u32 * ROW_STRIDE as u32);
        board.0[digit][band].words_mut()[lane] &= !row | cell;
    }
}

/// The band and bit of a cell with two candidates, or failing that three or any number: the one
/// with the most open peers.
#[inline(always)]
fn choose(board: &Bands<u32>) -> (usize, u32) {
    let [mut once, mut twice, mut thrice, mut more] = [[0_u32; 3]; 4];
    for words in &board.0 {
        for band in 0..3 {
            more[band] |= thrice[band] & words[band];
            thrice[band] |= twice[band] & words[band];
            twice[band] |= once[band] & words[band];
            once[band] |= words[band];
        }
    }
    let join = |[top, middle, bottom]: [u32; 3]| {
        u128::from(top) | u128::from(middle) << 32 | u128::from(bottom) << 64
    };
    let open = join(twice);
    let fewest = [open & !join(thrice), open & !join(more)].into_iter().find(|&cells| cells != 0);
    let (mut cells, mut best) = (fewest.unwrap_or(open), 0);
    while cells != 0 {
        let place = cells.trailing_zeros();
        best = best.max((PEERS[place as usize] & open).count_ones() << 8 | place);
        cells &= cells - 1;
    }
    ((best >> 5 & 3) as usize, 1 << (best & 31))
}

/// By a cell's place when the bands are 32 bits apart.
static PEERS: [u128; 128] = {
    let mut table = [0; 128];
    let mut cell = 0;
    while cell < 81 {
        let (band, row, column) = (cell / 27, cell / 9 % 3, cell % 9);
        let in_band = ROW << (row * ROW_STRIDE) | (7 * EACH_ROW) << (column / 3 * 3);
        let down = (EACH_ROW << column) as u128 * (1 | 1 << 32 | 1 << 64);
        table[band * 32 + row * ROW_STRIDE + column] = (in_band as u128) << (band * 32) | down;
        cell += 1;
    }
    table
};
