//! Many puzzles: the sieve finishes those that need no guess, and the rest are searched, one in each
//! lane. A lane that finishes takes the next puzzle at once.

use std::{iter, slice};

use super::{
    Answer, Verdict,
    kernel::{self, Bands, Scratch},
    lanes::{Lanes, WIDEST},
    sieve::Sieve,
    trail::Trail,
};
use crate::sudoku::Grid;

/// How many unfinished puzzles may wait for the search.
const MOST_WAITING: usize = 2048;

/// A puzzle's place in the input, and how far the sieve has brought it.
type Start = (usize, Bands<u32>);

#[inline(always)]
pub fn solve_all<V: Lanes>(grids: &[Grid]) -> Vec<Answer> {
    let (mut sieve, mut answers) = (Sieve::<V>::new(), Vec::with_capacity(grids.len()));
    let (mut places, mut unfinished) = (Vec::new(), Vec::new());
    for group in grids.chunks(Sieve::<V>::CAPACITY) {
        sieve.run(group);
        for index in 0..group.len() {
            if sieve.is_solved(index) {
                let answer = answers.push_mut(Answer { verdict: Verdict::Unique, solution: None });
                V::from_planes(&sieve.settled(index), answer.solution.insert(Grid::EMPTY));
            } else {
                places.push(answers.len());
                unfinished.push(sieve.settled(index));
                answers.push(Answer { verdict: Verdict::None, solution: None });
            }
        }
        if places.len() >= MOST_WAITING || answers.len() == grids.len() {
            let mut starts = Vec::with_capacity(places.len());
            for (places, some) in places.chunks(V::WIDTH).zip(unfinished.chunks(V::WIDTH)) {
                let board = Bands::<V>::of(some);
                for (lane, &place) in places.iter().enumerate() {
                    board.copy_lane(lane, &mut starts.push_mut((place, Bands::empty())).1);
                }
            }
            Search::<V>::new(grids, &starts, &mut answers).run();
            places.clear();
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
    /// Each lane's puzzle, by its place in the input.
    places: [usize; WIDEST],
    trails: [Trail<Bands<u32>>; WIDEST],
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
            places: [0; WIDEST],
            trails: Default::default(),
        }
    }

    /// A loop for each outcome of a round, as a branch on each lane's outcome is hard to predict.
    #[inline(always)]
    fn run(&mut self) {
        let mut scratch = Scratch::new();
        (0..V::WIDTH).for_each(|lane| self.take_next(lane));
        while self.busy != 0 {
            let findings = self.board.round(&mut scratch);
            let (dead, alive) = (self.busy & findings.dead, self.busy & !findings.dead);
            let solved = alive & !findings.open;
            let stuck = alive & findings.open & !findings.changed;
            if solved != 0 {
                let planes = self.board.planes();
                for lane in each(solved) {
                    self.record(lane, &planes);
                }
            }
            if stuck != 0 {
                let guesses = self.board.guesses(stuck);
                for lane in each(stuck) {
                    let alternative = self.trails[lane].alternatives.push_mut(Bands::empty());
                    self.board.guess(lane, &guesses, alternative);
                }
            }
            for lane in each(dead) {
                self.trails[lane].note_dead_end();
                self.go_back(lane);
            }
        }
    }

    #[inline(always)]
    fn record(&mut self, lane: usize, planes: &[[V; 3]; 4]) {
        let answer = &mut self.answers[self.places[lane]];
        if answer.solution.is_some() {
            answer.verdict = Verdict::Multiple;
            return self.take_next(lane);
        }
        answer.verdict = Verdict::Unique;
        kernel::write_solution(planes, lane, answer.solution.insert(Grid::EMPTY));
        self.trails[lane].note_solution();
        self.go_back(lane);
    }

    #[inline(always)]
    fn go_back(&mut self, lane: usize) {
        let (trail, place) = (&mut self.trails[lane], self.places[lane]);
        if trail.is_stalled() {
            self.answers[place] = super::solve_plainly(&self.grids[place]);
        } else if let Some(alternative) = trail.alternatives.last() {
            self.board.set_lane(lane, alternative);
            trail.alternatives.pop();
            return;
        } else if self.answers[place].solution.is_none() {
            self.answers[place] = Answer::of(&self.grids[place], &[]);
        }
        self.take_next(lane);
    }

    #[inline(always)]
    fn take_next(&mut self, lane: usize) {
        self.trails[lane].restart();
        match self.waiting.next() {
            Some((place, start)) => {
                self.board.set_lane(lane, start);
                self.places[lane] = *place;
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
