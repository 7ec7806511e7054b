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
fn a_forced_move_names_its_rules_and_what_each_rules_out() {
    let first = |line: &str| {
        let puzzle = parsed(line);
        Search::new(&puzzle, Strategy::FEWEST_CANDIDATES).unwrap().next_sentence(&puzzle).unwrap()
    };
    assert_eq!(
        first("sudoku4:1.............../killer:4:r1c1r1c2"),
        "r1c2 can only be 3, as the cage of 4 at r1c1 leaves only 3"
    );
    assert_eq!(
        first("sudoku4:...1............/killer:4:r1c1r2c1"),
        "r1c1 can only be 3, as the cage of 4 at r1c1 rules out 2 and 4; row 1 has 1"
    );
}

#[test]
fn a_digits_only_place_names_the_rules_that_keep_it_from_the_others() {
    let puzzle = parsed("sudoku4:/killer:6:r1c1r1c2r1c3");
    assert_eq!(
        Search::new(&puzzle, Strategy::HIDDEN_SINGLES).unwrap().next_sentence(&puzzle).unwrap(),
        "r1c4 is the only place for 4 in row 1, as the cage of 6 at r1c1 keeps it out"
    );
}

#[test]
fn every_reason_accounts_for_every_other_digit_and_is_true_of_the_board() {
    const MOVES: usize = 60;
    let (random, mut checked) = (&mut Random::new(4), 0);
    for puzzle in (0..150).map(|_| parsed(&random::mix(random))) {
        let Ok(mut search) = Search::new(&puzzle, Strategy::FEWEST_CANDIDATES) else { continue };
        let side = puzzle.side();
        let digits_in =
            |text: &str| -> Vec<u8> { text.split([' ', ',']).flat_map(str::parse).collect() };
        for _ in 0..MOVES {
            let board = search.digits().to_vec();
            let Some(sentence) = search.next_sentence(&puzzle) else { break };
            let Some((claim, reasons)) = sentence.split(':').next().unwrap().split_once(", as ")
            else {
                continue;
            };
            let mut named = digits_in(claim);
            for reason in reasons.split("; ") {
                if let Some((_, left)) = reason.split_once(" leaves ") {
                    let left = digits_in(left);
                    named.extend((1..=side as u8).filter(|digit| !left.contains(digit)));
                    continue;
                }
                let (source, listed) =
                    reason.split_once(" rules out ").or(reason.split_once(" has ")).unwrap();
                if let Some(row) = source.strip_prefix("row ") {
                    let held = &board[(row.parse::<usize>().unwrap() - 1) * side..][..side];
                    assert!(
                        digits_in(listed).iter().all(|digit| held.contains(digit)),
                        "{sentence}"
                    );
                }
                named.extend(digits_in(listed));
            }
            named.sort_unstable();
            assert!(named.into_iter().eq(1..=side as u8), "{puzzle}: {sentence}");
            checked += 1;
        }
    }
    assert!(checked > 500, "{checked}");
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
