//! Cells that all differ, and hold one of a list of sets: a cage, or a renban line.

use super::{Board, Conflict, Digits, Place, Sight, needed::point};

/// So many sets are tried side by side, which the compiler does with vectors.
const LANES: usize = 4;
/// More than any set has digits.
const ROOM: usize = 32;

type Lanes = [Digits; LANES];

pub struct OneOf {
    pub places: Box<[Place]>,
    /// The last is repeated to fill its lanes.
    sets: Vec<Lanes>,
}

impl OneOf {
    pub fn new(places: Box<[Place]>, sets: &[Digits]) -> Self {
        let padded = |some: &[Digits]| std::array::from_fn(|lane| some[lane.min(some.len() - 1)]);
        Self { places, sets: sets.chunks(LANES).map(padded).collect() }
    }

    pub fn sets(&self) -> Vec<Digits> {
        let mut sets = self.sets.concat();
        sets.dedup();
        sets
    }

    #[inline]
    pub fn run(&self, board: &mut Board, sight: &Sight) -> Result<(), Conflict> {
        let (mut kept, mut needed) = ([Digits::NONE; ROOM], [Digits::ANY; LANES]);
        for sets in &self.sets {
            // With a set, some cells are left one digit, and some digits one cell.
            let [mut taken, mut once, mut twice, mut fails] = [[Digits::NONE; LANES]; 4];
            for &place in &self.places {
                for lane in 0..LANES {
                    let own = board[place] & sets[lane];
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
            for (kept, &place) in kept.iter_mut().zip(&self.places) {
                for lane in 0..LANES {
                    let own = board[place] & alive[lane];
                    let lone = own - twice[lane];
                    let shared = own - taken[lane].when(own.has_several());
                    *kept |= lone | shared.when(lone.is_empty());
                }
            }
        }
        let needed = needed.into_iter().fold(Digits::ANY, |all, lane| all & lane);
        if needed == Digits::ANY {
            return Err(Conflict);
        }
        let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
        for (&place, kept) in self.places.iter().zip(kept) {
            board.keep(place, kept);
            twice |= once & kept;
            once |= kept;
        }
        point(board, sight, &self.places, needed & twice);
        Ok(())
    }
}
