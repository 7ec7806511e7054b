//! Many puzzles at once. The bit-sliced pass finishes those that need no guess, and the rest are
//! searched, one in each lane. A lane that finishes takes the next puzzle at once.

use std::{iter, slice};

use super::{
    Answer, Verdict,
    backtrack::Backtracker,
    bit_sliced::BitSliced,
    kernel::{self, Bands, Scratch},
    lanes::{Lanes, WIDEST},
    scalar::solve_scalar,
};
use crate::sudoku::Grid;

/// How many unfinished puzzles may wait for the search.
const MOST_WAITING: usize = 2048;
/// Choosing where to guess costs as much for one lane as for all, so it waits until one lane in this
/// many is stuck.
const STUCK_ONE_IN: u32 = 4;

/// A puzzle's index in the input, and its board after the bit-sliced pass.
type Start = (usize, Bands<u32>);

#[inline(always)]
pub fn solve_all<V: Lanes>(grids: &[Grid]) -> Vec<Answer> {
    let (mut sliced, mut answers) = (BitSliced::<V>::new(), Vec::with_capacity(grids.len()));
    let (mut indexes, mut unfinished) = (Vec::new(), Vec::new());
    for group in grids.chunks(BitSliced::<V>::CAPACITY) {
        sliced.run(group);
        for index in 0..group.len() {
            if sliced.is_solved(index) {
                let answer = answers.push_mut(Answer { verdict: Verdict::Unique, solution: None });
                V::from_planes(&sliced.digits(index), answer.solution.insert(Grid::EMPTY));
            } else {
                indexes.push(answers.len());
                unfinished.push(sliced.digits(index));
                answers.push(Answer { verdict: Verdict::None, solution: None });
            }
        }
        if indexes.len() >= MOST_WAITING || answers.len() == grids.len() {
            let mut starts = Vec::with_capacity(indexes.len());
            for (indexes, some) in indexes.chunks(V::WIDTH).zip(unfinished.chunks(V::WIDTH)) {
                let board = Bands::<V>::of(some);
                for (lane, &index) in indexes.iter().enumerate() {
                    board.copy_lane(lane, &mut starts.push_mut((index, Bands::empty())).1);
                }
            }
            Search::<V>::new(grids, &starts, &mut answers).run();
            indexes.clear();
            unfinished.clear();
        }
    }
    answers
}

struct Search<'a, V> {
    grids: &'a [Grid],
    answers: &'a mut [Answer],
    waiting: slice::Iter<'a, Start>,
    board: Bands<V>,
    /// A bit for each lane that has a puzzle.
    busy: u32,
    /// The index in the input of each lane's puzzle.
    indexes: [usize; WIDEST],
    backtrackers: [Backtracker<Bands<u32>>; WIDEST],
}

impl<'a, V: Lanes> Search<'a, V> {
    #[inline(always)]
    fn new(grids: &'a [Grid], starts: &'a [Start], answers: &'a mut [Answer]) -> Self {
        Self {
            grids,
            answers,
            waiting: starts.iter(),
            board: Bands::empty(),
            busy: (1 << V::WIDTH) - 1,
            indexes: [0; WIDEST],
            backtrackers: Default::default(),
        }
    }

    /// Each outcome of a round has its own loop, as a branch for each lane is hard to predict.
    #[inline(always)]
    fn run(&mut self) {
        let mut scratch = Scratch::new();
        (0..V::WIDTH).for_each(|lane| self.take_next(lane));
        while self.busy != 0 {
            let result = self.board.round(&mut scratch);
            let (dead, alive) = (self.busy & result.dead, self.busy & !result.dead);
            let solved = alive & !result.open;
            let stuck = alive & result.open & !result.changed;
            if solved != 0 {
                let planes = self.board.planes();
                for lane in each(solved) {
                    self.record(lane, &planes);
                }
            }
            if stuck.count_ones() * STUCK_ONE_IN >= self.busy.count_ones() && stuck != 0 {
                let guesses = self.board.guesses(stuck);
                for lane in each(stuck) {
                    let alternative = self.backtrackers[lane].alternatives.push_mut(Bands::empty());
                    self.board.guess(lane, &guesses, alternative);
                }
            }
            for lane in each(dead) {
                self.backtrackers[lane].note_dead_end();
                self.backtrack(lane);
            }
        }
    }

    #[inline(always)]
    fn record(&mut self, lane: usize, planes: &[[V; 3]; 4]) {
        let answer = &mut self.answers[self.indexes[lane]];
        if answer.solution.is_some() {
            answer.verdict = Verdict::Multiple;
            return self.take_next(lane);
        }
        answer.verdict = Verdict::Unique;
        kernel::write_solution(planes, lane, answer.solution.insert(Grid::EMPTY));
        self.backtrackers[lane].note_solution();
        self.backtrack(lane);
    }

    #[inline(always)]
    fn backtrack(&mut self, lane: usize) {
        let (backtracker, index) = (&mut self.backtrackers[lane], self.indexes[lane]);
        if backtracker.is_stalled() {
            self.answers[index] = solve_scalar(&self.grids[index]);
        } else if let Some(alternative) = backtracker.alternatives.last() {
            self.board.set_lane(lane, alternative);
            backtracker.alternatives.pop();
            return;
        } else if self.answers[index].solution.is_none() {
            self.answers[index] = Answer::of(&self.grids[index], &[]);
        }
        self.take_next(lane);
    }

    #[inline(always)]
    fn take_next(&mut self, lane: usize) {
        self.backtrackers[lane].restart();
        match self.waiting.next() {
            Some((index, start)) => {
                self.board.set_lane(lane, start);
                self.indexes[lane] = *index;
            }
            None => self.busy ^= 1 << lane,
        }
    }
}

/// The lanes whose bits are set.
#[inline(always)]
fn each(mut lanes: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize % WIDEST)?;
        lanes &= lanes - 1;
        Some(lane)
    })
}
