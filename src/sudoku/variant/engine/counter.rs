//! Counts a puzzle's solutions, and finds its true candidates.
//!
//! If the solutions are few, listing them all shows the true candidates too. Otherwise each
//! candidate that no solution has had yet is probed: it is placed, and one solution is looked for.

use std::collections::HashSet;

use super::{searchers::Searchers, turn::Turn};
use crate::sudoku::{
    CellDigit, Digits,
    solutions::{COUNT_LIMIT, Solutions},
    variant::Puzzle,
};

/// The count takes this many turns alone, and then leaves one turn in `SHARE` to the probes.
const HEAD_START: u64 = 256;
const SHARE: u64 = 8;
/// A probe is put off after this many turns. In each later round it gets `MORE_TURNS` times more.
const FIRST_TURNS: u64 = 2;
const MORE_TURNS: u64 = 8;
/// A turn that finds a solution is short, so the caller is asked only after this many of them.
const SOLUTIONS_IN_A_TURN: usize = 64;

pub struct Counter {
    counting: Searchers,
    seen: HashSet<Vec<u8>>,
    turns: u64,
    prober: Option<Prober>,
}

struct Prober {
    searchers: Searchers,
    /// The candidate that is being probed, and the turns that it has left.
    probe: Option<(CellDigit, u64)>,
    /// The undecided candidates that this round has yet to probe, and the turns that each gets.
    waiting: Vec<CellDigit>,
    turns_each: u64,
}

impl Counter {
    /// Gives the counter, and what is known before any search.
    pub fn new(puzzle: &Puzzle) -> (Self, Solutions) {
        let counting = Searchers::new(puzzle);
        let known = Solutions::among(counting.dfs.root().to_vec());
        (Self { counting, seen: HashSet::new(), turns: 0, prober: None }, known)
    }

    /// Adds to what is known, for a few milliseconds at most.
    pub fn take_turn(&mut self, known: &mut Solutions) {
        self.turns += 1;
        let is_probes_turn = self.turns > HEAD_START && self.turns.is_multiple_of(SHARE);
        if known.is_counted() || is_probes_turn && known.has_undecided() {
            let prober = self.prober.get_or_insert_with(|| Prober::new(&self.counting));
            if let Some(false_one) = prober.take_turn(known) {
                known.rule_out(false_one);
                self.counting.dfs.rule_out(false_one);
            }
        } else {
            self.count(known);
        }
    }

    fn count(&mut self, known: &mut Solutions) {
        let most = COUNT_LIMIT.min(known.count() + SOLUTIONS_IN_A_TURN);
        while known.count() < most {
            match self.counting.take_turn() {
                Turn::Found(solution) if self.seen.contains(&solution) => {}
                Turn::Found(solution) => {
                    known.add(&solution);
                    self.seen.insert(solution);
                }
                Turn::Exhausted => return known.finish(),
                Turn::Unfinished => return,
            }
        }
    }
}

impl Prober {
    fn new(counting: &Searchers) -> Self {
        Self { searchers: counting.fresh_copy(), probe: None, waiting: Vec::new(), turns_each: 0 }
    }

    /// Returns a candidate if this turn has proved it false.
    fn take_turn(&mut self, known: &mut Solutions) -> Option<CellDigit> {
        let (candidate, turns) = self.probe.take().or_else(|| self.begin(known))?;
        match self.searchers.take_turn() {
            Turn::Exhausted => return Some(candidate),
            Turn::Found(solution) => known.confirm(&solution),
            Turn::Unfinished => self.probe = (turns > 1).then_some((candidate, turns - 1)),
        }
        None
    }

    fn begin(&mut self, known: &Solutions) -> Option<(CellDigit, u64)> {
        self.waiting.retain(|one| known.undecided()[one.cell].contains(one.digit));
        if self.waiting.is_empty() {
            self.waiting = CellDigit::all_of(known.undecided().iter().copied()).collect();
            self.turns_each = self.turns_each.saturating_mul(MORE_TURNS).max(FIRST_TURNS);
        }
        let candidate = self.waiting.pop()?;
        let mut root: Vec<Digits> = known.possible().collect();
        root[candidate.cell] = Digits::only(candidate.digit);
        self.searchers.start_from(&root);
        // A solution that has many undecided candidates saves as many probes.
        self.searchers.dfs.prefer(known.undecided());
        Some((candidate, self.turns_each))
    }
}
