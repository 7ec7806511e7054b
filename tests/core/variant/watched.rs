use super::{answer, checker::Plain, general, parsed, random};
use ninefold::sudoku::{
    Puzzle, Random, classics,
    engine::Verdict,
    search::{self, Outcome, Strategy},
    variant::search::{BUDGET, Search, Timeline},
};

#[test]
fn on_a_plain_grid_the_moves_are_the_classic_ones() {
    const MOVES: usize = 3000;
    for clues in [classics::WIKIPEDIA.clues(), classics::AI_ESCARGOT.clues()] {
        for strategy in crate::strategies::every_mix() {
            let classic = search::Search::new(&Puzzle::try_from(clues).unwrap(), strategy);
            let classic = classic
                .map(|made| (made.kind(), made.cell.index(), made.digit.get(), made.depth.into()));
            let varied = Search::new(&general(&clues.into()), strategy).unwrap();
            let varied = varied.map(|made| (made.kind(), made.cell.into(), made.digit, made.depth));
            assert!(classic.take(MOVES).eq(varied.take(MOVES)), "{strategy:?} on {clues}");
        }
    }
}

#[test]
fn every_strategy_finds_a_solution_just_when_there_is_one() {
    let random = &mut Random::new(3);
    let mixes = crate::strategies::every_mix()
        .into_iter()
        .filter(|mix| mix.propagation != search::Propagation::None);
    for (line, mix) in (0..300).map(|_| random::mix(random)).zip(mixes.cycle()) {
        let has_one = answer(&parsed(&line)).verdict != Verdict::None;
        for strategy in Strategy::ALL.into_iter().chain([mix]) {
            let Ok(mut search) = Search::new(&parsed(&line), strategy) else {
                assert!(!has_one, "{line}");
                continue;
            };
            search.run_to(BUDGET);
            let expected = if has_one { Outcome::Solved } else { Outcome::NoSolution };
            assert_eq!(search.outcome(BUDGET), Some(expected), "{strategy:?} on {line}");
            assert_eq!(Plain::of(&line).is_solved_by(search.digits()), has_one, "{line}");
        }
    }
}

#[test]
fn a_forced_move_and_a_dead_end_name_their_rule() {
    let sentences = |line: &str| -> Vec<String> {
        let puzzle = parsed(line);
        Search::new(&puzzle, Strategy::FEWEST_CANDIDATES)
            .unwrap()
            .map(|made| made.sentence(&puzzle))
            .collect()
    };
    let forced = sentences("sudoku4:1.............../killer:4:r1c1r1c2");
    assert_eq!(forced[0], "r1c2 can only be 3, now that the cage of 4 at r1c1 leaves only 3");
    let stuck = sentences("sudoku4:/killer:3:r1c1r1c2/greater-than:r1c1r1c3/greater-than:r1c1r1c2");
    assert!(
        stuck.iter().any(|sentence| sentence.contains("now that the greater-than sign")),
        "{stuck:?}"
    );
}

#[test]
fn a_timeline_reaches_any_move() {
    let puzzle = parsed("sudoku6:/anti-knight/rising");
    let search = || Search::new(&puzzle, Strategy::BACKTRACKING).unwrap();
    let moves: Vec<_> = search().collect();
    let mut timeline = Timeline::of(search(), BUDGET);
    timeline.record(u64::MAX);
    assert!(moves.len() > 100);
    for (at, made) in (1..).zip(moves).step_by(7) {
        assert_eq!(timeline.frame(at).last, Some(made));
    }
}
