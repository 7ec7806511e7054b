//! Many puzzles: the sieve finishes those that need no guess, and the rest are searched, one in each
//! lane. A lane that finishes takes the next puzzle at once.

use super::{
    Answer, Verdict,
    descent::{Descent, Event},
    kernel::{self, Bands, Scratch},
    lanes::{Lanes, WIDEST},
    sieve::Sieve,
};
use crate::sudoku::Grid;

/// How many unfinished puzzles may wait for the search.
const MOST_WAITING: usize = 2048;

#[inline(always)]
pub fn solve_all<V: Lanes>(grids: &[Grid]) -> Vec<Answer> {
    let (mut sieve, mut answers) = (Sieve::<V>::new(), Vec::with_capacity(grids.len()));
    // The unfinished puzzles' places in the input, and how far each has come.
    let (mut places, mut starts) = (Vec::new(), Vec::new());
    for group in grids.chunks(Sieve::<V>::CAPACITY) {
        sieve.run(group);
        for index in 0..group.len() {
            if sieve.is_solved(index) {
                let answer = answers.push_mut(Answer { verdict: Verdict::Unique, solution: None });
                sieve.write(index, answer.solution.insert(Grid::EMPTY));
            } else {
                places.push(answers.len());
                sieve.write(index, starts.push_mut(Grid::EMPTY));
                answers.push(Answer { verdict: Verdict::None, solution: None });
            }
        }
        if places.len() >= MOST_WAITING || answers.len() == grids.len() {
            let mut waiting = Vec::with_capacity(places.len());
            for (places, starts) in places.chunks(V::WIDTH).zip(starts.chunks(V::WIDTH)) {
                let board = Bands::<V>::of_grids(starts);
                waiting.extend(
                    places.iter().enumerate().map(|(lane, &place)| (place, board.lane(lane))),
                );
            }
            search::<V>(grids, &waiting, &mut answers);
            places.clear();
            starts.clear();
        }
    }
    answers
}

#[inline(always)]
fn search<V: Lanes>(grids: &[Grid], waiting: &[(usize, Bands<u32>)], answers: &mut [Answer]) {
    let (mut board, mut scratch) = (Bands([[V::splat(0); 3]; 9]), Scratch::new());
    let (mut descents, mut places) = (<[Descent; WIDEST]>::default(), [0; WIDEST]);
    let (mut waiting, mut busy) = (waiting.iter(), 0_u32);
    for (lane, (place, start)) in waiting.by_ref().take(V::WIDTH).enumerate() {
        board.set_lane(lane, start);
        places[lane] = *place;
        busy |= 1 << lane;
    }
    while busy != 0 {
        let findings = board.round(&mut scratch);
        let mut due = busy & findings.due();
        while due != 0 {
            let lane = due.trailing_zeros() as usize % V::WIDTH;
            due &= due - 1;
            let (descent, answer) = (&mut descents[lane], &mut answers[places[lane]]);
            let mut event = descent.step(&mut board, lane, &findings);
            if matches!(event, Event::Solved) && answer.solution.is_none() {
                answer.verdict = Verdict::Unique;
                kernel::write_solution(&board.planes(), lane, answer.solution.insert(Grid::EMPTY));
                event = descent.back(&mut board, lane);
            }
            match event {
                Event::Searching => continue,
                Event::Solved => answer.verdict = Verdict::Multiple,
                Event::Exhausted if answer.solution.is_some() => {}
                Event::Exhausted => *answer = Answer::of(&grids[places[lane]], &[]),
                Event::Stalled => *answer = super::solve_plainly(&grids[places[lane]]),
            }
            descent.restart();
            match waiting.next() {
                Some((place, start)) => {
                    board.set_lane(lane, start);
                    places[lane] = *place;
                }
                None => busy ^= 1 << lane,
            }
        }
    }
}
