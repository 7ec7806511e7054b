use ninefold::sudoku::{
    Puzzle, Random, classics,
    search::{Search, Strategy, Timeline},
};

use crate::{search::Replay, support::*};

/// Seeks to random moves, and to those around every power of two, where checkpoints fall.
#[track_caller]
fn check_seeking(puzzle: &Puzzle, strategy: Strategy, budget: u64) {
    let mut timeline = Timeline::new(puzzle, strategy, budget);
    while timeline.outcome().is_none() {
        timeline.record(7_919);
    }
    let total = timeline.counts().moves();
    let mut random = Random::new(total);
    let mut stops: Vec<u64> = (0..200).map(|_| random.bits() % (total + 1)).collect();
    stops.extend((0..30).flat_map(|power| [-1, 0, 1].map(|off| ((1_i64 << power) + off) as u64)));
    stops.retain(|&at| at < total);
    stops.push(total);
    stops.sort_unstable();

    let mut search = Search::new(puzzle, strategy);
    let mut replay = Replay::new(**puzzle);
    let mut last = None;
    for at in stops {
        search.watch_to(at, |made| {
            replay.play(made);
            last = Some(made);
        });
        let frame = timeline.frame(at);
        let sought = frame.trail.iter().fold(**puzzle, |grid, p| grid.with(p.cell, Some(p.digit)));
        assert_eq!((sought, frame.counts, frame.last), (replay.grid, search.counts(), last));
    }
}

#[test]
fn seeking_equals_playing() {
    for strategy in Strategy::ALL {
        for classic in classics::ALL {
            check_seeking(&classic.clues().try_into().unwrap(), strategy, 2_200_000);
        }
        check_seeking(&puzzle(STALLER), strategy, 20_000);
    }
}
