//! A recorded run, which gives the board at any move in bounded memory.

use serde::{Deserialize, Serialize};

use super::{
    AwaitedGuess, Choice, Counts, Domain, Move, MoveKind, Outcome, Placement, Search, dfs::Snapshot,
};

const MOST_CHECKPOINTS: usize = 8192;
/// A landmark is always within this many moves for each cell, since without a guess or a dead end a
/// search can only fill the board and then empty it.
const LANDMARK_REACH: u64 = 3;

/// Keeps a checkpoint every so many moves, and replays from the nearest.
///
/// When there are too many, every other one goes and the interval doubles.
pub struct Timeline<K: Domain> {
    start: Search<K>,
    head: Search<K>,
    writes: Writes,
    budget: u64,
    interval: u64,
    /// Entry `n` is the search after `n * interval` moves.
    checkpoints: Vec<Checkpoint<K>>,
}

/// How often each cell has been given a digit.
type Writes = Box<[u32]>;

struct Checkpoint<K: Domain> {
    snapshot: Snapshot<K>,
    writes: Writes,
    /// The range of depths from here up to the next checkpoint.
    depths: Depths<K>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Frame<K: Domain> {
    /// The search's digits, in the order that they were placed.
    pub trail: Vec<Placement<K>>,
    /// The moves up to here.
    pub counts: Counts<K>,
    /// The move that led here.
    pub last: Option<Move<K>>,
    /// What stops the search from going on from this board.
    pub dead_end: Option<K::DeadEnd>,
    /// The guess that a steered search is waiting for, if this is as far as it has got.
    pub awaited: Option<AwaitedGuess>,
    /// For each guess on the board, the digits that are still to be tried in its cell, in order.
    pub untried: Vec<Vec<u8>>,
    /// For each cell, how many digits it has been given after its first.
    pub rewrites: Vec<u32>,
    /// If the last move was a backtrack, the guess and then the digits that went with it.
    #[serde(default)]
    pub(crate) undone: Vec<Placement<K>>,
}

impl<K: Domain> Default for Frame<K> {
    fn default() -> Self {
        let (trail, counts, last, dead_end, awaited, untried, rewrites, undone) =
            Default::default();
        Self { trail, counts, last, dead_end, awaited, untried, rewrites, undone }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Depths<K: Domain> {
    pub low: K::Depth,
    pub high: K::Depth,
}

impl<K: Domain> Depths<K> {
    fn none() -> Self {
        Self { low: K::DEEPEST, high: K::Depth::default() }
    }

    #[inline]
    fn join(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }
}

/// A kind of moment to jump to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Landmark {
    /// The board just after a guess.
    Guess,
    /// A board on which a cell has no candidate, or a digit no place.
    DeadEnd,
    /// The board just after a guess was taken back.
    Backtrack,
}

impl<K: Domain> Timeline<K> {
    /// Starts to record a search of any kind of puzzle. The search must not have made a move.
    pub fn of(start: Search<K>, budget: u64) -> Self {
        let (head, writes) = (start.clone(), vec![0; K::cells(start.board())].into());
        let mut timeline =
            Self { start, head, writes, budget, interval: 1, checkpoints: Vec::new() };
        timeline.keep_checkpoint();
        timeline
    }

    /// The moves recorded so far.
    pub fn counts(&self) -> Counts<K> {
        self.head.counts()
    }

    pub(super) fn len(&self) -> u64 {
        self.counts().moves()
    }

    /// `None` while there is more to record.
    pub fn outcome(&self) -> Option<Outcome> {
        self.head.outcome(self.budget)
    }

    /// Records up to `moves` more moves.
    pub fn record(&mut self, moves: u64) {
        let goal = self.len().saturating_add(moves).min(self.budget);
        while self.len() < goal && self.outcome().is_none() {
            let latest = self.checkpoints.len() - 1;
            let next_checkpoint = self.checkpoints.len() as u64 * self.interval;
            let mut depths = self.checkpoints[latest].depths;
            self.head.watch_to(goal.min(next_checkpoint), |made| {
                tally(&mut self.writes, made);
                depths = depths.join(Depths { low: made.depth, high: made.depth });
            });
            self.checkpoints[latest].depths = depths;
            if self.len() == next_checkpoint {
                self.keep_checkpoint();
            }
        }
    }

    fn keep_checkpoint(&mut self) {
        let (snapshot, writes) = (self.head.snapshot(), self.writes.clone());
        self.checkpoints.push(Checkpoint { snapshot, writes, depths: Depths::none() });
        if self.checkpoints.len() > MOST_CHECKPOINTS {
            let mut drop_next = true;
            self.checkpoints.dedup_by(|later, kept| {
                let dropped = drop_next;
                drop_next = !drop_next;
                if dropped {
                    kept.depths = kept.depths.join(later.depths);
                }
                dropped
            });
            self.interval *= 2;
        }
    }

    /// The board after `at` moves, or after the last one recorded if that is sooner.
    pub fn frame(&self, at: u64) -> Frame<K> {
        let at = at.min(self.len());
        let checkpoint = self.checkpoint_before(at.saturating_sub(1));
        let (mut search, mut writes) =
            (self.start.resumed(&checkpoint.snapshot), checkpoint.writes.clone());
        search.watch_to(at.saturating_sub(1), |made| tally(&mut writes, made));
        let before: Vec<_> = K::trail(search.board()).collect();
        let last = if at > 0 { search.next() } else { None };
        last.inspect(|&made| tally(&mut writes, made));
        let trail: Vec<_> = K::trail(search.board()).collect();
        Frame {
            undone: before.get(trail.len()..).unwrap_or_default().to_vec(),
            trail,
            counts: search.counts(),
            last,
            dead_end: dead_end(&search),
            awaited: match search.next_choice() {
                Some(Choice::Wait(awaited)) => Some(awaited),
                _ => None,
            },
            untried: self.start.untried_in(&search),
            rewrites: writes.iter().map(|writes| writes.saturating_sub(1)).collect(),
        }
    }

    /// The depths in each of up to `columns` equal parts of the run, as far as move `until`.
    pub fn depths(&self, columns: usize, until: u64) -> Vec<Depths<K>> {
        let blocks = match until < self.len() {
            true => until / self.interval,
            false => self.len().div_ceil(self.interval),
        } as usize;
        let columns = columns.min(blocks);
        let column = |index: usize| {
            let within =
                &self.checkpoints[index * blocks / columns..(index + 1) * blocks / columns];
            within.iter().fold(Depths::none(), |depths, checkpoint| depths.join(checkpoint.depths))
        };
        (0..columns).map(column).collect()
    }

    /// The number of the nearest move with this landmark, after move `from` or before it.
    pub fn find(&self, landmark: Landmark, from: u64, forwards: bool) -> Option<u64> {
        let (from, reach) = (from.min(self.len()), LANDMARK_REACH * self.writes.len() as u64);
        let (after, until) = match forwards {
            true => (from, (from + reach).min(self.len())),
            false => (from.saturating_sub(reach), from.saturating_sub(1)),
        };
        let mut search = self.search_at(after);
        let mut found = (after + 1..=until).filter(|_| {
            let kind = search.next().map(Move::kind);
            match landmark {
                Landmark::Guess => kind == Some(MoveKind::Guess),
                Landmark::Backtrack => kind == Some(MoveKind::Backtrack),
                Landmark::DeadEnd => {
                    dead_end(&search).is_some_and(|dead_end| !K::is_all_tried(dead_end))
                }
            }
        });
        if forwards { found.next() } else { found.max() }
    }

    pub(super) fn search_at(&self, at: u64) -> Search<K> {
        let mut search = self.start.resumed(&self.checkpoint_before(at).snapshot);
        search.run_to(at);
        search
    }

    /// Takes `search` to just after the backtrack that removes its latest guess, skipping the
    /// checkpoints that stay deeper. Returns false if the guess is never removed.
    pub(super) fn skip_past_guess(&self, search: &mut Search<K>) -> bool {
        let depth = search.depth;
        let block = (search.counts().moves() / self.interval) as usize;
        let shallower =
            (block..).zip(&self.checkpoints[block..]).filter(|(_, c)| c.depths.low < depth);
        for (index, checkpoint) in shallower {
            if index > block {
                *search = self.start.resumed(&checkpoint.snapshot);
            }
            let block_end = self.len().min((index as u64 + 1) * self.interval);
            let left = (block_end - search.counts().moves()) as usize;
            if search.take(left).any(|made| made.depth < depth) {
                return true;
            }
        }
        false
    }

    fn checkpoint_before(&self, at: u64) -> &Checkpoint<K> {
        &self.checkpoints[(at / self.interval) as usize]
    }
}

#[inline(always)]
fn tally<K: Domain>(writes: &mut Writes, made: Move<K>) {
    writes[K::index(made.cell)] += u32::from(made.kind() != MoveKind::Backtrack);
}

fn dead_end<K: Domain>(search: &Search<K>) -> Option<K::DeadEnd> {
    match search.next_choice()? {
        Choice::Fail(dead_end) => Some(dead_end),
        Choice::Place(..) | Choice::Wait(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{
        classics,
        search::{Strategy, Timeline},
    };

    #[test]
    fn checkpoints_stay_bounded() {
        let puzzle = classics::ANTI_BACKTRACKING.clues().try_into().unwrap();
        let mut timeline = Timeline::new(&puzzle, Strategy::BACKTRACKING, 10_000_000);
        timeline.record(u64::MAX);
        assert_eq!(timeline.outcome(), Some(Outcome::OverBudget));
        assert_eq!(timeline.counts().moves(), 10_000_000);
        assert!(timeline.checkpoints.len() <= MOST_CHECKPOINTS);
    }
}
